import { sql, type SqlBool } from 'kysely';
import { z } from 'zod';
import { sumBy } from '../../../../domain/arithmetic';
import { receiptBars } from '../../../../domain/barcodes';
import { formatDay, formatInstant, today } from '../../../../domain/dates';
import type { Dong } from '../../../../domain/money';
import { balanceFacts, changeFacts, lookUpFacts, SALES_NOTE } from '../../../../domain/paper-facts';
import { HIDEABLE_COLUMNS, type HideableColumn, USUALLY_HIDDEN } from '../../../../domain/printing';
import { sumOf } from '../../../db/expressions';
import type { Db } from '../../../db/types';
import { can } from '../../../http/access';
import type { Context } from '../../../http/context';
import { FlagField, listOf } from '../../../http/fields';
import { forbidden } from '../../../messages/refusals';
import { label } from '../../../messages/translate';
import type { Fact, Paper } from '../../../print/paper';
import type { StoredLine } from '../../../documents';
import {
  amount,
  amountsOf,
  type Column,
  containerFacts,
  customerFacts,
  dueFacts,
  ifAny,
  inWords,
  issuerOf,
  LINE_COLUMNS,
  moneyColumn,
  OneDocument,
  paperOf,
  paymentRequest,
  type Printed,
  tableOf,
} from '../../../papers';
import { paymentsAtApproval, tenderOf } from '../../money';
import { orders, type OrderView } from './queries';

export const OrderPrinting = OneDocument.extend({
  paper: z
    .enum(['order', 'delivery'])
    .optional()
    .meta({ description: 'A delivery slip has no prices, unless `hideCols` shows them' }),
  hideCols: listOf(z.enum(HIDEABLE_COLUMNS), { min: 0, max: 20 })
    .optional()
    .meta({ description: 'The market price and discount by default' }),
  with_debt: FlagField.optional().meta({ description: "Adds the agent's old and new debt" }),
});

const TOO_WIDE_FOR_A_ROLL: HideableColumn[] = ['code', 'market_price', 'discount', 'vat'];

const DISCOUNT: Column<StoredLine> = {
  heading: 'CK',
  kind: 'number',
  cell: ({ discount }) => (discount ? `${discount}%` : ''),
};

/** The agent's debt just before the order was posted. The walk-in agent's is that of other customers. */
async function debtBefore(db: Db, order: OrderView): Promise<Dong> {
  if (order.agency.is_default) return 0;
  const ownEntry = sql`(select min(id) from debt_entries where document_id = ${order.id})`;
  const { before } = await db
    .selectFrom('debt_entries')
    .select(sumOf('amount').as('before'))
    .where('party_id', '=', order.agency_id)
    .where(sql<SqlBool>`(${ownEntry} is null or id < ${ownEntry})`)
    .executeTakeFirstOrThrow();
  return before;
}

/** What was paid and owed at approval, which a reprint repeats. Any change since follows under today's date. */
async function paymentFacts(db: Db, order: OrderView, withDebt: boolean): Promise<Fact[]> {
  const { status, total } = order;
  const payments = await paymentsAtApproval(db, order);
  const split = payments.length > 1 ? payments.map((one) => amount(label('vi', one.kind), one.total)) : [];
  const change = [...split, ...payments.flatMap((payment) => changeFacts(tenderOf(payment)))];
  if (status === 'cancelled') return change;

  const before = await debtBefore(db, order);
  const given = sumBy(payments, (payment) => payment.total);
  const debt = [
    amount('Nợ cũ', before),
    amount('Đã trả cho đơn này', given),
    amount('Nợ mới', before + total - given, true),
  ];
  if (status === 'draft') return withDebt ? debt : [];

  // An advance pays the order too.
  const paid = Math.min(given + Math.max(-before, 0), total);
  const since =
    order.paid === paid ? [] : balanceFacts(total, order.paid, ` đơn này đến ${formatDay(today())}`);
  return [...change, ...(withDebt ? debt : balanceFacts(total, paid)), ...since];
}

