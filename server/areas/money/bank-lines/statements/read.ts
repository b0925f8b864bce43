import { createHash } from 'node:crypto';
import { distinct } from '../../../../../domain/collections';
import type { Day } from '../../../../../domain/dates';
import { LIMITS } from '../../../../../domain/limits';
import { formatMoney } from '../../../../../domain/money';
import { type Fault, fault, type Faulty, refusingUnreadable, TOO_MANY_ROWS } from '../../../../intake/faults';
import { wordKey } from '../../../../intake/fields';
import {
  type Layout,
  layoutOf,
  noSheet,
  openSheets,
  type SheetRequest,
  unusedSheets,
} from '../../../../intake/layout';
import { note, type Note, type Notes, sharedNote, shortened } from '../../../../intake/notes';
import { checkShape } from '../../../../intake/shape';
import { rowReader } from '../../../../intake/values';
import type { DateOrder } from '../../../../sheets/dates';
import type { Table } from '../../../../sheets/table';
import { reconciled, type Step } from './balances';
import { statementFormat, type StatementRow } from './format';
import { columnFaults, findColumns, type Found, headings, type KnownLayout, vocabulary } from './header';
import { accountIn, foreignCurrencyIn, isSameAccount } from './remarks';
import { type Section, sectionsOf } from './sections';
import { transfersOf } from './transfers';

export interface StatementRequest extends SheetRequest {
  date_order?: DateOrder;
  /** The fund's, if it has one. */
  account_number: string | null;
  known?: KnownLayout;
  today: Day;
}

export interface Statement {
  steps: Step[];
  /** As the file names it. */
  account_number?: string;
  /** The same for files whose columns mean the same. */
  source: string;
  known: KnownLayout;
  warnings: Note[];
}

export type Reading = Faulty<Layout> | ({ layout: Layout } & ({ problems: Note[] } | Statement));

/** Of the parts that name an account, the fund's own. A fund without a number takes a file of one account. */
function ownParts<Part>(
  parts: Part[],
  accountOf: (part: Part) => string | undefined,
  own: string | null,
): Part[] | Fault {
  const accounts = distinct(parts.flatMap((part) => accountOf(part) ?? []));
  const found = shortened(accounts.join(', '));
  if (own === null)
    return accounts.length > 1 ? fault('file', 'statement_of_several', 'file', { found }) : parts;
  if (accounts.length > 0 && !accounts.some((account) => isSameAccount(account, own)))
    return fault('file', 'statement_of_other_account', 'file', { found, own });
  return parts.filter((part) => isSameAccount(accountOf(part) ?? own, own));
}

function joined(sections: readonly Section[]): Section {
  return {
    account: sections[0]?.account,
    title: sections.flatMap(({ title }) => title),
    transfers: sections.flatMap(({ transfers }) => transfers),
    others: sections.flatMap(({ others }) => others),
  };
}

function sourceOf({ columns }: Found): string {
  const meanings = columns.flatMap(({ field, heading }) => (field ? `${field}:${wordKey(heading)}` : []));
  return createHash('sha256').update(meanings.toSorted().join()).digest('hex').slice(0, 16);
}

function readSection(table: Table, found: Found, request: StatementRequest): Statement | Notes | Fault {
  const { body, columns } = found;
  const sections = ownParts(sectionsOf(found), ({ account }) => account, request.account_number);
  if (!Array.isArray(sections)) return sections;
  const section = joined(sections);
  const currency = section.title.map(foreignCurrencyIn).find(Boolean);
  if (currency) return fault('file', 'statement_not_in_dong', 'file', { currency });
  if (section.transfers.length === 0) return fault('file', 'file_is_empty');

  const notes: Notes = { problems: [], warnings: [] };
  const { separator } = table;
  // A quote that is never closed swallows the rows under it.
  const shaped = [...section.transfers, ...section.others.filter((row) => row.hasBrokenQuotes)];
  if (separator)
    checkShape({ header: body.header, rows: shaped, separator }, columns, statementFormat, notes);
  const read = rowReader(section.transfers, columns, vocabulary);
  const all: StatementRow[] = section.transfers.map((row) => read(row, notes));
  const rows = ownParts(all, (row) => row.account_number, request.account_number);
  if (!Array.isArray(rows)) return rows;
  const transfers = transfersOf(rows, request, notes.problems);
  if (!Array.isArray(transfers)) return transfers;
  if (notes.problems.length > 0) return notes;

  const steps = reconciled(transfers, section, found);
  if (!Array.isArray(steps)) return steps;
  const huge = steps.find(({ principal, fee }) => Math.abs(principal + fee) >= LIMITS.money);
  if (huge)
    return {
      ...notes,
      problems: [note(huge.row, 'max_value', 'value', { max: formatMoney(LIMITS.money - 1) })],
    };
  const movesMoney = ({ principal, fee }: Step): boolean => principal + fee !== 0;
  const empty = steps.filter((step) => !movesMoney(step)).map(({ row }) => row);
  const warnings = [...sharedNote(empty, 'rows_skipped'), ...notes.warnings];
  const account_number = section.account ?? rows[0]?.account_number;
  return {
    steps: steps.filter(movesMoney),
    account_number,
    source: sourceOf(found),
    known: found.layout,
    warnings,
  };
}

/** Everything that can be known from the file alone. */
export const readStatement = refusingUnreadable(async (request: StatementRequest): Promise<Reading> => {
  const { account_number: own } = request;
  const sheets = await openSheets(request, headings);
  const tried = sheets.candidates
    .filter(({ rating }, at) => at === 0 || rating > 1)
    .map((candidate) => ({ ...candidate, found: findColumns(candidate.table, request, request.known) }));
  // A workbook may have a sheet for each account.
  const mayBeOwn = tried.filter(({ found }) => {
    const account = found.body.title.map(accountIn).find(Boolean);
    return !own || !account || isSameAccount(account, own);
  });
  const chosen = mayBeOwn[0] ?? tried[0];
  if (!chosen) return noSheet(request);

  const { table, found } = chosen;
  if (found.body.isCutShort) return TOO_MANY_ROWS;
  const layout = layoutOf(sheets, table, found.body, found.columns);
  const faults = found.body.rows.length === 0 ? [fault('file', 'file_is_empty')] : columnFaults(found);
  if (faults.length > 0) return { faults, layout };
  const read = readSection(table, found, request);
  if ('blamed' in read) return { faults: [read], layout };
  if ('problems' in read) return { problems: read.problems, layout };
  if (read.steps.length > LIMITS.importRows) return TOO_MANY_ROWS;
  return { ...read, layout, warnings: [...unusedSheets(mayBeOwn.slice(1)), ...read.warnings] };
});
