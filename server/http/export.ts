import { PassThrough } from 'node:stream';
import type { z } from 'zod';
import { today } from '../../domain/dates';
import type { Language } from '../../domain/languages';
import { formatQuantity } from '../../domain/quantity';
import { foldText } from '../../domain/text';
import { chunked } from '../db/rows';
import type { Snapshot } from '../db/types';
import type { Label } from '../messages/locales/types';
import { invalid } from '../messages/refusals';
import { isLabel, label } from '../messages/translate';
import { XLSX_TYPE } from '../sheets/xlsx-parts';
import { type Cell, type CellType, MAX_SHEET_ROWS, writeXlsx } from '../sheets/xlsx-writer';
import { type Access, maySeeField } from './access';
import type { Actor, Context } from './context';
import { countRows, type Filters, type List, sorted, sortedQuery, type Sorting } from './list';
import { accessOf, type Call, type Endpoint, readContext, type Route } from './route';

const BATCH_SIZE = 200;

/** A `choice` is the name of a label, and is written in the caller's language. */
type ColumnType = CellType | 'choice';

/** Heading, type, and where the value is not the item's field of that name, how to get it. */
export type Column<Item> =
  | readonly [Label & keyof Item, ColumnType]
  | readonly [Label, ColumnType, (item: Item, language: Language) => Cell];

export interface SheetLayout<Item> {
  title: Label;
  columns: readonly Column<Item>[];
}

function cellOf<Item>(language: Language, item: Item, [name, type, pick]: Column<Item>): Cell {
  const value = pick ? pick(item, language) : (item[name as keyof Item] as Cell);
  return type === 'choice' && typeof value === 'string' && isLabel(value) ? label(language, value) : value;
}

/** Sends the sheet while it is being made. Columns of cost are left out for those who may not see it. */
function sendSheet<Item>(
  { services, language, reply, request }: Call,
  actor: Actor,
  layout: SheetLayout<Item>,
  itemsOf: (snapshot: Snapshot) => AsyncIterable<Item[]> | Iterable<Item[]>,
): PassThrough {
  const title = label(language, layout.title);
  const columns = layout.columns.filter(([name]) => maySeeField(actor, name));
  const file = new PassThrough();

  async function* batches(snapshot: Snapshot): AsyncIterable<Cell[][]> {
    for await (const items of itemsOf(snapshot)) {
      if (file.destroyed) return;
      yield items.map((item) => columns.map((column) => cellOf(language, item, column)));
    }
  }

  const headings = columns.map(([name, type]) => ({
    heading: label(language, name),
    type: type === 'choice' ? 'text' : type,
  }));
  // Compressed bytes queue for a slow reader, rather than hold a database connection for it.
  services.database
    .snapshot((snapshot) =>
      writeXlsx({ title, columns: headings, batches: batches(snapshot) }, (bytes) => file.write(bytes)),
    )
    .then(
      () => file.end(),
      (error: Error) => {
        request.log.error({ err: error }, 'export failed');
        file.destroy(error);
      },
    );

  const fileName = `${
    foldText(title)
      .replace(/[^a-z0-9]+/g, '-')
      .replace(/^-|-$/g, '') || layout.title
  }-${today()}.xlsx`;
  reply.type(XLSX_TYPE).header('content-disposition', `attachment; filename="${fileName}"`);
  return file;
}

/** Every row of a list, under the same filters, sort and scope, as xlsx. */
export function exportRoute<Shape extends z.ZodRawShape, Stored, Item extends z.ZodType>(
  spec: Omit<Endpoint, 'summary'> & Access,
  list: List<Shape, Stored, Item>,
  layout: SheetLayout<z.output<Item>> | ((filters: Filters<Shape>) => SheetLayout<z.output<Item>>),
): Route {
  return {
    ...spec,
    summary: 'Every matching row of the list, as xlsx',
    method: 'GET',
    access: accessOf(spec),
    query: sortedQuery(list),
    response: XLSX_TYPE,
    async handle(call, actor) {
      const filters = call.query as Filters<Shape> & Sorting;
      const reading = readContext(call.services, actor);
      // A refusal must come before the first byte of the file.
      sorted(reading, list.select(reading, filters), list, filters);
      const rows = await call.services.database.snapshot(({ db }) => countRows({ db, actor }, list, filters));
      if (rows > MAX_SHEET_ROWS) throw invalid('data', 'max_items', { max: formatQuantity(MAX_SHEET_ROWS) });

      return sendSheet(
        call,
        actor,
        typeof layout === 'function' ? layout(filters) : layout,
        async function* ({ db, batches }) {
          const context = { db, actor };
          const selection = sorted(context, list.select(context, filters), list, filters);
          for await (const stored of batches(selection, BATCH_SIZE)) {
            yield (await list.present(context, stored, filters)).map((item) => list.item.parse(item));
          }
        },
      );
    },
  };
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
      return sendSheet(call, actor, layout, () => chunked(items, BATCH_SIZE));
    },
  };
}
