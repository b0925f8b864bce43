import { sql } from 'kysely';
import type { z } from 'zod';
import { today } from '../../domain/dates';
import type { Label } from '../../locales';
import { isLabel, label } from '../messages/translate';
import type { Context } from './context';
import type { About, Line } from './export-about';
import { rangeOf } from './list';
import { inScope, type StoreTable } from './scope';

type RecordTable = StoreTable | 'price_lists' | 'promotions';

/** Filters that name a record. A `subject` is also in the file's name, and tells the store. */
const RECORDS: Record<string, { table: RecordTable; name: Label; subject?: true }> = {
  agency_id: { table: 'parties', name: 'agency', subject: true },
  supplier_id: { table: 'parties', name: 'supplier', subject: true },
  product_id: { table: 'products', name: 'product_id', subject: true },
  sales_id: { table: 'accounts', name: 'sales_id' },
  account_id: { table: 'accounts', name: 'account' },
  cashier_id: { table: 'accounts', name: 'cashier' },
  driver_id: { table: 'accounts', name: 'driver' },
  fund_id: { table: 'funds', name: 'fund', subject: true },
  price_list_id: { table: 'price_lists', name: 'price_list', subject: true },
  promotion_id: { table: 'promotions', name: 'promotion', subject: true },
  brand_id: { table: 'brands', name: 'brand' },
  category_id: { table: 'categories', name: 'category' },
  sub_cate_id: { table: 'categories', name: 'sub_category' },
  group_supplier_id: { table: 'supplier_groups', name: 'supplier_group' },
};
const SEARCHES = new Set([
  'keyword',
  'name',
  'product_name',
  'other',
  'email',
  'phone',
  'code',
  'external_id',
]);
/** Said by the title, the columns, the store or the period, or no filter at all. */
const UNSAID = new Set([
  'store_id',
  'sort_by',
  'sort_direction',
  'group_by',
  'compare',
  'compare_by',
  'merged',
  'in_all_stores',
  'receipt_type',
  'date[startDate]',
  'date[endDate]',
]);

function recordOf({ db, actor }: Context, table: RecordTable, id: unknown) {
  if (table === 'price_lists' || table === 'promotions')
    return db
      .selectFrom(table)
      .select(['name', sql<null>`null`.as('store_id')])
      .where('id', '=', Number(id))
      .where('business_id', 'in', db.selectFrom('stores').select('business_id').where(inScope(actor, 'id')))
      .executeTakeFirst();
  return db
    .selectFrom(table as 'parties')
    .select(['name', 'store_id'])
    .where('id', '=', Number(id))
    .where(inScope(actor, 'store_id'))
    .executeTakeFirst();
}

function plainLine(filter: string, value: unknown): Line | undefined {
  if (typeof value !== 'string') return undefined;
  if (SEARCHES.has(filter)) return ['searched_for', 'text', () => value];
  return isLabel(filter) && isLabel(value)
    ? [filter, 'text', (language) => label(language, value)]
    : undefined;
}

/** What a request asks for, in words, so that the totals of some rows are never taken for those of all. */
export async function describeQuery(
  context: Context,
  schema: z.ZodObject | undefined,
  query: object,
): Promise<Pick<About, 'storeId' | 'subject' | 'period' | 'filters'>> {
  let { store_id: storeId } = query as { store_id?: number };
  const { in_all_stores } = query as { in_all_stores?: number };
  const takes = (filter: string): boolean => filter in (schema?.shape ?? {});
  let subject: string | undefined;
  const lines: (Line | undefined)[] = [];
  for (const [filter, value] of Object.entries(query)) {
    if (value === undefined || UNSAID.has(filter)) continue;
    // A category is of goods only beside a brand. Elsewhere it may be a voucher's.
    const kind = filter === 'category_id' && !takes('brand_id') ? undefined : RECORDS[filter];
    const record = kind && (await recordOf(context, kind.table, value));
    lines.push(kind && record ? [kind.name, 'text', () => record.name] : plainLine(filter, value));
    if (!kind?.subject || !record) continue;
    subject ??= record.name;
    if (!in_all_stores) storeId ??= record.store_id ?? undefined;
  }
  const filters = lines.filter((line) => line !== undefined);
  if (filters.length < lines.length)
    filters.push(['other_filters', 'text', (language) => label(language, 'yes')]);

  const range = rangeOf(query);
  return { storeId, subject, filters, period: takes('date[startDate]') ? range : (range.end ?? today()) };
}
