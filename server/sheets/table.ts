/** Clean text, a number that the file stores as one, or what Excel shows for a formula that has no value. */
export type SheetCell = string | number | { broken: string };

/** A row that holds something. */
export interface SheetRow {
  /** As Excel shows it. */
  number: number;
  cells: (SheetCell | undefined)[];
  /** What Excel shows in the cells that are merged with one above. */
  merged?: (SheetCell | undefined)[];
  hasBrokenQuotes?: boolean;
}

export interface Table {
  name: string;
  isHidden: boolean;
  /** A CSV, where a stray separator shifts the rest of its row. */
  isDelimited: boolean;
  /** The first `limit` rows. */
  rows(limit: number): Promise<SheetRow[]>;
}

/** Columns beyond this are not read. */
export const MAX_COLUMNS = 256;

export type FileFault =
  'file_is_old_xls' | 'file_is_protected' | 'file_is_damaged' | 'file_is_no_sheet' | 'file_unpacks_too_large';

export class UnreadableFile extends Error {
  readonly fault: FileFault;

  constructor(fault: FileFault, options?: ErrorOptions) {
    super(fault, options);
    this.fault = fault;
  }
}

export function textOf(cell: SheetCell | undefined): string {
  return typeof cell === 'object' ? cell.broken : String(cell ?? '');
}

export function columnName(index: number): string {
  return (index >= 26 ? columnName(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26));
}
