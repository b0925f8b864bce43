import { sql, type SqlBool } from 'kysely';
import { sumBy } from '../../../../domain/arithmetic';
import { type Dong, formatMoney } from '../../../../domain/money';
import { taxOn } from '../../../../domain/totals';
import type { Db } from '../../../db/types';
import { invalid } from '../../../messages/refusals';
import { refuseIfWrittenOff } from './written-off';

export { refuseIfWrittenOff, spareWriteOffs } from './written-off';

// Returns, rebates and write-offs on an order never credit more than it charged: not in all, not before VAT,
// and not at any one of its rates.

/** A write-off has no rate: it counts only in the total. */
export interface Charge {
  vat: number | null;
  net: Dong;
  tax: Dong;
}

interface OrderCharges {
  /** The rates of its lines. */
  rates: number[];
  /** Its lines and, with their signs, its standing returns and adjustments. */
  charges: Charge[];
}

function adjustmentsOf(db: Db, orderId: number): Promise<(Charge & { code: string })[]> {
  return db
    .selectFrom('documents')
    .select(['code', sql<number | null>`case when adjustment_kind = 'price' then vat end`.as('vat')])
    .select(['sub_total as net', 'total_vat as tax'])
    .where((eb) => eb.and({ corrected_order_id: orderId, kind: 'debt_adjustment', status: 'approved' }))
    .orderBy('id')
    .execute();
}

export async function chargesOf(db: Db, orderId: number): Promise<OrderCharges> {
  const signed = (column: string) =>
    sql<Dong>`sum(case when d.kind = 'order' then 1 else -1 end * ${sql.ref(column)})`;
  const lines = await db
    .selectFrom('documents as d')
    .innerJoin('document_lines as l', 'l.document_id', 'd.id')
    .select(['l.vat', signed('l.net').as('net'), signed('l.tax').as('tax')])
    .where(
      sql<SqlBool>`(d.id = ${orderId} or (d.corrected_order_id = ${orderId} and d.kind = 'return' and d.status = 'approved'))`,
    )
    .groupBy('l.vat')
    .orderBy('l.vat')
    .execute();
  return { rates: lines.map(({ vat }) => vat), charges: [...lines, ...(await adjustmentsOf(db, orderId))] };
}

const totalOf = (charges: readonly Charge[]): Dong => sumBy(charges, ({ net, tax }) => net + tax);

/** At one rate, or without `rate` at all of them. */
function netOf(charges: readonly Charge[], rate?: number): Dong {
  return sumBy(charges, ({ vat, net }) => (vat !== null && vat === (rate ?? vat) ? net : 0));
}

/** The largest rebate, before VAT, that the order can still take at this rate. */
export function largestRebate({ rates, charges }: OrderCharges, vat: number): Dong {
  const total = totalOf(charges);
  const fitting = Math.ceil((total / (100 + Math.max(vat, 0))) * 100) + 1;
  let net = Math.min(netOf(charges), netOf(charges, rates.includes(vat) ? vat : undefined), fitting);
  while (net > 0 && net + taxOn(net, vat) > total) net--;
  return Math.max(net, 0);
}

/** The order's rates, the one with the most left on it first. */
export function rebateRates(order: OrderCharges): { vat: number; largest: Dong }[] {
  return order.rates
    .map((vat) => ({ vat, largest: largestRebate(order, vat) }))
    .toSorted((a, b) => b.largest - a.largest);
}

/** Refuses a credit, given above 0, that the order's standing adjustments leave no room for. */
export async function checkOrderCredit(
  db: Db,
  order: { id: number; code: string },
  credit: readonly Charge[],
  field: string,
): Promise<void> {
  await refuseIfWrittenOff(db, order, totalOf(credit), field);
  const adjustments = await adjustmentsOf(db, order.id);
  // Without one, a return's quantities keep it within the order.
  if (adjustments.length === 0) return;
  const { rates, charges } = await chargesOf(db, order.id);
  const measures = [
    totalOf,
    ...[undefined, ...rates].map((rate) => (of: readonly Charge[]) => netOf(of, rate)),
  ];
  const excess = Math.max(...measures.map((measure) => measure(credit) - Math.max(measure(charges), 0)));
  if (excess <= 0) return;
  throw invalid(field, 'credit_above_order', {
    code: order.code,
    excess: formatMoney(excess),
    adjustments: adjustments.flatMap(({ code, net }) => (net < 0 ? code : [])).join(', '),
  });
}
