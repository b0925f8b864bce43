import { sql, type SqlBool } from 'kysely';
import { byId, distinct, groupBy } from '../../domain/collections';
import type { Day } from '../../domain/dates';
import type { Milli } from '../../domain/quantity';
import type { Stock } from '../../domain/valuation';
import { compiledOnce, type Slots } from '../db/compiled-once';
import { sumOf } from '../db/expressions';
import { chunked } from '../db/rows';
import type { Db } from '../db/types';
import { IS_ARRIVAL } from './future-arrivals';
import type { Posting } from './posting';
import type { StockEntry } from './stock';

/** A line of a check sheet that stands approved. */
export interface Count {
  line_id: number;
  product_id: number;
  document_id: number;
  code: string;
  date: Day;
  approved_at: string;
  counted_at: string;
  product: string;
  unit: string;
  counted: Milli;
}

// `cross join` and `+ 0` keep SQLite on the few sheets, rather than on all the lines that a product ever had.
const selectCounts = compiledOnce(
  (db, wanted: Slots<{ store_id: number; document_id: number; ids: number[]; from: Day }>) => ({
    compile: () =>
      sql<Count>`
      select l.id as line_id, l.product_id, l.document_id, d.code, d.date, d.approved_at, p.name as product,
        coalesce(l.counted_at, d.approved_at) as counted_at, l.base_quantity as counted,
        (select name from units where id = p.unit_id) as unit
      from documents d cross join document_lines l cross join products p
      where d.store_id = ${wanted.store_id} and d.kind = 'check_sheet' and d.listed_on >= ${wanted.from}
        and d.status = 'approved' and d.id <> ${wanted.document_id} and l.document_id = d.id and p.id = l.product_id
        and l.book_quantity is not null and l.product_id + 0 in (${sql.join(wanted.ids)})
      order by d.listed_on, d.approved_at, d.id`.compile(db),
  }),
);

/** By product, the counts of other documents from a day on, the earliest first. */
export async function countsFrom(
  db: Db,
  { store_id, document_id }: Posting,
  productIds: number[],
  from: Day,
): Promise<Map<number, Count[]>> {
  const counts: Count[] = [];
  for (const ids of chunked(productIds))
    counts.push(...(await selectCounts(db, { store_id, document_id, ids, from })));
  return groupBy(counts, (count) => count.product_id);
}

/** By line, what each count has posted so far, with its corrections. */
export async function postedByCounts(db: Db, counts: Count[]): Promise<Map<number, Stock>> {
  const rows = await db
    .selectFrom('stock_entries')
    .select(['line_id as id', sumOf('quantity').as('quantity'), sumOf('value').as('value')])
    .where('document_id', 'in', distinct(counts.map((count) => count.document_id)))
    .where('movement', '=', 'count')
    .groupBy('line_id')
    .execute();
  return byId(rows);
}

/** The corrections that a document made to counts that still stand. */
export function correctionsBy(db: Db, { document_id, store_id }: Posting): Promise<StockEntry[]> {
  return db
    .selectFrom('stock_entries as e')
    .innerJoin('documents as sheet', 'sheet.id', 'e.document_id')
    .selectAll('e')
    .where((eb) => eb.and({ 'e.cause_id': document_id, 'e.store_id': store_id, 'sheet.status': 'approved' }))
    .where('sheet.kind', '=', 'check_sheet')
    .orderBy('e.id')
    .execute();
}

/** Each product's latest arrival after a day, leaving out what counts found, which came in at the average. */
export async function tradedArrivals(
  db: Db,
  productIds: number[],
  after: Day,
): Promise<Map<number, Day | null>> {
  const arrivals = new Map<number, Day | null>(productIds.map((id) => [id, null]));
  for (const ids of chunked(productIds)) {
    const rows = await db
      .selectFrom('stock_entries')
      .select(['product_id', sql<Day>`max(date)`.as('date')])
      .where('product_id', 'in', ids)
      .where('date', '>', after)
      .where(sql<SqlBool>`${IS_ARRIVAL} and movement <> 'count'`)
      .groupBy('product_id')
      .execute();
    for (const { product_id, date } of rows) arrivals.set(product_id, date);
  }
  return arrivals;
}
