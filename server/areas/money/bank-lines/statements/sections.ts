import { sumBy } from '../../../../../domain/arithmetic';
import { readDate } from '../../../../sheets/dates';
import { type SheetRow, textOf } from '../../../../sheets/table';
import { AMOUNT_FIELDS } from './format';
import { type Found, headings } from './header';
import { accountIn, isSummary, moneyIn } from './remarks';

/** The part of a sheet that is about one account. */
export interface Section {
  account: string | undefined;
  /** Above the header. */
  title: SheetRow[];
  /** What has to be read as transfers. A row that may be one is here, so that it is refused and not lost. */
  transfers: SheetRow[];
  /** Totals, balances and footnotes. */
  others: SheetRow[];
}

export function columnOf({ columns }: Found, name: string): number | undefined {
  return columns.find(({ field }) => field === name)?.index;
}

export function sectionsOf(found: Found): Section[] {
  const { title, header, rows } = found.body;
  const amounts = AMOUNT_FIELDS.flatMap((name) => columnOf(found, name) ?? []);
  const [date = 0, note = 0] = [columnOf(found, 'date'), columnOf(found, 'note')];
  const isDated = ({ cells, merged }: SheetRow): boolean =>
    readDate(textOf(cells[date] ?? merged?.[date])) !== null;
  const hasMoney = ({ cells }: SheetRow): boolean => amounts.some((index) => moneyIn(cells[index]));
  const isHeader = (row: SheetRow): boolean =>
    amounts.every((index) => row.cells[index] === header?.cells[index]) && headings.rate(row) > 0;

  let section: Section = { account: title.map(accountIn).find(Boolean), title, transfers: [], others: [] };
  const sections = [section];
  /** The rows since the last transfer. */
  let between: SheetRow[] = [];
  let isPastSummary = false;

  const addsUp = ({ cells }: SheetRow): boolean =>
    section.transfers.length > 1 &&
    amounts.every(
      (index) =>
        (moneyIn(cells[index]) ?? 0) === sumBy(section.transfers, (row) => moneyIn(row.cells[index]) ?? 0),
    );

  function isTransfer(row: SheetRow): boolean {
    if (!hasMoney(row))
      return isDated(row) && row.cells[note] !== undefined && !isSummary(row) && !accountIn(row);
    // A total may name its days in the column of dates, where no payer writes.
    if (isDated(row)) return !isSummary({ ...row, cells: [row.cells[date] ?? row.merged?.[date]] });
    if (isSummary(row) || accountIn(row)) return false;
    return !isPastSummary && !(row === rows.at(-1) && addsUp(row));
  }

  for (const row of rows) {
    if (isTransfer(row)) {
      section.transfers.push(row);
      for (const other of between) section.others.push(other);
      [between, isPastSummary] = [[], false];
    } else if (isHeader(row)) {
      const start = between.findIndex((above) => ![undefined, section.account].includes(accountIn(above)));
      if (start < 0) continue;
      const next = between.slice(start);
      section.others = section.others.concat(between.slice(0, start));
      section = { account: next.map(accountIn)[0], title: next, transfers: [], others: [] };
      sections.push(section);
      [between, isPastSummary] = [[], false];
    } else {
      between.push(row);
      isPastSummary ||= section.transfers.length > 0 && isSummary(row);
    }
  }
  section.others = section.others.concat(between);
  return sections;
}
