import { z } from 'zod';
import { formatSpan } from '../../domain/comparison';
import { formatQuantity } from '../../domain/quantity';
import { chunked } from '../db/rows';
import { invalid } from '../messages/refusals';
import { XLSX_TYPE } from '../sheets/xlsx-parts';
import { MAX_SHEET_ROWS } from '../sheets/xlsx-writer';
import type { Access } from './access';
import type { Actor, Context } from './context';
import { type About, aboutWorkbook, fileWords, totalLines } from './export-about';
import { describeQuery } from './export-filters';
import { type Filters, type List, sorted, sortedQuery, type Sorting } from './list';
import { countRows } from './list-page';
import { loadTotals, previousTotals, type Totals } from './list-routes';
import { defineHook, wiredModules } from './modules';
import { accessOf, type Call, type Endpoint, readContext, type Route } from './route';
import {
  BATCH_SIZE,
  type Column,
  sendWorkbook,
  type SheetLayout,
  type SheetSource,
  sheetSource,
} from './workbook';

/** One store's sheet, with no other filter and the oldest row first. */
export type StoreSheet = (actor: Actor, storeId: number) => SheetSource;

type ExportRoute = Route & { storeSheet?: StoreSheet };

export type ByFilters<Shape extends z.ZodRawShape, Value> = Value | ((filters: Filters<Shape>) => Value);

/** A list's totals, and how to word those that its screen shows. Each line is declared like a column. */
export interface SheetTotals<Shape extends z.ZodRawShape, Figures extends z.ZodRawShape> extends Totals<
  Shape,
  Figures
> {
  lines: ByFilters<Shape, readonly Column<NoInfer<z.output<z.ZodObject<Figures>>>>[]>;
}

/** Every row of a list, under the same filters, sort and scope, as xlsx. A second sheet says what the rows are. */
export function exportRoute<
  Shape extends z.ZodRawShape,
  Stored,
  Item extends z.ZodType,
  Figures extends z.ZodRawShape,
>(
  spec: Omit<Endpoint, 'summary'> & Access,
  list: List<Shape, Stored, Item>,
  layout: ByFilters<Shape, SheetLayout<z.output<Item>>>,
  totals?: SheetTotals<NoInfer<Shape>, Figures>,
): ExportRoute {
  const query = sortedQuery(list);
  const oldestFirst = { sort_by: list.newestFirstBy ?? 'id', sort_direction: 'asc' };
  const layoutFor = (filters: Filters<Shape>): SheetLayout<z.output<Item>> =>
    typeof layout === 'function' ? layout(filters) : layout;
  const sheetFor = (actor: Actor, filters: Filters<Shape> & Sorting): SheetSource =>
    sheetSource(actor, layoutFor(filters), async function* ({ db, batches }) {
      const context = { db, actor };
      const selection = sorted(context, list.select(context, filters), list, filters);
      for await (const stored of batches(selection, BATCH_SIZE)) {
        yield (await list.present(context, stored, filters)).map((item) => list.item.parse(item));
      }
    });
  const totalsFor = async (context: Context, filters: Filters<Shape>): Promise<About['totals']> => {
    if (!totals) return [];
    const lines = typeof totals.lines === 'function' ? totals.lines(filters) : totals.lines;
    const linesOf = (figures: unknown) =>
      totalLines(context.actor, z.object(totals.figures).parse(figures), lines);
    const previous = await previousTotals(context, list, totals, filters);
    return [
      ...linesOf(await loadTotals(context, list, totals, filters)),
      ...(previous
        ? linesOf(previous).map(([name, type, value]) => [name, type, value, formatSpan(previous)] as const)
        : []),
    ];
  };

  return {
    ...spec,
    summary: 'Every matching row of the list, as xlsx',
    method: 'GET',
    access: accessOf(spec),
    query,
    response: XLSX_TYPE,
    storeSheet: (actor, storeId) =>
      sheetFor(actor, query.parse({ store_id: String(storeId), ...oldestFirst }) as Filters<Shape>),
    handle: (call, actor) =>
      sendWorkbook(call, actor, async ({ db }) => {
        const context = { db, actor };
        const filters = call.query as Filters<Shape> & Sorting;
        // Only to refuse a bad sort before the first byte of the file.
        sorted(context, list.select(context, filters), list, filters);
        const rows = await countRows(context, list, filters);
        if (rows > MAX_SHEET_ROWS)
          throw invalid('data', 'max_items', { max: formatQuantity(MAX_SHEET_ROWS) });
        const about = {
          ...(await describeQuery(context, query, filters)),
          title: layoutFor(filters).title,
          rows,
          totals: await totalsFor(context, filters),
        };
        return aboutWorkbook(context, call.language, about, [sheetFor(actor, filters)]);
      }),
  };
}

/** The sheet of a list's export route, for a workbook that holds many. */
export function sheetOfExport(name: string): StoreSheet {
  return (actor, storeId) => {
    const routes: ExportRoute[] = wiredModules().flatMap((module) => module.routes);
    const sheet = routes.find((route) => route.name === name)?.storeSheet;
    if (!sheet) throw new Error(`No list has the export ${name}`);
    return sheet(actor, storeId);
  };
}

/** What a module adds to the store's export. */
export const storeSheets = defineHook<StoreSheet>();

/** Rows, with what the route's query does not say of them. Make `totals` with `totalLines`. */
export type Table<Item> = { items: Item[] } & Partial<
  Pick<About, 'storeId' | 'subject' | 'period' | 'totals'>
>;

/** A table that is worked out whole, such as a statement, as xlsx. */
export function tableRoute<Query extends z.ZodObject, Item>(
  spec: Endpoint & Access & { query?: Query },
  load: (context: Context, call: Call<z.output<Query>>) => Promise<Item[] | Table<Item>>,
  layout: SheetLayout<Item>,
): Route {
  return {
    ...spec,
    method: 'GET',
    access: accessOf(spec),
    response: XLSX_TYPE,
    async handle(call, actor) {
      const context = readContext(call.services, actor);
      const loaded = await load(context, call as Call<z.output<Query>>);
      const { items, ...own } = Array.isArray(loaded) ? { items: loaded } : loaded;
      const asked = await describeQuery(context, spec.query, call.query ?? {});
      const sheet = sheetSource(actor, layout, () => chunked(items, BATCH_SIZE));
      const about = { ...asked, title: layout.title, ...own };
      return sendWorkbook(call, actor, async ({ db }) => ({
        ...(await aboutWorkbook({ db, actor }, call.language, about, [sheet])),
        rows: items.length,
      }));
    },
  };
}

/** Headings with no rows, for someone to fill in. */
export function templateRoute(spec: Endpoint & Access, layout: SheetLayout<never>): Route {
  return {
    ...spec,
    method: 'GET',
    access: accessOf(spec),
    response: XLSX_TYPE,
    handle: (call, actor) =>
      sendWorkbook(call, actor, () => ({
        name: fileWords(call.language, layout.title),
        sheets: [sheetSource(actor, layout, () => [])],
      })),
  };
}
