import { sql } from 'kysely';
import { sumBy } from '../../../../domain/arithmetic';
import { type DebtMove, type DebtRole, howPaid, type Paid } from '../../../../domain/cash-rule';
import { distinct, groupBy } from '../../../../domain/collections';
import { type Day, today } from '../../../../domain/dates';
import type { Dong } from '../../../../domain/money';
import { ruleOn } from '../../../../domain/tax-rules';
import { uniqueKey } from '../../../../domain/text';
import { type Condition, laterOf, lookUp, sumOf } from '../../../db/expressions';
import type { SelectedBy } from '../../../db/rows';
import type { Db } from '../../../db/types';
import { asApproved, standsOn } from '../../../documents';
import { loadTaxRules } from '../rules';
import { storesOfTaxpayer } from '../taxpayers';

// The one rule of which purchases lack the proof of a payment through a bank. It reads only what was posted by
// a given day, so its answer for a locked day never changes.

/** When the invoice of a purchase counts: not before the purchase, its own date, or the day that its number came. */
export function claimDayOf(document: string) {
  const column = (name: string) => sql.ref(`${document}.${name}`);
  const entered = sql`coalesce(${column('bill_claimed_on')}, ${column('listed_on')})`;
  return laterOf(column('bill_date'), entered);
}

/** The other side of a document `d` with its party `p`, as on its approval. A tax code that was missing then is today's. */
export const PARTY_NAME = sql<string>`coalesce(d.bill_seller, ${asApproved('parties', 'name', 'p.id', 'p.name')},
  (select name from vouchers where document_id = d.id))`;
export const PARTY_TAX_CODE = sql<string | null>`coalesce(d.bill_tax_code,
  nullif(${asApproved('parties', 'tax', 'p.id', 'p.tax')}, ''), p.tax)`;

const FUND_KIND = lookUp('funds', 'kind', sql`(select fund_id from vouchers where document_id = d.id)`);

/** From the first to the last of the days that are asked about. */
type Span = Record<'first' | 'last', Day>;

const mayStandIn = ({ first }: Span): Condition => sql`(d.status <> 'draft' and ${standsOn(first)})`;

const stands = ({ cancel_date }: { cancel_date: Day | null }, day: Day): boolean =>
  cancel_date === null || cancel_date > day;

/** Those of the stores' taxpayers, since one seller's invoices of a day are summed over all of a taxpayer's stores. */
function selectBills(db: Db, storeIds: readonly number[], span: Span) {
  const taxpayers = db
    .selectFrom('stores as s')
    .select([
      's.id',
      sql<number>`(select min(id) from stores where id in ${storesOfTaxpayer(sql`s.id`)})`.as('first'),
    ])
    .where('s.business_id', 'in', db.selectFrom('stores').select('business_id').where('id', 'in', storeIds));
  return db
    .selectFrom('documents as d')
    .innerJoin(taxpayers.as('taxpayer'), 'taxpayer.id', 'd.store_id')
    .leftJoin('parties as p', 'p.id', 'd.party_id')
    .select(['d.id as document_id', 'd.kind as document_kind', 'd.code', 'd.store_id', 'd.party_id'])
    .select([
      'd.bill_no as invoice_no',
      'd.total',
      'd.total_vat',
      'd.vat_is_cost',
      'taxpayer.first as taxpayer',
    ])
    .select([
      PARTY_NAME.as('party_name'),
      PARTY_TAX_CODE.as('tax_code'),
      FUND_KIND.as('fund_kind'),
      claimDayOf('d').as('claimed_on'),
      'd.cancel_date',
      sql<Day>`coalesce(d.bill_date, d.listed_on)`.as('invoice_date'),
      // A date that was moved later would change a locked month. One that is the document's own was never agreed.
      sql<Day | null>`nullif(coalesce(d.first_due_date, d.due_date), d.listed_on)`.as('due_date'),
    ])
    .where('d.bill_key', 'is not', null)
    .where(mayStandIn(span))
    .where(claimDayOf('d'), '<=', span.last)
    .orderBy('d.id');
}
type Bill = SelectedBy<typeof selectBills>;

