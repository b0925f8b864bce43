import { sql, type SqlBool } from 'kysely';
import { formatDay, today } from '../../../../domain/dates';
import type { Period } from '../../../../domain/tax-standing';
import { type Condition, lookUp } from '../../../db/expressions';
import type { Db } from '../../../db/types';
import { invalid } from '../../../messages/refusals';
import { issuerOf } from '../../../papers';
import type { Taxpayer } from './taxpayer';

// A household that becomes a company still owes its last return, and what it sold is not the company's.

/** For a store whose kind has just changed. One that last sold with VAT, or never sold, was a household only by mistake. */
export async function noteHouseholdsEnd({ db }: { db: Db }, storeId: number): Promise<void> {
  const last = await db
    .selectFrom('sales_postings as s')
    .select(['s.tax', lookUp<number>('stores', 'is_company', 's.store_id').as('is_company')])
    .where((eb) => eb.and({ 's.store_id': storeId, 's.is_cover': 0 }))
    .orderBy('s.date', 'desc')
    .orderBy('s.id', 'desc')
    .limit(1)
    .executeTakeFirst();
  const household_until = last?.is_company === 1 && last.tax === 0 ? today() : null;
  await db.updateTable('stores').set({ household_until }).where('id', '=', storeId).execute();
}

/** Whether a row of `sales_entries` is from before its store became a company. On that day, its rate tells. */
export function isFormerHouseholds(entry: string): Condition {
  const until = lookUp('stores', 'household_until', `${entry}.store_id`);
  return sql<SqlBool>`(${sql.ref(`${entry}.vat`)} = 0 and ${sql.ref(`${entry}.date`)} <= coalesce(${until}, ''))`;
}

/** The household that a taxpayer is, or that it was, under the name and tax code of its last sale as one. */
export async function householdOf(db: Db, taxpayer: Taxpayer): Promise<Taxpayer | undefined> {
  if (!taxpayer.is_company) return taxpayer;
  const stores = taxpayer.stores.filter(({ household_until }) => household_until !== null);
  const storeIds = stores.map(({ id }) => id);
  const until = stores
    .flatMap(({ household_until }) => household_until ?? [])
    .toSorted()
    .at(-1);
  if (!until) return undefined;
  const sale = await db
    .selectFrom('sales_postings as s')
    .innerJoin('sales_entries as e', 'e.posting_id', 's.id')
    .select(['s.store_id', 's.document_id'])
    .where('s.store_id', 'in', storeIds)
    .where('s.date', '<=', until)
    .where(isFormerHouseholds('e'))
    .orderBy('s.date', 'desc')
    .orderBy('s.id')
    .limit(1)
    .executeTakeFirst();
  if (!sale) return undefined;
  const { store, letterhead } = await issuerOf(db, sale.store_id, sale.document_id);
  const names = { name: letterhead.name, address: store.address, tax_code: store.supplier_tax_code };
  return { ...names, is_company: 0, stores, storeIds, until };
}

/** The days of a period on which the household still was one. */
export function daysAsHousehold({ until }: Taxpayer, period: Period): Period {
  if (!until || period.end <= until) return period;
  if (period.start > until) throw invalid('date[startDate]', 'household_ended', { date: formatDay(until) });
  return { start: period.start, end: until };
}
