import { distinct } from '../../../../../domain/collections';
import type { Dong } from '../../../../../domain/money';
import type { Basket } from '../basket/basket';

/** More than this is a code or a slip of the hand, and no bundle of notes. */
const MOST_CHANGE = 5_000_000;
const NOTES = [5_000, 10_000, 50_000, 100_000, 200_000, 500_000];
const QUICK_AMOUNTS = 5;

export interface Settlement {
  /** The total, less the refund of an exchange. */
  due: Dong;
  /** The cash that the customer hands over. */
  handed: Dong;
  /** What pays the sale. */
  cash: Dong;
  transfer: Dong;
  credit: Dong;
  change: Dong;
  /** What the payment lacks. */
  short: Dong;
  /** Why it will not do. */
  problem?: 'unreadable' | 'too_much' | 'no_change_on_transfer' | 'short' | 'needs_customer';
}

/** An empty box takes the rest, except on credit. Nothing is left owing unless credit is chosen. */
export function settle(total: Dong, { terms, exchange, agency_id }: Basket): Settlement {
  const { way } = terms;
  const held = exchange?.cash ?? 0;
  const due = Math.max(total - held, 0);
  const typedCash = way === 'banking' ? 0 : terms.cash;
  const typedTransfer = way === 'cash' ? 0 : way === 'banking' ? due : terms.transfer;
  const restAfter = (other: Dong | null): Dong => (way === 'credit' ? 0 : Math.max(due - (other || 0), 0));
  const readable = (typed: Dong): Dong => Math.max(typed || 0, 0);

  const transfer = readable(typedTransfer ?? restAfter(typedCash));
  const handed = readable(typedCash ?? restAfter(transfer));
  const cash = Math.min(held + handed, Math.max(total - transfer, 0));
  const unpaid = Math.max(total - cash - transfer, 0);
  const [credit, short] = way === 'credit' ? [unpaid, 0] : [0, unpaid];
  const change = held + handed - cash;

  function problemOf(): Settlement['problem'] {
    if ([typedCash, typedTransfer].some((typed) => typed !== null && !(typed >= 0))) return 'unreadable';
    if (transfer > due) return 'no_change_on_transfer';
    if (handed - due > MOST_CHANGE) return 'too_much';
    if (short > 0) return 'short';
    return credit > 0 && agency_id === undefined ? 'needs_customer' : undefined;
  }
  return { due, handed, cash, transfer, credit, change, short, problem: problemOf() };
}

/** What a customer is likely to hand over: the amount, rounded up to each note. */
export function quickAmounts(due: Dong): Dong[] {
  const rounded = NOTES.map((note) => Math.ceil(due / note) * note);
  return distinct(rounded.filter((amount) => amount > due))
    .toSorted((a, b) => a - b)
    .slice(-QUICK_AMOUNTS);
}