/** A draft is due in full. */
function amountDue(order: OrderView): number {
  return order.status === 'draft' ? order.total : order.remaining;
}

/** The payment code comes first, since a bank may cut a note short. */
export function transferFor(order: OrderView): { store_id: number; amount: Dong; note: string } {
  return { store_id: order.store_id, amount: amountDue(order), note: `${order.payment_code} ${order.code}` };
}

function timeFacts({ sold_at, approved_at }: OrderView, format: Printed['format']): Fact[] {
  if (sold_at) return ifAny('Giờ bán', formatInstant(sold_at));
  return ifAny('Giờ duyệt', format === 'tp80' && approved_at ? formatInstant(approved_at) : null);
}

export async function orderPaper(
  context: Context,
  { id, format, paper = 'order', hideCols, with_debt }: z.output<typeof OrderPrinting> & Printed,
): Promise<Paper> {
  const { db, actor } = context;
  if (with_debt && !can(actor, 'debt-list') && !can(actor, 'customer-list')) throw forbidden();
  const order = await orders.load(context, id);
  const issuer = await issuerOf(db, order.store_id, id);
  const hidden = [...(hideCols ?? USUALLY_HIDDEN[paper]), ...(format === 'tp80' ? TOO_WIDE_FOR_A_ROLL : [])];
  const shows = (column: HideableColumn): boolean => !hidden.includes(column);
  const hasAmounts = paper === 'order' || shows('sub_total');

  const withDebt = Boolean(with_debt) && !order.agency.is_default;
  return paperOf(issuer, order, {
    title: paper === 'order' ? SALES_NOTE.title : 'PHIẾU GIAO HÀNG',
    facts: [
      ...(await customerFacts(db, order)),
      ...ifAny('Giao hàng tại', order.delivery_address),
      ...ifAny(label('vi', 'external_id'), order.external_id),
      { label: 'Người bán', value: order.sold_by_name ?? order.sales_name ?? order.created_by_name },
      ...timeFacts(order, format),
      ...(order.client_id ? lookUpFacts(order) : []),
      ...(hasAmounts ? dueFacts(order) : []),
      ...ifAny('Ghi chú', order.note),
    ],
    table: tableOf<StoredLine>(order.details, [
      LINE_COLUMNS.index,
      shows('code') && LINE_COLUMNS.code,
      LINE_COLUMNS.name,
      shows('unit') && LINE_COLUMNS.unit,
      format === 'tp80' ? { ...LINE_COLUMNS.quantity, heading: 'SL' } : LINE_COLUMNS.quantity,
      shows('market_price') && moneyColumn('Giá niêm yết', (line) => line.reference_price),
      shows('discount') && DISCOUNT,
      shows('unit_price') && LINE_COLUMNS.unit_price,
      shows('vat') && order.details.some((line) => line.vat !== 0) && LINE_COLUMNS.vat,
      shows('sub_total') && LINE_COLUMNS.sub_total,
    ]),
    totals: hasAmounts
      ? [...amountsOf(order, SALES_NOTE.total), ...(await paymentFacts(db, order, withDebt))]
      : [],
    remarks: [
      ...(hasAmounts && format !== 'tp80' ? [inWords('Tổng thanh toán bằng chữ', order.total)] : []),
      ...(order.agency.is_default ? [] : await containerFacts(db, order)),
    ],
    payment: hasAmounts && amountDue(order) > 0 ? await paymentRequest(db, transferFor(order)) : undefined,
    signers:
      paper === 'order'
        ? ['Người mua hàng', 'Người bán hàng']
        : ['Người lập phiếu', 'Thủ kho', 'Người giao hàng', 'Người nhận hàng'],
    barcode: order.client_id ? receiptBars(order.payment_code) : undefined,
    farewell: paper === 'order' ? SALES_NOTE.farewell : undefined,
  });
}
