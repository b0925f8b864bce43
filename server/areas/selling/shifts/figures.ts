import { type Expression, sql, type SqlBool } from 'kysely';
import { allOf, type Condition, countOf, filterBy, sumOf } from '../../../db/expressions';
import type { Db } from '../../../db/types';
import type { ShiftEvent, ShiftSummary } from './schema';

// In these, `d` is a document, `e` a cash entry, `f` its fund and `s` a shift.

// A request may state `default_price`, but not what the rules gave.
const USUAL_PRICE = sql`(case when l.rule_price > l.default_price then l.rule_price else l.default_price end)`;
const LINE_DISCOUNT = sql`round(${USUAL_PRICE} * 1.0 * l.quantity / 1000) - l.sub_total`;
const DISCOUNTS = sql`d.discount_amount + (select ${sumOf(LINE_DISCOUNT)} from document_lines as l
  where l.document_id = d.id and l.is_gift = 0 and l.unit_price < ${USUAL_PRICE})`;

/** Over approvals and cancellations of documents. A cancelled return takes its figures back. */
export function tradeSums(isReversal: Expression<unknown>) {
  const sign = sql`(1 - 2 * ${isReversal})`;
  const isSale = sql<SqlBool>`d.kind = 'order' and ${isReversal} = 0`;
  const isCancelledSale = sql<SqlBool>`d.kind = 'order' and ${isReversal} = 1`;
  const isReturn = sql<SqlBool>`d.kind = 'return'`;
  return {
    order_count: countOf(isSale),
    sold: sumOf('d.total', isSale),
    discounts: sumOf(DISCOUNTS, isSale),
    return_count: sumOf(sign, isReturn),
    returned_value: sumOf(sql`${sign} * d.total`, isReturn),
    cancelled_count: countOf(isCancelledSale),
    cancelled_value: sumOf('d.total', isCancelledSale),
  };
}

export function selected<Name extends string>(sums: Record<Name, Expression<number>>) {
  return Object.entries<Expression<number>>(sums).map(([name, sum]) => sql<number>`${sum}`.as(name as Name));
}

export const IS_CUSTOMERS = sql<SqlBool>`exists (select 1 from parties as p where p.id = d.party_id and p.kind = 'agent')`;
const IS_OTHERS = sql<SqlBool>`not ${IS_CUSTOMERS}`;

// Opening cash tells the books of money that was there already.
const IN_DRAWER = sql<SqlBool>`(f.kind = 'cash' and f.id = coalesce(s.fund_id, f.id) and e.flow <> 'opening')`;
const COMES_IN = sql<SqlBool>`e.flow in ('revenue', 'moved_in', 'shifted_in')`;
const GOES_OUT = sql<SqlBool>`not ${COMES_IN}`;

/** What the drawer of `s` should hold, once its documents are gathered. */
export const EXPECTED_CASH = sql<number>`(s.opening_cash
  + (select ${sumOf('m.amount')} from drawer_moves as m where m.shift_id = s.id)
  + (select ${sumOf('e.amount')} from shift_documents as t
     join cash_entries as e on e.document_id = t.document_id and e.is_reversal = t.is_reversal
     join funds as f on f.id = e.fund_id
     where t.shift_id = s.id and ${IN_DRAWER}))`;

function documentsOf(db: Db, shiftId: number) {
  return db
    .selectFrom('shift_documents as t')
    .innerJoin('documents as d', 'd.id', 't.document_id')
    .where('t.shift_id', '=', shiftId);
}

function entriesOf(db: Db, shiftId: number) {
  return documentsOf(db, shiftId)
    .innerJoin('shifts as s', 's.id', 't.shift_id')
    .innerJoin('cash_entries as e', (join) =>
      join.onRef('e.document_id', '=', 't.document_id').onRef('e.is_reversal', '=', 't.is_reversal'),
    )
    .innerJoin('funds as f', 'f.id', 'e.fund_id');
}

export async function summaryOf(db: Db, shiftId: number): Promise<ShiftSummary> {
  const trade = await documentsOf(db, shiftId)
    .select(selected(tradeSums(sql`t.is_reversal`)))
    .select(countOf(sql`d.kind = 'order' and t.is_late = 1`).as('late_count'))
    .executeTakeFirstOrThrow();
  const received = (...only: Condition[]) => sumOf('e.amount', allOf(only));
  const paid = (...only: Condition[]) => sumOf(sql`-e.amount`, allOf(only));
  const moved = (sign: string) =>
    sql`(select ${sumOf(sql`abs(amount)`)} from drawer_moves where shift_id = ${shiftId} and amount ${sql.raw(sign)} 0)`;
  const cash = await entriesOf(db, shiftId)
    .select(
      selected({
        cash_taken: received(IN_DRAWER, IS_CUSTOMERS, COMES_IN),
        cash_refunded: paid(IN_DRAWER, IS_CUSTOMERS, GOES_OUT),
        cash_in: sql<number>`${received(IN_DRAWER, IS_OTHERS, COMES_IN)} + ${moved('>')}`,
        cash_out: sql<number>`${paid(IN_DRAWER, IS_OTHERS, GOES_OUT)} + ${moved('<')}`,
        transfers_taken: received(IS_CUSTOMERS, filterBy('f.kind', 'banking')),
        in_other_tills: received(IS_CUSTOMERS, sql`f.kind = 'cash' and not ${IN_DRAWER}`),
      }),
    )
    .executeTakeFirstOrThrow();
  return { ...trade, ...cash };
}

const EVENT = [
  sql<string>`case t.is_reversal when 1 then d.cancelled_at else d.approved_at end`.as('time'),
  sql<string | null>`case t.is_reversal when 1 then d.cancel_reason else d.note end`.as('reason'),
  'd.id as document_id',
  'd.kind',
  'd.code',
  't.is_reversal',
] as const;

/** All but plain selling, oldest first. An amount is signed as it moves the takings or the drawer. */
export async function eventsOf(db: Db, shiftId: number): Promise<ShiftEvent[]> {
  const trade = await documentsOf(db, shiftId)
    .select(EVENT)
    .select(
      sql<number>`case when d.kind = 'return' and t.is_reversal = 1 then d.total else -d.total end`.as(
        'amount',
      ),
    )
    .where(sql<SqlBool>`(d.kind = 'return' or (d.kind = 'order' and t.is_reversal = 1))`)
    .execute();
  const vouchers = await entriesOf(db, shiftId)
    .select([...EVENT, 'e.amount'])
    .where(IN_DRAWER)
    .where(sql<SqlBool>`(${IS_OTHERS} or t.is_reversal = 1)`)
    .execute();
  const moves = await db
    .selectFrom('drawer_moves')
    .select(['created_at as time', 'reason', 'amount'])
    .where('shift_id', '=', shiftId)
    .orderBy('id')
    .execute();
  const unposted = { document_id: null, kind: null, code: null, is_reversal: 0 } as const;
  return [...trade, ...vouchers, ...moves.map((move) => ({ ...move, ...unposted }))].toSorted(
    (a, b) => Date.parse(a.time) - Date.parse(b.time),
  );
}
