import { sql, type SqlBool } from 'kysely';
import type { z } from 'zod';
import { sumBy } from '../../domain/arithmetic';
import { LIMITS } from '../../domain/limits';
import { countOf, filterBy, operand, sumOf } from '../db/expressions';
import type { Selection } from '../db/types';
import type { Context } from './context';
import {
  aggregate,
  choosesOrder,
  type Filters,
  type List,
  type Paging,
  type Query,
  type Shortcut,
  sorted,
  type Sorting,
} from './list';
import type { PageMeta } from './replies';

function knowsAll(knows: readonly string[], filters: z.ZodRawShape, given: object): boolean {
  return Object.entries(given).every(
    ([name, value]) => value === undefined || !(name in filters) || knows.includes(name),
  );
}

/** The list's tally, if it can answer for these filters. */
export function tallyFor<Shape extends z.ZodRawShape>(
  context: Context,
  { filters, tally }: Pick<List<Shape>, 'filters' | 'tally'>,
  given: Filters<Shape>,
): Query<unknown> | undefined {
  return tally && knowsAll(tally.knows, filters, given) ? tally.select(context, given) : undefined;
}

/** By a request's filters, so that its page, counts and totals share one. */
const shortcuts = new WeakMap<object, Promise<Shortcut | undefined>>();

export async function shortcutFor<Shape extends z.ZodRawShape>(
  context: Context,
  { filters, tally, shortcut }: Pick<List<Shape>, 'filters' | 'tally' | 'shortcut'>,
  given: Filters<Shape>,
): Promise<Shortcut | undefined> {
  if (
    !shortcut ||
    !knowsAll(shortcut.knows, filters, given) ||
    (tally && knowsAll(tally.knows, filters, given))
  )
    return undefined;
  if (!shortcuts.has(given)) shortcuts.set(given, shortcut.take(context, given));
  return shortcuts.get(given);
}

export async function countRows<Shape extends z.ZodRawShape>(
  context: Context,
  list: Pick<List<Shape>, 'filters' | 'select' | 'tally' | 'shortcut'>,
  filters: Filters<Shape>,
): Promise<number> {
  const shortcut = await shortcutFor(context, list, filters);
  if (shortcut) return shortcut.total;
  const tally = tallyFor(context, list, filters);
  const rows = tally ? sumOf('row_count') : countOf();
  return (await aggregate(tally ?? list.select(context, filters), { rows })).rows;
}

function isNewestFirst({ newestFirstBy = 'id' }: Pick<List, 'newestFirstBy'>, sorting: Sorting): boolean {
  return !choosesOrder(sorting) || (sorting.sort_by === newestFirstBy && sorting.sort_direction === 'desc');
}

/** The tally of a list that is asked for newest first, whose pages then read none of its history. */
export function tallyOfNewest<Shape extends z.ZodRawShape>(
  context: Context,
  list: Pick<List<Shape>, 'filters' | 'tally'>,
  query: Filters<Shape> & Sorting,
): Query<unknown> | undefined {
  return isNewestFirst({}, query) ? tallyFor(context, list, query) : undefined;
}

interface Matches {
  matching: Query<unknown>;
  /** Of the whole list, where it is known without counting. */
  total?: number;
}

/**
 * Narrows a tallied list to where its newest `count` rows are. An index has one store's rows of
 * one kind in order, but not several together, so the database would sort them all. None of the newest can be
 * older than the `count`th newest of the busiest part.
 */
async function amongNewest<Shape extends z.ZodRawShape>(
  context: Context,
  list: Pick<List<Shape>, 'select' | 'sortable' | 'tally'>,
  filters: Filters<Shape>,
  tally: Query<unknown>,
  count: number,
): Promise<Matches> {
  const stores = (await (tally as Selection<unknown>)
    .select(sumOf('row_count').as('size'))
    .groupBy(sql`1`)
    .orderBy(sumOf('row_count'), 'desc')
    .execute()) as { store_id: number; size: number }[];
  const total = sumBy(stores, ({ size }) => size);
  const all = list.select(context, filters) as Selection<unknown>;
  if (total === 0) return { matching: all, total };

  const id = sql<number>`${operand(list.sortable.id)}`;
  const busiest = { ...list.tally?.busiest, ...filters, store_id: stores[0]?.store_id };
  const oldest = await (list.select(context, busiest) as Selection<unknown>)
    .clearSelect()
    .select(id.as('id'))
    .orderBy(id, 'desc')
    .limit(1)
    .offset(Math.min(count, total) - 1)
    .executeTakeFirst();
  return { matching: all.where(filterBy(id, oldest?.id, '>=')), total };
}

/** Rows among which are the first `count` in the order that is asked for. */
async function matchesOf<Shape extends z.ZodRawShape>(
  context: Context,
  list: Omit<List<Shape>, 'present'>,
  query: Filters<Shape> & Sorting,
  count: number,
): Promise<Matches> {
  const tally = tallyOfNewest(context, list, query);
  if (tally) return amongNewest(context, list, query, tally, count);
  const shortcut = await shortcutFor(context, list, query);
  const total = shortcut?.total;
  const newest = isNewestFirst(list, query) ? shortcut?.newest(count) : undefined;
  if (newest) return { matching: newest, total };
  const all = list.select(context, query) as Selection<unknown>;
  if (!list.tally || !isNewestFirst(list, query)) return { matching: all, total };
  // An index by date gives the oldest first, and SQLite would work out every column of each row that it sorts.
  const id = sql<number>`${operand(list.sortable.id)}`;
  const ids = sorted(context, all, list, query).clearSelect().select(id.as('id')).limit(count);
  return { matching: all.where(sql<SqlBool>`${id} in ${ids}`), total };
}

export interface Page<Item> {
  data: Item[];
  meta: z.input<typeof PageMeta>;
}

export async function loadPage<Shape extends z.ZodRawShape, Stored, Item extends z.ZodType>(
  context: Context,
  list: List<Shape, Stored, Item>,
  query: Filters<Shape> & Sorting & Paging,
): Promise<Page<z.input<Item>>> {
  const { page = 1, per_page = 10 } = query;
  const size = Math.min(per_page, LIMITS.pageSize);
  const skipped = (page - 1) * size;
  const { matching, total: tallied } = await matchesOf(context, list, query, skipped + size);
  const selection = sorted(context, matching, list, query).limit(size).offset(skipped);
  const rows = tallied === 0 ? [] : ((await selection.execute()) as Stored[]);
  const isLastPage = rows.length < size && (rows.length > 0 || page === 1);
  const total = isLastPage ? skipped + rows.length : (tallied ?? (await countRows(context, list, query)));
  const span = rows.length > 0 ? { from: skipped + 1, to: skipped + rows.length } : { from: null, to: null };
  return {
    data: rows.length > 0 ? await list.present(context, rows, query) : [],
    meta: { ...span, total, current_page: page, last_page: Math.max(1, Math.ceil(total / size)) },
  };
}
