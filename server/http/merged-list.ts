import { type Expression, sql, type SqlBool } from 'kysely';
import type { z } from 'zod';
import { distinct } from '../../domain/collections';
import { allOf, ALWAYS, type Condition, countOf, filterBy, type Operand, operand } from '../db/expressions';
import type { Selection } from '../db/types';
import type { Actor, Context } from './context';
import { FlagField } from './fields';
import { choosesOrder, type Filters, IdFilter, type List, orderedBy, type Query, type Sorting } from './list';
import { out } from './replies';

// Each store of a business has its own row of a product or a party. Here those rows are read as one.

type SharedKey = 'item_id' | 'contact_id';

export const StoreCount = out.count.optional().meta({
  description: 'With `merged`: how many stores have a part in the figures. The ids are those of one of them',
});

/** Whether a request may cover several stores of one business. */
export function spansStores({ isAdmin, stores }: Actor, storeId: number | undefined): boolean {
  const businessIds = distinct(stores.map((store) => store.business_id));
  return storeId === undefined && (isAdmin || businessIds.length < stores.length);
}

export interface Merging {
  key: SharedKey;
  /** The selected columns that are worked out over the stores. The others come from one store's row. */
  figures: Record<string, 'sum' | 'min' | 'max'>;
  /** Whether a store's row, called `part`, has anything to show. Every row has, unless given. */
  counts?: Condition;
}

export function sums(names: readonly string[]): Merging['figures'] {
  return Object.fromEntries(names.map((name) => [name, 'sum']));
}

export function mergedFigure(name: string): string {
  return `merged.merged_${name}`;
}

/** Keeps one row of each item or contact: one that counts, and of those the home store's. Read it with `withFigures`. */
export function mergeRows<Stored>(
  { db, actor }: Context,
  query: Query<Stored>,
  id: Operand,
  { key, figures, counts = ALWAYS }: Merging,
): Selection<Stored> {
  const rows = query as Selection<Stored>;
  const isHome = filterBy('part.store_id', actor.homeStoreId);
  const candidates = [allOf([counts, isHome]), counts, isHome, ALWAYS].map(
    (only) => sql`min(part.id) filter (where ${only})`,
  );
  const groups = db
    .selectFrom((rows as Selection<object>).as('part'))
    .select([sql`coalesce(${sql.join(candidates)})`.as('merged_id'), countOf(counts).as('store_count')])
    .select(
      Object.entries(figures).map(([name, how]) =>
        sql`${sql.raw(how)}(${sql.ref(`part.${name}`)})`.as(`merged_${name}`),
      ),
    )
    .groupBy(sql.ref(`part.${key}`));
  return rows
    .innerJoin(groups.as('merged'), (join) => join.on(sql<SqlBool>`merged.merged_id = ${operand(id)}`))
    .selectAll('merged') as unknown as Selection<Stored>;
}

/** A merged row with the figures of all its stores in place of its own. Any other row is unchanged. */
export function withFigures<Stored>(row: Stored, { figures }: Merging): Stored & { store_count?: number } {
  const columns = row as Stored & Record<string, unknown>;
  if (!('merged_id' in columns)) return columns;
  return {
    ...columns,
    ...Object.fromEntries(Object.keys(figures).map((name) => [name, columns[`merged_${name}`]])),
  };
}

const Merged = FlagField.optional().meta({
  description: "One row for each item or contact, with the figures of all the caller's stores",
});

interface ListMerging<Key> extends Merging {
  key: Key & SharedKey;
  /** What a sort key stands for in a merged row, where it is no figure of the same name. */
  sortable?(context: Context): Record<string, Operand>;
}

type WithMerged<Shape, Key extends SharedKey> = Shape & { merged: typeof Merged } & Record<
    Key,
    typeof IdFilter
  >;

/** Gives a list the filter `merged`, and one by its key for the rows behind a merged one. It must select that key. */
export function mergeable<Shape extends z.ZodRawShape, Stored, Item extends z.ZodType, Key extends SharedKey>(
  list: List<Shape, Stored, Item>,
  merging: ListMerging<Key>,
): List<WithMerged<Shape, Key>, Stored, Item> {
  type Given = Filters<Shape> & Sorting & { merged?: number } & Partial<Record<Key, number>>;
  const { key, figures } = merging;
  const selectParts = (context: Context, filters: Given): Query<Stored> =>
    (list.select(context, filters) as Selection<Stored>).where(filterBy(key, filters[key]));

  function select(context: Context, filters: Given): Query<Stored> {
    const parts = selectParts(context, filters);
    if (!filters.merged || !spansStores(context.actor, filters.store_id)) return parts;
    const rows = mergeRows(context, parts, list.sortable.id, merging);
    const { sort_by = '' } = filters;
    const figure = sort_by in figures ? mergedFigure(sort_by) : merging.sortable?.(context)[sort_by];
    return figure && choosesOrder(filters) ? orderedBy(rows, figure, filters.sort_direction) : rows;
  }

  return {
    ...list,
    filters: { ...list.filters, merged: Merged, [key]: IdFilter },
    select,
    selectParts,
    present: (context: Context, rows: Stored[], filters: Given) =>
      list.present(
        context,
        rows.map((row) => withFigures(row, merging)),
        filters,
      ),
  } as unknown as List<WithMerged<Shape, Key>, Stored, Item>;
}

export const InAllStores = FlagField.optional().meta({
  description: "`agency_id` and `product_id` also stand for the same record in the caller's other stores",
});

/** Like `filterBy` for a product's or a party's id, which may stand for its row in every store. */
export function filterByRecord(
  column: Operand,
  table: 'products' | 'parties',
  id: number | undefined,
  inAllStores: number | undefined,
): Condition {
  if (!id || !inAllStores) return filterBy(column, id);
  const key: Expression<unknown> = sql.ref(table === 'products' ? 'item_id' : 'contact_id');
  const from = sql.table(table);
  return sql<SqlBool>`${operand(column)} in (select id from ${from} where ${key} = (select ${key} from ${from} where id = ${id}))`;
}
