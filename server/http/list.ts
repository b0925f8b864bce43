import type { Expression, SelectQueryBuilder } from 'kysely';
import { z } from 'zod';
import { type DayRange, type Operand, operand } from '../db/expressions';
import type { Selection } from '../db/types';
import { invalid } from '../messages/refusals';
import type { Context } from './context';
import { maySeeField } from './costs';
import { anyText, DayText, fromText, IdText } from './fields';

export const Keyword = anyText().optional();
export const IdFilter = IdText.optional();
export const DateFilters = { 'date[startDate]': DayText.optional(), 'date[endDate]': DayText.optional() };
export type DateFilters = z.output<z.ZodObject<typeof DateFilters>>;
export const PeriodQuery = z.object({ ...DateFilters, store_id: IdFilter });
export type PeriodQuery = z.output<typeof PeriodQuery>;

export function rangeOf(filters: DateFilters): DayRange {
  const range = { start: filters['date[startDate]'], end: filters['date[endDate]'] };
  if (range.start && range.end && range.start > range.end) throw invalid('date[endDate]', 'range_backwards');
  return range;
}

/** For rows that are chosen by their ids. Beside those, a range would lead SQLite to the index of dates. */
export const UNDATED: DateFilters = { 'date[startDate]': undefined, 'date[endDate]': undefined };

export type Filters<Shape extends z.ZodRawShape> = z.output<z.ZodObject<Shape>> & { store_id?: number };

/** Any query, whatever its tables and aliases, that gives `Stored` rows. */
export type Query<Stored> = Pick<SelectQueryBuilder<never, never, Stored>, 'execute' | 'toOperationNode'>;

/** Running totals of a list that grows for ever, so that its count and sums need not read its history. */
export interface Tally<Given> {
  /** With any other filter, the rows themselves are counted. */
  knows: readonly string[];
  /** For a list of several kinds of row, the filters that pick the usual one. */
  busiest?: Partial<Given>;
  /** Selects `store_id`. Has a `row_count`, and the columns that the list's totals sum, under the same names. */
  select(context: Context, filters: Given): Query<unknown>;
}

/** What a long list knows of its matching rows without reading them all. */
export interface Shortcut<Stored = unknown> {
  total: number;
  /** The total with each value of a filter, and as `all` without it. */
  counts?: Record<string, Record<string, number>>;
  /** What the list's totals would sum over the rows. */
  sums?: Record<string, number>;
  /** Matching rows, among which are the first `count` of the default order. */
  newest(count: number): Query<Stored>;
}

/** A list, declared once for its pages, its totals and its export. */
export interface List<
  Shape extends z.ZodRawShape = z.ZodRawShape,
  Stored = unknown,
  Item extends z.ZodType = z.ZodType,
> {
  filters: Shape;
  item: Item;
  /**
   * Every matching row in the caller's scope. An order given here comes before the chosen one. Grouped rows go
   * in a subquery, so that they count.
   */
  select(context: Context, filters: Filters<Shape>): Query<Stored>;
  /** Where `select` merges rows: those that it merges, which the totals cover. */
  selectParts?(context: Context, filters: Filters<Shape>): Query<Stored>;
  tally?: Tally<NoInfer<Filters<Shape>>>;
  /** Where no tally answers. With a filter that it does not know, the rows are read. */
  shortcut?: {
    knows: readonly string[];
    take(context: Context, filters: NoInfer<Filters<Shape>>): Promise<Shortcut<NoInfer<Stored>> | undefined>;
  };
  /** It is worked out from much of a store, however short it is. */
  readsLong?: true;
  /** By field name. `id` is the default order, descending, and breaks every tie. */
  sortable: { id: Operand } & Record<string, Operand>;
  /** For a list with a running balance: comes before `id` in the default order. */
  newestFirstBy?: string;
  /** Turns one page of stored rows into items, loading what belongs to them. */
  present(
    context: Context,
    rows: Stored[],
    filters: Filters<Shape>,
  ): Promise<z.input<Item>[]> | z.input<Item>[];
}

export function defineList<Shape extends z.ZodRawShape, Stored, Item extends z.ZodType>(
  list: List<Shape, Stored, Item>,
): List<Shape, Stored, Item> {
  return list;
}

/** The `present` of a list whose rows are its items. */
export function asStored<Stored>(_: Context, rows: Stored[]): Stored[] {
  return rows;
}

export interface Sorting {
  sort_by?: string;
  sort_direction?: 'asc' | 'desc' | 'none';
}

export interface Paging {
  page?: number;
  per_page?: number;
}

export const PagingFields = {
  page: fromText(z.int().min(1).max(1e9)).optional(),
  per_page: fromText(z.int().min(1)).optional(),
};

export function sortedQuery(list: Pick<List, 'filters' | 'sortable'>): z.ZodObject {
  return z.object({
    ...list.filters,
    store_id: IdFilter,
    sort_by: z.enum(Object.keys(list.sortable)).optional(),
    sort_direction: z.enum(['asc', 'desc', 'none']).optional(),
  });
}

/** False for the default order, newest first. `asc` without a column turns that order round. */
export function choosesOrder({ sort_by, sort_direction }: Sorting): boolean {
  return sort_by === undefined ? sort_direction === 'asc' : sort_direction !== 'none';
}

/** An empty value is the smallest, on both databases. */
export function orderedBy<Stored>(
  selection: Selection<Stored>,
  column: Operand,
  direction: Sorting['sort_direction'] = 'asc',
): Selection<Stored> {
  return selection.orderBy(operand(column), (order) =>
    direction === 'asc' ? order.asc().nullsFirst() : order.desc().nullsLast(),
  );
}

export function sorted<Stored>(
  { actor }: Context,
  query: Query<Stored>,
  { sortable, newestFirstBy = 'id' }: Pick<List, 'sortable' | 'newestFirstBy'>,
  sorting: Sorting,
): Selection<Stored> {
  const selection = query as Selection<Stored>;
  const isChosen = choosesOrder(sorting);
  const { sort_by = newestFirstBy, sort_direction = 'asc' } = isChosen
    ? sorting
    : ({ sort_direction: 'desc' } as Sorting);
  const byId = [operand(sortable.id), sort_direction === 'asc' ? 'asc' : 'desc'] as const;
  if (sort_by === 'id') return selection.orderBy(...byId);

  const column = sortable[sort_by];
  // The order of hidden costs would give them away.
  if (!column || !maySeeField(actor, sort_by)) throw invalid('sort_by', 'unknown_choice');
  if (!isChosen) return selection.orderBy(operand(column), 'desc').orderBy(...byId);
  return orderedBy(selection, column, sort_direction).orderBy(...byId);
}

/** Aggregates over every row that a query matches, unless a shortcut has made them `known`. */
export async function aggregate<Name extends string>(
  query: Query<unknown>,
  columns: Record<Name, Expression<number>>,
  known?: Shortcut['sums'],
): Promise<Record<Name, number>> {
  if (known) return known as Record<Name, number>;
  const row = await (query as Selection<unknown>)
    .clearSelect()
    .clearOrderBy()
    .select((eb) =>
      Object.entries<Expression<number>>(columns).map(([name, column]) => eb.parens(column).as(name)),
    )
    .executeTakeFirstOrThrow();
  return row as Record<Name, number>;
}
