import type { z } from 'zod';
import { formatQuantity } from '../../domain/quantity';
import { chunked } from '../db/rows';
import { invalid } from '../messages/refusals';
import { XLSX_TYPE } from '../sheets/xlsx-parts';
import { MAX_SHEET_ROWS } from '../sheets/xlsx-writer';
import type { Access } from './access';
import type { Actor, Context } from './context';
import { type Filters, type List, sorted, sortedQuery, type Sorting } from './list';
import { countRows } from './list-page';
import { accessOf, type Call, type Endpoint, readContext, type Route } from './route';
import { BATCH_SIZE, sendWorkbook, type SheetLayout, type SheetSource, sheetSource } from './workbook';

/** One store's sheet, with no other filter and the oldest row first. */
export type StoreSheet = (actor: Actor, storeId: number) => SheetSource;

type ExportRoute = Route & { storeSheet?: StoreSheet };

/** Every row of a list, under the same filters, sort and scope, as xlsx. */
export function exportRoute<Shape extends z.ZodRawShape, Stored, Item extends z.ZodType>(
  spec: Omit<Endpoint, 'summary'> & Access,
  list: List<Shape, Stored, Item>,
  layout: SheetLayout<z.output<Item>> | ((filters: Filters<Shape>) => SheetLayout<z.output<Item>>),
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

  return {
    ...spec,
    summary: 'Every matching row of the list, as xlsx',
    method: 'GET',
    access: accessOf(spec),
    query,
    response: XLSX_TYPE,
    storeSheet: (actor, storeId) =>
      sheetFor(actor, query.parse({ store_id: String(storeId), ...oldestFirst }) as Filters<Shape>),
    async handle(call, actor) {
      const filters = call.query as Filters<Shape> & Sorting;
      const reading = readContext(call.services, actor);
      // A refusal must come before the first byte of the file.
      sorted(reading, list.select(reading, filters), list, filters);
      const rows = await call.services.database.scan((db) => countRows({ db, actor }, list, filters));
      if (rows > MAX_SHEET_ROWS) throw invalid('data', 'max_items', { max: formatQuantity(MAX_SHEET_ROWS) });
      return sendWorkbook(call, layoutFor(filters), [sheetFor(actor, filters)]);
    },
  };
}

/** The sheet of a module's export route, for a workbook that holds many. */
export function sheetOfExport(routes: readonly ExportRoute[], name: string): StoreSheet {
  const sheet = routes.find((route) => route.name === name)?.storeSheet;
  if (!sheet) throw new Error(`No list has the export ${name}`);
  return sheet;
}

/** A table that is worked out whole, such as a statement, as xlsx. */
export function tableRoute<Query extends z.ZodObject, Item>(
  spec: Endpoint & Access & { query?: Query },
  load: (context: Context, call: Call<z.output<Query>>) => Promise<Item[]>,
  layout: SheetLayout<Item>,
): Route {
  return {
    ...spec,
    method: 'GET',
    access: accessOf(spec),
    response: XLSX_TYPE,
    async handle(call, actor) {
      const items = await load(readContext(call.services, actor), call as Call<z.output<Query>>);
      return sendWorkbook(call, layout, [sheetSource(actor, layout, () => chunked(items, BATCH_SIZE))]);
    },
  };
}
