import { LIMITS } from '../../../../../domain/limits';
import { chunked } from '../../../../db/rows';
import { type Column, columnsOf, type Headings, headingsOf, type Mapping } from '../../../../intake/columns';
import {
  encodingFaults,
  fault,
  type Faulty,
  mappingFaults,
  refusingUnreadable,
  TOO_MANY_ROWS,
} from '../../../../intake/faults';
import {
  bodyOf,
  type Layout,
  layoutOf,
  noSheet,
  openSheets,
  type SheetRequest,
  unusedSheets,
} from '../../../../intake/layout';
import { type Note, note, type Notes, sharedNote, shortened } from '../../../../intake/notes';
import { checkShape } from '../../../../intake/shape';
import { rowReader } from '../../../../intake/values';
import { type SheetRow, textBudget } from '../../../../sheets/table';
import { branchesByColumn, branchesByRow } from '../reading/branches';
import { findExtraRows } from '../reading/extra-rows';
import type { ImportFormat } from '../reading/format';
import { ofHiddenRows, ofOtherBranches } from '../reading/left-out';
import { smallMoneyWarnings } from '../reading/small-money';
import type { LeftOut } from '../totals';
import { FORMATS } from './formats';

export interface ReadRequest extends SheetRequest {
  subject: keyof typeof FORMATS;
  branch?: string;
  hidden_rows?: boolean;
}

export interface BranchedLayout extends Layout {
  hidden_row_count: number;
  branches: string[];
  branch: string | null;
}

export type ReadResult =
  | Faulty<BranchedLayout>
  /** Each batch is JSON, so that the main thread can take them in one at a time. */
  | (Notes & { layout: BranchedLayout; left_out: LeftOut[]; batches: Buffer[] });

function unusedColumns(
  columns: readonly Column[],
  headings: Headings,
  { mapping, branch }: { mapping: Mapping; branch: string | null },
): Note[] {
  const names = columns
    .filter(({ field, samples, index }) => !field && samples.length > 0 && mapping[index] === undefined)
    .filter((column) => (column.branch ?? branch) === branch && !headings.isIgnored(column.heading, columns))
    .map(({ letter, heading }) => (heading ? `${letter} (${shortened(heading)})` : letter));
  return names.length > 0 ? [note(null, 'columns_unused', undefined, { columns: names.join(', ') })] : [];
}

/** Merged cells and variants repeat texts, so the batches have a limit of their own. */
function readRows(
  rows: readonly SheetRow[],
  read: (row: SheetRow) => { row: number },
  isLeftOut: (row: SheetRow) => boolean,
): { batches: Buffer[]; hidden: { row: number }[] } {
  // Twice the cells' own, for the names of the fields.
  const spend = textBudget(2 * LIMITS.sheetCharacters);
  const hidden: { row: number }[] = [];
  const batches = chunked(rows).map((batch) => {
    const kept: typeof hidden = [];
    for (const row of batch) (isLeftOut(row) ? hidden : kept).push(read(row));
    return Buffer.from(spend(JSON.stringify(kept)));
  });
  return { batches, hidden };
}

async function readTables(request: ReadRequest): Promise<ReadResult> {
  const { subject, mapping = {} } = request;
  const format: ImportFormat = FORMATS[subject];
  const headings = headingsOf(format);
  const vocabulary = { format, headings };
  const sheets = await openSheets(request, headings);
  const table = sheets.candidates[0]?.table;
  if (!table) return noSheet(request);

  const body = bodyOf(table, headings, request.header_row);
  const { header } = body;
  const byColumn = branchesByColumn(columnsOf(header, body.rows), vocabulary, request);
  const { columns } = byColumn;
  const extra = findExtraRows(body, columns, format);
  const rows = body.rows.filter((row) => !extra.has(row));
  if (body.isCutShort || rows.length > LIMITS.importRows) return TOO_MANY_ROWS;

  const branches = (!byColumn.chosen && branchesByRow(rows, columns, vocabulary, request.branch)) || byColumn;
  const layout: BranchedLayout = {
    ...layoutOf(sheets, table, { ...body, rows }, columns),
    hidden_row_count: rows.filter(({ isHidden }) => isHidden).length,
    branches: branches.names,
    branch: branches.chosen,
  };
  if (rows.length === 0) return { faults: [fault('file', 'file_is_empty')], layout };
  const { separator } = table;
  const faults = [
    ...encodingFaults(columns, mapping),
    ...mappingFaults(columns, format),
    ...(branches.chosen && !branches.names.includes(branches.chosen)
      ? [fault('branch', 'unknown_choice', 'branch')]
      : []),
  ];
  if (faults.length > 0) return { faults, layout };

  const notes: Notes = { problems: [], warnings: [] };
  if (separator) checkShape({ header, rows, separator }, columns, format, notes);
  const isLeftOut = ({ isHidden = false }: SheetRow): boolean => isHidden && !request.hidden_rows;
  const [read, complete] = [
    rowReader(rows, columns, vocabulary),
    format.completer?.() ?? ((row: { row: number }) => row),
  ];
  const own = branches.split(rows);
  const { batches, hidden } = readRows(
    own.rows,
    (row) => complete(read(row, isLeftOut(row) ? undefined : notes)),
    isLeftOut,
  );

  const omissions = [ofHiddenRows(hidden, format), ofOtherBranches(own.left_out)];
  const warnings = [
    unusedSheets(sheets.candidates.slice(1)),
    unusedColumns(columns, headings, { mapping, branch: byColumn.chosen }),
    smallMoneyWarnings(rows, columns, format),
    sharedNote(
      [...extra].map(({ number }) => number),
      'rows_skipped',
    ),
    omissions.flatMap((omission) => omission.warnings),
    notes.warnings,
  ].flat();
  const left_out = omissions.flatMap((omission) => omission.left_out);
  return { problems: notes.problems, warnings, left_out, layout, batches };
}

/** Everything that can be known from the file alone. */
export const readFile = refusingUnreadable(readTables);
