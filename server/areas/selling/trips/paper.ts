import type { z } from 'zod';
import { sumBy } from '../../../../domain/arithmetic';
import { groupBy } from '../../../../domain/collections';
import { formatDay } from '../../../../domain/dates';
import { printedLot } from '../../../../domain/lots';
import { formatMoney } from '../../../../domain/money';
import { formatMilli } from '../../../../domain/quantity';
import type { Context } from '../../../http/context';
import type { Paper } from '../../../print/paper';
import { type LineLot, loadMovedLots } from '../../../documents';
import {
  amount,
  type Column,
  ifAny,
  INDEX_COLUMN,
  issuerOf,
  moneyColumn,
  OneDocument,
  present,
  type Printed,
  tableOf,
} from '../../../papers';
import { SlipChoices, slipsOf } from '../orders';
import { inCartons } from './load';
import { emptiesTexts, refusalTexts, type StopView, trips, type TripView } from './queries';

export const TripPrinting = OneDocument.extend({
  slips: SlipChoices.optional().meta({ description: "Adds each stop's slip, printed with these choices" }),
});

type Loaded = TripView['load'][number];
type Body = Pick<Paper, 'title' | 'table' | 'totals' | 'signers'>;

/** Under the name, which lots to pick. Once some have come back before the trip, only their names still hold. */
function nameWithLots(goods: Loaded, sold: readonly LineLot[]): string {
  const own = sold.filter(({ product_id }) => product_id === goods.product_id);
  const isWhole = sumBy(own, (part) => part.quantity) <= goods.quantity;
  const lots = [...groupBy(own, printedLot)].map(([lot, parts]) =>
    isWhole
      ? `${lot}: ${inCartons(
          goods,
          sumBy(parts, (part) => part.quantity),
        )}`
      : lot,
  );
  return [goods.name, ...lots].join('\n');
}

// A column to write in is as wide as its heading's longest word, so those headings have spaces that do not break.

function loadingSheet({ load, closed_at }: TripView, lots: readonly LineLot[]): Body {
  const counted = (heading: string, field: 'quantity' | 'delivered' | 'brought_back'): Column<Loaded> => ({
    heading,
    kind: 'number',
    cell: (goods) => (goods[field] > 0 ? inCartons(goods, goods[field]) : ''),
  });
  const afterwards: Column<Loaded>[] = closed_at
    ? [counted('Đã giao', 'delivered'), counted('Mang về', 'brought_back')]
    : [
        {
          heading: 'Quy đổi',
          kind: 'number',
          cell: ({ quantity, unit }) => `${formatMilli(quantity)} ${unit}`,
        },
        { heading: 'Hàng\u00a0mang\u00a0về', kind: 'blank', cell: () => '' },
      ];
  return {
    title: 'BẢNG KÊ XẾP HÀNG',
    table: tableOf<Loaded>(load, [
      INDEX_COLUMN,
      { heading: 'Mã số', kind: 'text', cell: (goods) => goods.product_code },
      { heading: 'Tên hàng', kind: 'name', cell: (goods) => nameWithLots(goods, lots) },
      counted('Xếp lên xe', 'quantity'),
      ...afterwards,
    ]),
    totals: [],
    signers: ['Người lập phiếu', 'Thủ kho', 'Tài xế'],
  };
}

function describe(stop: StopView): string {
  const { name, phone, address } = stop.agency;
  const refused = refusalTexts(stop)
    .map((text, index) => (stop.returned[index]?.restock ? text : `${text} (hỏng)`))
    .join('; ');
  return present(
    name,
    present(address, phone).join(' · '),
    stop.order_note,
    stop.failed ? 'Không giao được' : refused && `Trả lại: ${refused}`,
    ...emptiesTexts(stop).map((text) => `Thu vỏ ${text}`),
    stop.note,
  ).join('\n');
}

function toCollect({ is_due, remaining, due_date }: StopView): string {
  return is_due || remaining === 0 || !due_date ? formatMoney(remaining) : `Hạn ${formatDay(due_date)}`;
}

function stopList({ stops, closed_at, total, cash, banking }: TripView): Body {
  const money: Column<StopView>[] = closed_at
    ? [
        moneyColumn('Tiền mặt', (stop) => stop.collected || null),
        moneyColumn('Chuyển khoản', (stop) => stop.transferred || null),
      ]
    : [
        { heading: 'Phải thu', kind: 'number', cell: toCollect },
        { heading: 'Tiền\u00a0thực\u00a0thu', kind: 'blank', cell: () => '' },
      ];
  const due = sumBy(stops, (stop) => (stop.is_due ? stop.remaining : 0));
  return {
    title: 'DANH SÁCH ĐIỂM GIAO',
    table: tableOf<StopView>(stops, [
      INDEX_COLUMN,
      { heading: 'Khách hàng', kind: 'name', cell: describe },
      { heading: 'Đơn hàng', kind: 'text', cell: (stop) => stop.order_code },
      moneyColumn('Tiền hàng', (stop) => stop.total),
      ...money,
    ]),
    totals: [
      amount('Tổng tiền hàng', total),
      ...(closed_at
        ? [amount('Thu chuyển khoản', banking), amount('Tiền mặt phải nộp', cash, true)]
        : [amount('Tổng phải thu', due, true)]),
    ],
    signers: ['Tài xế', 'Người nhận tiền'],
  };
}

/** The loading sheet and the list of stops. Once the trip is closed, they say what became of the goods and the money. */
export async function tripPapers(
  context: Context,
  { id, format, slips }: z.output<typeof TripPrinting> & Printed,
): Promise<Paper[]> {
  const trip = await trips.load(context, id);
  const { code, date, driver, vehicle, order_ids } = trip;
  const { letterhead } = await issuerOf(context.db, trip.store_id);
  const facts = [
    { label: 'Tài xế', value: driver, strong: true },
    ...ifAny('Xe', vehicle),
    { label: 'Số điểm giao', value: String(order_ids.length) },
  ];
  const lots = [...(await loadMovedLots(context.db, [0, ...order_ids])).values()].flat();
  const own = [loadingSheet(trip, lots), stopList(trip)].map((body): Paper => ({
    ...body,
    letterhead,
    code,
    date,
    facts,
    status: 'approved',
    remarks: [],
  }));
  return [...own, ...(slips ? await slipsOf(context, order_ids, { ...slips, format }) : [])];
}
