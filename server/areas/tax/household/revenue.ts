import { sql, type SqlBool } from 'kysely';
import type { Day } from '../../../../domain/dates';
import type { Earning } from '../../../../domain/household-tax';
import type { Dong } from '../../../../domain/money';
import type { TaxActivity } from '../../../../domain/tax-rules';
import type { TaxHistory } from '../../../../domain/tax-standing';
import { ALWAYS, type DayRange, sumOf, within } from '../../../db/expressions';
import type { Db } from '../../../db/types';
import { isFormerHouseholds, type Taxpayer } from '../taxpayers';

const ENTRY = ['e.store_id', 'e.date', 'e.document_id', 'e.is_reversal'] as const;
const AS_GOODS = [sql<TaxActivity>`'goods'`.as('activity'), sql.lit<number>(1).as('is_bonus')] as const;

/** Suppliers' price cuts after a purchase, and receipts in a category of bonuses. */
function selectBonuses(db: Db, { storeIds }: Taxpayer, range: DayRange) {
  const rebates = db
    .selectFrom('documents as d')
    .innerJoin('parties as p', 'p.id', 'd.party_id')
    .innerJoin('debt_entries as e', 'e.document_id', 'd.id')
    .select([...ENTRY, ...AS_GOODS, sql<Dong>`-e.amount`.as('amount')])
    .where('d.store_id', 'in', storeIds)
    .where(sql<SqlBool>`d.kind = 'debt_adjustment' and d.adjustment_kind = 'price' and d.total < 0`)
    .where('p.kind', '=', 'supplier')
    .where(within('e.date', range));
  const categories = db
    .selectFrom('voucher_categories')
    .select('id')
    .where('store_id', 'in', storeIds)
    .where('tax_group', '=', 'bonus');
  const receipts = db
    .selectFrom('vouchers as v')
    .innerJoin('cash_entries as e', 'e.document_id', 'v.document_id')
    .select([...ENTRY, ...AS_GOODS, 'e.amount'])
    .where('v.category_id', 'in', categories)
    .where('e.flow', '=', 'revenue')
    .where(within('e.date', range));
  return rebates.unionAll(receipts);
}

// A change of price has no lines, so it goes with its order's largest.
const ACTIVITY = sql<TaxActivity>`coalesce(l.tax_activity,
  (select sold.tax_activity from documents as change
    join document_lines as sold on sold.document_id = change.corrected_order_id
    where change.id = e.document_id order by sold.net desc, sold.id limit 1), 'goods')`;

/** Every amount `r` that counts as a household's revenue: the sales ledger's, and the bonuses. */
export function selectRevenue(db: Db, taxpayer: Taxpayer, range: DayRange) {
  const sales = db
    .selectFrom('sales_postings as e')
    .innerJoin('sales_entries as line', 'line.posting_id', 'e.id')
    .leftJoin('document_lines as l', 'l.id', 'line.line_id')
    .select([...ENTRY, ACTIVITY.as('activity'), sql.lit<number>(0).as('is_bonus'), 'line.net as amount'])
    .where('e.store_id', 'in', taxpayer.storeIds)
    .where('e.is_cover', '=', 0)
    .where(taxpayer.until ? isFormerHouseholds('line') : ALWAYS)
    .where(within('e.date', range));
  const bonuses = db.selectFrom(selectBonuses(db, taxpayer, range).as('bonus')).selectAll();
  return db.selectFrom(sales.unionAll(bonuses).as('r'));
}

export function earningsOf(
  db: Db,
  taxpayer: Taxpayer,
  range: DayRange,
): Promise<(Earning & { is_bonus: number })[]> {
  const keys = ['store_id', 'date', 'activity', 'is_bonus'] as const;
  return selectRevenue(db, taxpayer, range)
    .select([...keys, sumOf('amount').as('amount')])
    .groupBy(keys)
    .orderBy('store_id')
    .orderBy('activity')
    .orderBy('date')
    .execute();
}

/** From the days' totals, so that the dashboard reads no sale. */
export function revenueByMonth(db: Db, taxpayer: Taxpayer, end: Day): Promise<TaxHistory['months']> {
  const days = db
    .selectFrom('sales_days')
    .select(['date', 'net as amount'])
    .where('store_id', 'in', taxpayer.storeIds)
    .where('date', '<=', end)
    .unionAll(db.selectFrom(selectBonuses(db, taxpayer, { end }).as('bonus')).select(['date', 'amount']));
  const month = sql<string>`substr(date, 1, 7)`;
  return db
    .selectFrom(days.as('days'))
    .select([month.as('month'), sumOf('amount').as('amount')])
    .groupBy(month)
    .execute();
}
