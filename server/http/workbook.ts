import { PassThrough } from 'node:stream';
import { setTimeout as pause } from 'node:timers/promises';
import type { Language } from '../../domain/languages';
import { VAT_NAMES } from '../../domain/totals';
import type { Snapshot } from '../db/types';
import type { Label } from '../../locales';
import { isLabel, label } from '../messages/translate';
import { XLSX_TYPE } from '../sheets/xlsx-parts';
import { type Cell, type CellType, type Sheet, writeWorkbook } from '../sheets/xlsx-writer';
import type { Actor } from './context';
import { maySeeField, withoutCosts } from './costs';
import { asAttachment, type Call } from './route';

export const BATCH_SIZE = 200;
/** Up to this, compressed bytes queue for a slow reader, rather than hold a database connection for it. */
const MAX_QUEUED_BYTES = 16 * 2 ** 20;
const READER_PATIENCE_MS = 60_000;
const READER_POLL_MS = 50;

/** A `choice` is the name of a label, written in the caller's language. A `vat_rate` that is no percentage goes by its name. */
export type ColumnType = CellType | 'choice' | 'vat_rate';

export function cellTypeOf(type: ColumnType): CellType {
  if (type === 'choice') return 'text';
  return type === 'vat_rate' ? 'number' : type;
}

/** Heading, type, and where the value is not the item's field of that name, which field or how to get it. */
export type Column<Item> =
  | readonly [Label & keyof Item, ColumnType]
  | readonly [Label, ColumnType, (keyof Item & string) | ((item: Item, language: Language) => Cell)];

export interface SheetLayout<Item> {
  title: Label;
  columns: readonly Column<Item>[];
}

/** A sheet that is yet to be read. */
export type SheetSource = (snapshot: Snapshot, language: Language) => Sheet;

export function cellOf<Item>(
  language: Language,
  item: Item,
  [name, type, pick = name as keyof Item & string]: Column<Item>,
): Cell {
  const value = typeof pick === 'function' ? pick(item, language) : (item[pick] as Cell);
  if (type === 'vat_rate' && typeof value === 'number') return VAT_NAMES[value] ?? value;
  return type === 'choice' && typeof value === 'string' && isLabel(value) ? label(language, value) : value;
}

/** Without those whose heading or field is a cost that the caller may not see. */
export function visibleColumns<Item>(actor: Actor, columns: readonly Column<Item>[]): Column<Item>[] {
  return columns.filter(
    ([name, , pick]) => maySeeField(actor, name) && (typeof pick !== 'string' || maySeeField(actor, pick)),
  );
}

export function sheetSource<Item>(
  actor: Actor,
  layout: SheetLayout<Item>,
  itemsOf: (snapshot: Snapshot) => AsyncIterable<Item[]> | Iterable<Item[]>,
): SheetSource {
  const columns = visibleColumns(actor, layout.columns);
  async function* batches(snapshot: Snapshot, language: Language): AsyncIterable<Cell[][]> {
    for await (const items of itemsOf(snapshot))
      yield withoutCosts(actor, items).map((item) => columns.map((column) => cellOf(language, item, column)));
  }
  return (snapshot, language) => ({
    title: label(language, layout.title),
    columns: columns.map(([name, type]) => ({
      heading: label(language, name),
      type: cellTypeOf(type),
    })),
    batches: batches(snapshot, language),
  });
}

/** Goes no faster than the reader once much is queued, and stops when the reader has gone or takes nothing. */
export async function* pacedBy<Batch>(
  file: PassThrough,
  batches: AsyncIterable<Batch> | Iterable<Batch>,
): AsyncIterable<Batch> {
  for await (const rows of batches) {
    for (
      let waitedMs = 0;
      !file.destroyed && file.writableLength > MAX_QUEUED_BYTES;
      waitedMs += READER_POLL_MS
    ) {
      if (waitedMs >= READER_PATIENCE_MS) file.destroy(new Error('The download has stalled'));
      await pause(READER_POLL_MS);
    }
    if (file.destroyed) throw new Error('The download has ended');
    yield rows;
  }
}

export interface Workbook {
  /** Without its extension, in letters that any header and file system take. */
  name: string;
  sheets: readonly SheetSource[];
}

/** Writes a workbook that is `file`, or a part of it, no faster than that is read. */
export function writeSheets(
  file: PassThrough,
  sheets: readonly Sheet[],
  send: (bytes: Uint8Array) => void,
): Promise<void> {
  return writeWorkbook(
    sheets.map((sheet) => ({ ...sheet, batches: pacedBy(file, sheet.batches) })),
    send,
  );
}

export function sendWorkbook(
  call: Call,
  open: (snapshot: Snapshot) => Promise<Workbook> | Workbook,
): Promise<PassThrough> {
  return sendDownload(call, async (snapshot) => {
    const { name, sheets } = await open(snapshot);
    const opened = sheets.map((source) => source(snapshot, call.language));
    return {
      name: `${name}.xlsx`,
      type: XLSX_TYPE,
      write: (file) => writeSheets(file, opened, (bytes) => file.write(bytes)),
    };
  });
}

export interface Download {
  name: string;
  /** Its media type. */
  type: string;
  write(file: PassThrough): Promise<void>;
}

/**
 * Sends a file while it is being made, all from one snapshot. `open` reads from it too, and may still refuse, since it
 * comes before the first byte.
 */
export function sendDownload(
  { services, reply, request }: Call,
  open: (snapshot: Snapshot) => Promise<Download>,
): Promise<PassThrough> {
  return new Promise((begin, refuse) => {
    let file: PassThrough | undefined;
    const write = async (snapshot: Snapshot): Promise<void> => {
      const download = await open(snapshot);
      file = new PassThrough();
      asAttachment(reply, download.name, download.type);
      begin(file);
      await download.write(file);
    };
    services.database.snapshot(write).then(
      () => file?.end(),
      (error: Error) => {
        if (!file) return refuse(error);
        if (file.destroyed) return;
        request.log.error({ err: error }, 'export failed');
        file.destroy(error);
      },
    );
  });
}
