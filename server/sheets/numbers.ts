import { distinct } from '../../domain/collections';
import { type SheetRow, textOf } from './table';

// `1.500` is 1,500 to a Vietnamese computer and 1.5 to an English one. The numbers around it tell which.

type Mark = '.' | ',';
type Role = 'groups' | 'decimal';

/** `whole` is money that has no decimals. A `cost` may have them. */
export type NumberKind = 'whole' | 'cost' | 'quantity';

/** The roles in which some numbers use each mark beyond doubt. */
export type Habits = Record<Mark, Set<Role>>;

interface TwoWays extends Record<Role, number> {
  mark: Mark;
}

type Written = TwoWays | ({ value: number } & Partial<Record<Role, Mark>>);

const MAX_LENGTH = 100;
const CURRENCY = /^(vn[dđ]|[đ₫])\s*|\s*(vn[dđ]|đồng|dong|[dđ₫])$/i;
const OTHER = { '.': ',', ',': '.' } as const;
const SPELLINGS = (['.', ','] as const).map((decimal) => ({
  decimal,
  groups: OTHER[decimal],
  pattern: new RegExp(
    `^(?=.*\\d)(\\d*|[1-9]\\d{0,2}([${OTHER[decimal]}\\s'’])\\d{3}(?:\\2\\d{3})*)(?:[${decimal}](\\d*))?$`,
  ),
}));

function splitSign(text: string): [sign: number, rest: string] {
  const rest = /^[-−–]\s*(.*)$|^\((.*)\)$|^(.*\d)-$/.exec(text)?.slice(1).join('');
  return rest === undefined ? [1, text.replace(/^\+/, '')] : [-1, rest];
}

/** Only with all its digits: Excel saves 123456789012 as 1.23457E+11. Java's 1.15E7, with no plus, is exact. */
function readScientific(text: string): Written | null {
  const [, fraction = '', exponent] = /^-?\d(?:[.,](\d+))?E([+-]?\d+)$/i.exec(text) ?? [];
  const isExact = fraction.length >= Number(exponent) || /^-?\d\.\d+E\d+$/.test(text);
  return isExact ? { value: Number(text.replace(',', '.')) } : null;
}

function readWritten(written: string, kind: NumberKind): Written | null {
  if (written.length > MAX_LENGTH) return null;
  if (/^\d+$/.test(written)) return { value: Number(written) };
  const text = written.replace(/[\uff01-\uff5e]/g, (fullWidth) => fullWidth.normalize('NFKC'));
  // Excel's accounting format shows 0 as a dash.
  if (/^[-−–]$/.test(text.replace(CURRENCY, ''))) return { value: 0 };
  const withoutCurrency = (part: string): string => (kind === 'quantity' ? part : part.replace(CURRENCY, ''));
  const [sign, unsigned] = splitSign(withoutCurrency(text));
  const digits = withoutCurrency(unsigned);

  const readings = SPELLINGS.flatMap(({ decimal, groups, pattern }) => {
    const [match, whole = '', separator, fraction] = pattern.exec(digits) ?? [];
    if (match === undefined) return [];
    return {
      value: sign * Number(`0${whole.replace(/\D/g, '')}.${fraction ?? ''}`) + 0,
      groups: separator === groups ? groups : undefined,
      decimal: fraction ? decimal : undefined,
    };
  });
  const grouped = readings.find((reading) => reading.groups);
  const fractional = readings.find((reading) => reading.decimal);
  if (!grouped?.groups || !fractional || grouped === fractional) return readings[0] ?? readScientific(text);
  // Nobody writes thousandths of a đồng with its sign.
  if (CURRENCY.test(text) || CURRENCY.test(unsigned)) return grouped;
  return { mark: grouped.groups, groups: grouped.value, decimal: fractional.value };
}

function noHabits(): Habits {
  return { '.': new Set(), ',': new Set() };
}

/** In whole money `32.000` is thousands, unless its column writes decimals with that very mark. */
function roleInWholeMoney(mark: Mark, column: Habits): Role {
  return column[mark].has('decimal') && !column[mark].has('groups') ? 'decimal' : 'groups';
}

export function habitsOf(texts: readonly string[], kind: NumberKind): Habits {
  const habits = noHabits();
  const doubtful = new Set<Mark>();
  for (const text of texts) {
    const written = readWritten(text, kind);
    if (!written) continue;
    if ('mark' in written) doubtful.add(written.mark);
    else
      for (const role of ['groups', 'decimal'] as const) if (written[role]) habits[written[role]].add(role);
  }
  if (kind === 'whole') for (const mark of doubtful) habits[mark].add(roleInWholeMoney(mark, habits));
  return habits;
}

export function jointHabits(columns: readonly Habits[]): Habits {
  const joint = (mark: Mark): Set<Role> => new Set(columns.flatMap((column) => Array.from(column[mark])));
  return { '.': joint('.'), ',': joint(',') };
}

/** A mark's role, shown by itself or by the other mark having the opposite one. Both, where they disagree. */
function rolesOf(mark: Mark, habits: Habits): Role[] {
  const opposite = [...habits[OTHER[mark]]].map((role): Role => (role === 'groups' ? 'decimal' : 'groups'));
  return distinct([...habits[mark], ...opposite]);
}

interface Reading {
  value: number;
  /** Set where the text alone could have meant either. */
  settledAs?: Role;
}

/** The number, both of its meanings where neither column nor file settles it, or null for no number. */
export function readNumber(
  text: string,
  kind: NumberKind,
  column: Habits,
  file: Habits,
): Reading | TwoWays | null {
  const written = readWritten(text, kind);
  if (!written || !('mark' in written)) return written;
  const roles =
    kind === 'whole'
      ? [roleInWholeMoney(written.mark, column)]
      : [column, file].map((habits) => rolesOf(written.mark, habits)).find((found) => found.length > 0);
  const [role, rival] = roles ?? [];
  return role && !rival ? { value: written[role], settledAs: role } : written;
}

/** A column's numbers at a glance, for judging the file's shape. A cell that holds none counts as 0. */
export function likelyNumbers(rows: readonly SheetRow[], index: number): number[] {
  const cells = rows.map((row) => row.cells[index] ?? 0);
  const habits = habitsOf(
    cells.filter((cell) => typeof cell === 'string'),
    'cost',
  );
  return cells.map((cell) => {
    const reading =
      typeof cell === 'number' ? { value: cell } : readNumber(textOf(cell), 'cost', habits, habits);
    return reading && 'mark' in reading ? reading.groups : (reading?.value ?? 0);
  });
}