const ROLE = sql<DebtRole>`(case
  when sum(e.amount) > 0 then (case when max(e.is_payment) = 1 then 'refund' else 'charge' end)
  when d.kind = 'stock_out' or d.adjustment_kind = 'price' then 'reduction'
  when d.adjustment_kind = 'write_off' or ${FUND_KIND} = 'cash' then 'cash'
  else 'transfer' end)`;

type DatedMove = DebtMove & { date: Day; cancel_date: Day | null };

function debtMoves(db: Db, partyId: number, span: Span): Promise<DatedMove[]> {
  return db
    .selectFrom('debt_entries as e')
    .innerJoin('documents as d', 'd.id', 'e.document_id')
    .select(['d.id as document_id', 'e.date', 'd.cancel_date', 'e.settles_id', ROLE.as('role')])
    .select(sql<Dong>`abs(${sumOf('e.amount')})`.as('amount'))
    .where((eb) => eb.and({ 'e.party_id': partyId, 'e.is_reversal': 0 }))
    .where('e.date', '<=', span.last)
    .where(mayStandIn(span))
    .groupBy(['d.id', 'e.date', 'e.settles_id'])
    .orderBy('d.listed_on')
    .orderBy((eb) => eb.fn.min('e.id'))
    .execute();
}

function sellersDay({ taxpayer, invoice_date, tax_code, party_name }: Bill): string {
  return [taxpayer, invoice_date, tax_code?.replace('-', '') || uniqueKey(party_name)].join(' ');
}

export interface Unproven extends Bill {
  /** Of its total. */
  in_cash: Dong;
  /** Of its total: what is unpaid past the agreed day. */
  overdue: Dong;
}

function unprovenOn(day: Day, bills: readonly Bill[], moves: readonly DatedMove[][]): Unproven[] {
  const paid = new Map<number, Paid>(
    moves.flatMap((own) => [...howPaid(own.filter((move) => move.date <= day && stands(move, day)))]),
  );
  return bills
    .map((bill): Unproven => {
      const { document_id, total, fund_kind, due_date } = bill;
      const { in_cash, unpaid } = paid.get(document_id) ?? {
        in_cash: fund_kind === 'cash' ? total : 0,
        unpaid: 0,
      };
      const isLate = due_date !== null && due_date < day && due_date < today();
      return { ...bill, in_cash, overdue: isLate ? unpaid : 0 };
    })
    .filter(({ in_cash, overdue }) => in_cash + overdue > 0);
}

/** For the end of each day, the stores' invoiced purchases, landed costs and expenses of which a part lacks its proof. */
export async function unprovenPurchases(
  db: Db,
  storeIds: readonly number[],
  days: readonly Day[],
): Promise<Unproven[][]> {
  const [first, last] = [days.toSorted()[0], days.toSorted().at(-1)];
  if (storeIds.length === 0 || !first || !last) return [];
  const rules = await loadTaxRules(db);
  const bySellersDay = [
    ...groupBy(await selectBills(db, storeIds, { first, last }).execute(), sellersDay).values(),
  ];
  const needProof = days.map((day) =>
    bySellersDay
      .map((bills) => bills.filter((bill) => bill.claimed_on <= day && stands(bill, day)))
      .filter((bills) => {
        const limit = ruleOn(rules, 'cash_payment_limit', bills[0]?.invoice_date ?? day);
        return limit !== undefined && sumBy(bills, ({ total }) => total) >= limit;
      })
      .flat()
      .filter(({ store_id }) => storeIds.includes(store_id)),
  );

  const moves: DatedMove[][] = [];
  for (const partyId of distinct(needProof.flat().flatMap(({ party_id }) => party_id ?? [])))
    moves.push(await debtMoves(db, partyId, { first, last }));
  return days.map((day, at) => unprovenOn(day, needProof[at] ?? [], moves));
}
