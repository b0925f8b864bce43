import { scale, sumBy } from './arithmetic';
import { groupBy } from './collections';
import type { Day } from './dates';
import type { Stock } from './valuation';

/** Signed like a stock entry. A receipt keeps its value. An issue, or an issue that comes back, takes the average. */
interface BookMove extends Stock {
  date: Day;
  is_receipt: number;
}

export interface Valued<Move> extends BookMove {
  /** None for a correction: what stock sold short, or gone before its freight came, turns out to have cost. */
  move?: Move;
}

const NONE: Stock = { quantity: 0, value: 0 };

export function totalOf(parts: readonly Stock[]): Stock {
  return { quantity: sumBy(parts, (part) => part.quantity), value: sumBy(parts, (part) => part.value) };
}

function worth(quantity: number, average: Stock): number {
  return average.quantity === 0
    ? 0
    : Math.sign(quantity) * Math.max(scale(average.value, Math.abs(quantity), average.quantity), 0);
}

/**
 * One item's moves from its first, oldest first, with each issue at its month's average: opening and receipts
 * together. Without stock to average, it is that of the month's receipts, the last one, or the issues' own.
 */
export function atMonthlyAverage<Move extends BookMove>(moves: readonly Move[]): Valued<Move>[] {
  let [stock, average] = [NONE, NONE];
  return [...groupBy(moves, ({ date }) => date.slice(0, 7)).values()].flatMap((month) => {
    const receipts = totalOf(month.filter((move) => move.is_receipt));
    const issues = totalOf(month.filter((move) => !move.is_receipt));
    const pool = totalOf([stock, receipts]);
    const bases = [stock.quantity >= 0 ? pool : NONE, receipts, average];
    average = bases.find(({ quantity }) => quantity > 0) ?? {
      quantity: Math.abs(issues.quantity),
      value: Math.abs(issues.value),
    };

    let issued = 0;
    const valued = month.map((move): Valued<Move> => {
      const { date, is_receipt, quantity } = move;
      if (is_receipt) return { move, date, is_receipt, quantity, value: move.value };
      const before = worth(issued, average);
      issued += quantity;
      return { move, date, is_receipt, quantity, value: worth(issued, average) - before };
    });
    const value = worth(pool.quantity, average) - pool.value;
    const date = month.at(-1)?.date ?? '';
    if (value !== 0) valued.push({ date, is_receipt: 0, quantity: 0, value });
    stock = totalOf([stock, ...valued]);
    return valued;
  });
}
