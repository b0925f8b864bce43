import { ALWAYS } from '../db/expressions';
import type { Database } from '../db/types';
import { verifyBooks } from '../areas';
import { describeDifference } from '../books';

const ON_TERMINAL = (percent: number): void =>
  void process.stderr.write(percent < 100 ? `\r${percent}%` : '\r    \r');

/** Prints each difference in the books of every store, and gives their number. */
export async function printDifferences(database: Database): Promise<number> {
  const differences = await verifyBooks(
    database,
    () => ALWAYS,
    process.stderr.isTTY ? ON_TERMINAL : undefined,
  );
  const stores = await database.reader.selectFrom('stores').select(['id', 'name']).execute();
  const names = new Map(stores.map(({ id, name }) => [id, name]));
  for (const found of differences)
    console.log(`${names.get(found.store_id)}, ${describeDifference('en', found)}`);
  return differences.length;
}

export function inPlaces(count: number): string {
  return count === 1 ? 'in 1 place' : `in ${count} places`;
}
