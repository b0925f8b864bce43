import type { Day } from '../../domain/dates';
import type { Flag } from '../db/flag';
import { invalid } from '../messages/refusals';

/** What every entry of one approval or cancellation shares. The caller holds the store's lock. */
export interface Posting {
  store_id: number;
  document_id: number;
  date: Day;
  is_reversal: Flag;
}

/** Past 2^53 a number is no longer exact, and the books would drift unnoticed. */
export function checkExact(...balances: number[]): void {
  if (!balances.every(Number.isSafeInteger)) throw invalid('total', 'balance_too_large');
}
