import type { Readable } from 'node:stream';
import type { Language } from '../../domain/languages';
import { VAT_NAMES } from '../../domain/totals';
import type { Snapshot } from '../db/types';
import type { Label } from '../../locales';
import { isLabel, label } from '../messages/translate';
import { XLSX_TYPE } from '../sheets/xlsx-parts';
import { type Cell, type CellType, type Sheet, writeWorkbook } from '../sheets/xlsx-writer';
import type { Actor } from './context';
import { maySeeField, withoutCosts } from './costs';
import { type Download, type Outlet, sendDownload } from './download';
import type { Call } from './route';

export const BATCH_SIZE = 200;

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

export interface Workbook extends Pick<Download, 'rows'> {
  /** Without its extension, in letters that any header and file system take. */
  name: string;
  sheets: readonly SheetSource[];
}

/** Writes a workbook that is the download, or with `send` a part of it. */
export function writeSheets(outlet: Outlet, sheets: readonly Sheet[], send = outlet.add): Promise<void> {
  return writeWorkbook(
    sheets.map((sheet) => ({ ...sheet, batches: outlet.paced(sheet.batches) })),
    send,
  );
}

export function sendWorkbook(
  call: Call,
  actor: Actor,
  open: (snapshot: Snapshot) => Promise<Workbook> | Workbook,
): Promise<Readable> {
  return sendDownload(call, actor, async (snapshot) => {
    const { name, sheets, rows } = await open(snapshot);
    const opened = sheets.map((source) => source(snapshot, call.language));
    return { name: `${name}.xlsx`, type: XLSX_TYPE, rows, write: (outlet) => writeSheets(outlet, opened) };
  });
}
