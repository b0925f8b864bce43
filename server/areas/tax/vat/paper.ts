import { sumBy } from '../../../../domain/arithmetic';
import { groupBy } from '../../../../domain/collections';
import { formatDay, today } from '../../../../domain/dates';
import { formatMoney } from '../../../../domain/money';
import { VAT_NAMES, VAT_NOT_DECLARED, VAT_NOT_SUBJECT } from '../../../../domain/totals';
import { type Listing, RETURN_FIGURES } from '../../../../domain/vat-return';
import type { Context } from '../../../http/context';
import { type DateFilters, rangeOf } from '../../../http/list';
import { label } from '../../../messages/translate';
import type { Paper } from '../../../print/paper';
import {
  amount,
  issuerOf,
  moneyColumn,
  periodText,
  REPORT_SIGNERS,
  rowsToPrint,
  tableOf,
} from '../../../papers';
import type { TaxpayerContext } from '../taxpayers';
import { vatReturn } from './figures';
import { wholeListing } from './listings';

type Body = Pick<Paper, 'title' | 'table' | 'totals'>;

async function returnBody(context: Context, period: DateFilters): Promise<Body> {
  const figures = await vatReturn(context, period);
  return {
    title: 'SỐ LIỆU LẬP TỜ KHAI THUẾ GTGT (01/GTGT)',
    table: tableOf<(typeof RETURN_FIGURES)[number]>(RETURN_FIGURES, [
      { heading: 'Chỉ tiêu', kind: 'name', cell: ([name]) => label('vi', name) },
      { heading: 'Mã số', kind: 'index', cell: ([, box]) => (box ? `[${box}]` : '') },
      moneyColumn('Số tiền', ([name]) => figures[name]),
    ]),
    totals: (['not_deductible', 'unclaimed_vat'] as const).map((name) =>
      amount(label('vi', name), figures[name]),
    ),
  };
}

const LISTED = {
  sales: {
    title: 'BẢNG KÊ HOÁ ĐƠN, CHỨNG TỪ BÁN RA',
    party: 'Tên người mua',
    net: 'Doanh thu chưa có thuế GTGT',
  },
  purchases: {
    title: 'BẢNG KÊ HOÁ ĐƠN, CHỨNG TỪ MUA VÀO',
    party: 'Tên người bán',
    net: 'Giá trị chưa có thuế GTGT',
  },
};

const RATE_HEADINGS: Record<number, string> = {
  [VAT_NOT_SUBJECT]: 'Không chịu thuế GTGT',
  [VAT_NOT_DECLARED]: 'Không kê khai, tính nộp thuế GTGT',
};

async function listingBody(context: Context, listing: Listing, period: DateFilters): Promise<Body> {
  const rows = await rowsToPrint(wholeListing(context, listing, period), 'date', 'listing_too_long');
  const { title, party, net } = LISTED[listing];
  const sums = (summed: typeof rows): [number, number] => [
    sumBy(summed, (row) => row.net),
    sumBy(summed, (row) => row.total_vat),
  ];
  const blocks = [...groupBy(rows, ({ vat }) => vat)].map(([vat, block]) => [
    ['', '', '', '', (RATE_HEADINGS[vat] ?? `Thuế suất ${vat}%`).toUpperCase(), '', '', '', ''],
    ...block.map((row, index) => [
      String(index + 1),
      row.invoice_series ?? '',
      // The provider's number begins with the series.
      (listing === 'sales' ? row.invoice_no?.replace(row.invoice_series ?? '', '') : row.invoice_no) ?? '',
      formatDay(row.invoice_date ?? row.date),
      row.party_name,
      row.tax_code ?? '',
      ...sums([row]).map(formatMoney),
      `${row.code}${row.is_reversal ? ' (huỷ)' : ''}`,
    ]),
    ['', '', '', '', `Cộng ${VAT_NAMES[vat] ?? `${vat}%`}`, '', ...sums(block).map(formatMoney), ''],
  ]);
  const [allNet, allVat] = sums(rows);
  return {
    title,
    table: {
      columns: [
        { heading: 'STT', kind: 'index' },
        { heading: 'Ký hiệu', kind: 'text' },
        { heading: 'Số hoá đơn', kind: 'text' },
        { heading: 'Ngày lập', kind: 'text' },
        { heading: party, kind: 'name' },
        { heading: 'Mã số thuế', kind: 'text' },
        { heading: net, kind: 'number' },
        { heading: 'Thuế GTGT', kind: 'number' },
        { heading: 'Ghi chú', kind: 'text' },
      ],
      rows: blocks.flat(),
      strongRows: blocks.flat().map(([number]) => number === ''),
    },
    totals: [amount(net, allNet), amount('Thuế GTGT', allVat, true)],
  };
}

/** The return's figures or one listing, for the stores that `context` is confined to. */
export async function vatPaper(
  context: TaxpayerContext,
  period: DateFilters,
  listing?: Listing,
): Promise<Paper> {
  const { db, actor, taxpayer } = context;
  return {
    ...(listing ? await listingBody(context, listing, period) : await returnBody(context, period)),
    letterhead: (await issuerOf(db, actor.homeStoreId)).letterhead,
    date: today(),
    status: 'approved',
    facts: [
      { label: 'Kỳ tính thuế', value: periodText(rangeOf(period)), strong: true },
      { label: 'Cửa hàng', value: taxpayer.stores.map(({ name }) => name).join(', ') },
      { label: 'Đơn vị tính', value: 'đồng' },
    ],
    remarks: [{ label: 'Lưu ý', value: label('vi', 'vat_caution') }],
    signers: REPORT_SIGNERS,
  };
}
