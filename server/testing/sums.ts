import type { Database } from '../db/types';
import { sumLedgers } from '../ledgers/sums';

/** The minute's job, however few entries wait. */
export function sumNow({ database }: { database: Database }, size = 1_000): Promise<void> {
  return sumLedgers(database, { behind: 1, size });
}
