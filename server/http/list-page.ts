import { sql } from 'kysely';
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
  sorted,
  type Sorting,
} from './list';
import type { PageMeta } from './replies';

/** The list's tally, if it can answer for these filters. */
export function tallyFor<Shape extends z.ZodRawShape>(
  context: Context,
  { filters, tally }: Pick<List<Shape>, 'filters' | 'tally'>,
  given: Filters<Shape>,
): Query<unknown> | undefined {
  const isUnknown = ([name, value]: [string, unknown]): boolean =>
    value !== undefined && name in filters && !tally?.knows.includes(name);
  return Object.entries(given).some(isUnknown) ? undefined : tally?.select(context, given);
}

export async function countRows<Shape extends z.ZodRawShape>(
  context: Context,
  list: Pick<List<Shape>, 'filters' | 'select' | 'tally'>,
  filters: Filters<Shape>,
): Promise<number> {
  const tally = tallyFor(context, list, filters);
  const rows = tally ? sumOf('row_count') : countOf();
  return (await aggregate(tally ?? list.select(context, filters), { rows })).rows;
}

/** The tally of a list that is asked for newest first, whose pages then read none of its history. */
export function tallyOfNewest<Shape extends z.ZodRawShape>(
  context: Context,
  list: Pick<List<Shape>, 'filters' | 'tally'>,
  query: Filters<Shape> & Sorting,
): Query<unknown> | undefined {
  const { sort_by, sort_direction } = query;
  const isNewestFirst = !choosesOrder(query) || (sort_by === 'id' && sort_direction === 'desc');
  return isNewestFirst ? tallyFor(context, list, query) : undefined;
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
  const tally = tallyOfNewest(context, list, query);
  const { matching, total: tallied }: Matches = tally
    ? await amongNewest(context, list, query, tally, skipped + size)
    : { matching: list.select(context, query) };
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
