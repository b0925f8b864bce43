import type { Expression } from 'kysely';
import { z } from 'zod';
import type { Access } from './access';
import type { Span } from '../../domain/comparison';
import { comparedWith, during, SPAN_FIELDS } from './comparison';
import type { Context } from './context';
import {
  aggregate,
  type Filters,
  type List,
  PagingFields,
  type Query,
  type Shortcut,
  sortedQuery,
  type Sorting,
} from './list';
import { countByField, type Counting, countsRows, loadCounts } from './list-counts';
import { loadPage, type Page, shortcutFor, tallyFor, tallyOfNewest } from './list-page';
import { out, pageOf } from './replies';
import { type Endpoint, reportRoute, type Route } from './route';

/** A list of dated rows may have a long history, which only the newest rows of a tallied list never read. */
function mayReadLong<Shape extends z.ZodRawShape>(
  context: Context,
  list: Pick<List<Shape>, 'filters' | 'tally' | 'readsLong'>,
  query: Filters<Shape> & Sorting & Counting,
): boolean {
  if (countsRows(context, list, query)) return true;
  const hasHistory = list.tally !== undefined || 'date[startDate]' in list.filters;
  return list.readsLong ?? (hasHistory && !tallyOfNewest(context, list, query));
}

function pagedRoute<Shape extends z.ZodRawShape, Stored, Item extends z.ZodType>(
  spec: Endpoint & Access,
  list: List<Shape, Stored, Item>,
  response: z.ZodType,
  answer: (context: Context, query: Filters<Shape>) => Promise<unknown>,
  fields = countByField(list),
): Route {
  const query = sortedQuery(list).extend(PagingFields).extend(fields);
  return reportRoute({ ...spec, query, response }, (context, call) => {
    const filters = call.query as Filters<Shape>;
    return mayReadLong(context, list, filters)
      ? call.services.database.scan((db) => answer({ ...context, db }, filters))
      : answer(context, filters);
  });
}

async function countedPage<Shape extends z.ZodRawShape, Stored, Item extends z.ZodType>(
  context: Context,
  list: List<Shape, Stored, Item>,
  query: Filters<Shape>,
): Promise<Page<z.input<Item>>> {
  const { data, meta } = await loadPage(context, list, query);
  return { data, meta: { ...meta, counts: await loadCounts(context, list, query, meta.total) } };
}

/** Answers `{data, meta}`. */
export function listRoute<Shape extends z.ZodRawShape, Stored, Item extends z.ZodType>(
  spec: Endpoint & Access,
  list: List<Shape, Stored, Item>,
): Route {
  return pagedRoute(spec, list, pageOf(list.item), (context, query) => countedPage(context, list, query));
}

/** Answers `{data: {data, meta}}`, as pickers expect. */
export function optionsRoute<Shape extends z.ZodRawShape, Stored, Item extends z.ZodType>(
  spec: Endpoint & Access,
  list: List<Shape, Stored, Item>,
): Route {
  return pagedRoute(
    spec,
    list,
    z.object({ data: pageOf(list.item) }),
    async (context, query) => ({
      data: await loadPage(context, list, {
        ...('name' in list.sortable && { sort_by: 'name' }),
        per_page: 50,
        ...query,
      }),
    }),
    {},
  );
}

export interface Totals<Shape extends z.ZodRawShape, Figures extends z.ZodRawShape> {
  figures: Figures;
  /** With `compare=1`, the reply and the export also have them for the previous period. */
  compares?: boolean;
  /** Covers every matching row, not the page. `matching` may be the list's tally. */
  load(
    matching: Query<unknown>,
    context: Context,
    filters: Filters<Shape>,
    known?: Shortcut['sums'],
  ): Promise<z.input<z.ZodObject<Figures>>>;
}

export async function loadTotals<Shape extends z.ZodRawShape, Figures extends z.ZodRawShape>(
  context: Context,
  list: Pick<List<Shape>, 'filters' | 'select' | 'selectParts' | 'tally' | 'shortcut'>,
  totals: Totals<Shape, Figures>,
  filters: Filters<Shape>,
): Promise<z.input<z.ZodObject<Figures>>> {
  const matching =
    tallyFor(context, list, filters) ?? list.selectParts?.(context, filters) ?? list.select(context, filters);
  return totals.load(matching, context, filters, (await shortcutFor(context, list, filters))?.sums);
}

export async function previousTotals<Shape extends z.ZodRawShape, Figures extends z.ZodRawShape>(
  ...[context, list, totals, filters]: Parameters<typeof loadTotals<Shape, Figures>>
): Promise<(Span & z.input<z.ZodObject<Figures>>) | undefined> {
  const span = totals.compares ? comparedWith(filters as object) : undefined;
  return span && { ...span, ...(await loadTotals(context, list, totals, { ...filters, ...during(span) })) };
}

/** Answers `{paginate_data: {data, meta}, …totals}`, or with `beside`, `{data, meta, …totals}`. */
export function totalledRoute<
  Shape extends z.ZodRawShape,
  Stored,
  Item extends z.ZodType,
  Figures extends z.ZodRawShape,
>(
  spec: Endpoint & Access & { beside?: true },
  list: List<Shape, Stored, Item>,
  totals: Totals<Shape, Figures>,
): Route {
  const page = pageOf(list.item);
  const previous = z.object({ ...SPAN_FIELDS, ...totals.figures }).optional();
  const response = (spec.beside ? page : z.object({ paginate_data: page })).extend({
    ...totals.figures,
    ...(totals.compares && { previous }),
  });
  return pagedRoute(spec, list, response, async (context, query) => {
    const paginate_data = await countedPage(context, list, query);
    const figures = await loadTotals(context, list, totals, query);
    return {
      ...(spec.beside ? paginate_data : { paginate_data }),
      ...figures,
      previous: await previousTotals(context, list, totals, query),
    };
  });
}

/** Totals that are sums of money. An export shows each under its own name. */
export function summed<Name extends string>(sums: Record<Name, Expression<number>>) {
  const names = Object.keys(sums) as Name[];
  return {
    figures: Object.fromEntries(names.map((name) => [name, out.money])) as Record<Name, typeof out.money>,
    load: (matching: Query<unknown>, _context?: Context, _filters?: unknown, known?: Shortcut['sums']) =>
      aggregate(matching, sums, known),
    lines: names.map((name) => [name, 'money'] as const),
  };
}
