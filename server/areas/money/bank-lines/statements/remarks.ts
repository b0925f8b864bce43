import type { Dong } from '../../../../../domain/money';
import { foldText } from '../../../../../domain/text';
import { habitsOf, readNumber } from '../../../../sheets/numbers';
import { type SheetCell, type SheetRow, textOf } from '../../../../sheets/table';

// What a statement says around its transfers: its account, its balances and its totals.

const MAX_LENGTH = 300;
const BETWEEN = "(?:[\\s:|/().#'-]|so|account|acct|no|number|thanh toan|a/c|currency|te)*";
const ACCOUNT = new RegExp(
  `(?<!du )\\b(?:tai khoan|stk|so tk|account|a/c)${BETWEEN}(?![\\d.,]+e\\+|\\d\\d[-.]\\d\\d[-.]20\\d\\d(?![-.]?\\d))([\\dx*]+(?:[ .,-][\\dx*]+)*)`,
);
const CURRENCY = new RegExp(`(?:loai tien|tien te|currency)${BETWEEN}(usd|eur|jpy|cny|gbp|aud|sgd|krw)\\b`);
const MIN_ACCOUNT_LENGTH = 6;
const BALANCES = {
  opening: /so du (dau(?! ngay)|ky truoc)|(opening|beginning) balance/,
  closing: /so du cuoi(?! ngay)|(closing|ending) balance/,
};
const SUMMARY = /^(tong|cong|total|sub ?total|so du|so luong|(opening|beginning|closing|ending) balance)\b/;
const TOTAL = /^(tong( so| tien| cong)?|(tong |cong )(so )?phat sinh|total)\s*(:|[/(]?\s*total.*)?$/;

const NO_HABITS = habitsOf([], 'whole');

export function moneyIn(cell: SheetCell | undefined): Dong | undefined {
  if (typeof cell === 'number') return cell;
  const reading = readNumber(textOf(cell), 'whole', NO_HABITS, NO_HABITS);
  return reading && 'value' in reading ? reading.value : undefined;
}

function wordsOf({ cells }: SheetRow): string[] {
  return Array.from(cells, (cell) => foldText(textOf(cell).slice(0, MAX_LENGTH)));
}

export function accountIn(row: SheetRow): string | undefined {
  const written = ACCOUNT.exec(wordsOf(row).join('|'))?.[1] ?? '';
  const number = written.replace(/[.,]00?$/, '').replace(/[^\dx*]/g, '');
  return number.length >= MIN_ACCOUNT_LENGTH ? number : undefined;
}

/** Excel drops leading zeros, and some banks hide the middle of a number. */
export function isSameAccount(written: string, own: string): boolean {
  const bare = (number: string): string => number.toLowerCase().replace(/[^\da-z*]/g, '');
  const pattern = bare(written).replace(/[x*]+/g, '.*').replace(/^0+/, '');
  const [start = '', ...rest] = pattern.split('.*');
  const number = bare(own).replace(/^0+/, '');
  return rest.length === 0
    ? number === start
    : number.startsWith(start) && number.endsWith(rest.at(-1) ?? '');
}

export function foreignCurrencyIn(row: SheetRow): string | undefined {
  return CURRENCY.exec(wordsOf(row).join('|'))?.[1]?.toUpperCase();
}

export function isSummary(row: SheetRow): boolean {
  return wordsOf(row).some((words) => SUMMARY.test(words));
}

export function isTotal(row: SheetRow): boolean {
  return wordsOf(row).some((words) => TOTAL.test(words));
}

/** The figure follows its label, in the same cell or a later one, unless the row has it in the column of balances. */
export function balanceIn(row: SheetRow, which: keyof typeof BALANCES, column?: number): Dong | undefined {
  const words = wordsOf(row);
  const at = words.findIndex((text) => BALANCES[which].test(text));
  if (at < 0) return undefined;
  const label = words[at] ?? '';
  const afterLabel = label.slice(label.search(BALANCES[which])).replace(/\d+[/-]\d+[/-]\d+/g, '');
  const other = BALANCES[which === 'opening' ? 'closing' : 'opening'];
  const end = words.findIndex((text, index) => index > at && other.test(text));
  const inColumn = column !== undefined && !words.some((text) => other.test(text));
  return [
    inColumn ? row.cells[column] : undefined,
    /-?\d([\d., ]*\d)?/.exec(afterLabel)?.[0],
    ...row.cells.slice(at + 1, end < 0 ? undefined : end),
  ]
    .map(moneyIn)
    .find((figure) => figure !== undefined);
}
