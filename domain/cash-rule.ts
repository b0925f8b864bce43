import type { Dong } from './money';

// How each purchase from one supplier was paid, which decides whether it has the proof that tax asks for.

/** A `reduction` is a return or a rebate. `cash` stands for whatever settles a debt and leaves no bank's record. */
export type DebtRole = 'charge' | 'refund' | 'reduction' | 'cash' | 'transfer';

export interface DebtMove {
  document_id: number;
  role: DebtRole;
  /** Above 0, whichever way it moves the debt. */
  amount: Dong;
  /** The charge that a payment names. */
  settles_id: number | null;
}

export interface Paid {
  in_cash: Dong;
  unpaid: Dong;
}

type Open = DebtMove & { left: Dong; in_cash: Dong };

function settle(owed: Open, by: Open): void {
  const part = Math.min(owed.left, by.left);
  owed.left -= part;
  by.left -= part;
  if (by.role === 'cash') owed.in_cash += part;
}

/** Each move of the role `undoing` takes from those that came before it, the newest first. */
function undo(moves: readonly Open[], undoing: DebtRole, isUndone: (move: Open) => boolean): void {
  const earlier: Open[] = [];
  for (const move of moves) {
    if (isUndone(move)) earlier.push(move);
    if (move.role !== undoing) continue;
    for (let last = earlier.at(-1); last && move.left > 0; last = earlier.at(-1)) {
      settle(last, move);
      if (last.left === 0) earlier.pop();
    }
  }
}

const isCredit = ({ role }: Open): boolean => role !== 'charge' && role !== 'refund';

/**
 * Takes a supplier's standing moves, oldest first, and answers by the charge's document. A reduction lowers the
 * newest charges before it. A payment then goes to the charge that it names, and what is not refunded to the oldest.
 */
export function howPaid(standing: readonly DebtMove[]): Map<number, Paid> {
  const moves = standing.map((move): Open => ({ ...move, left: move.amount, in_cash: 0 }));
  const charges = new Map(
    moves.filter(({ role }) => role === 'charge').map((move) => [move.document_id, move]),
  );
  undo(moves, 'reduction', ({ role }) => role === 'charge');
  for (const move of moves) {
    const named = charges.get(move.settles_id ?? 0);
    if (named) settle(named, move);
  }
  undo(moves, 'refund', isCredit);

  const credits = moves.filter(isCredit).toReversed();
  for (const owed of moves.filter((move) => !isCredit(move))) {
    for (let oldest = credits.at(-1); oldest && owed.left > 0; oldest = credits.at(-1)) {
      settle(owed, oldest);
      if (oldest.left === 0) credits.pop();
    }
  }
  return new Map([...charges].map(([id, { in_cash, left }]) => [id, { in_cash, unpaid: left }]));
}
