import { sumOf } from '../../../db/expressions';
import type { Database, Db, Snapshot } from '../../../db/types';
import { withRoomyHeap } from '../../../runtime/heap';
import { type Difference, furtherChecks, LEDGERS, type Scope } from '../../../books';
import { sharingMismatches } from '../../catalogue';
import { batchesOf } from './batches';
import { checkDocuments } from './documents';
import { summaryChecks } from './summaries';

/** From this many documents on, a second connection is worth its start. */
const MANY_DOCUMENTS = 20_000;

async function tableChecks(db: Db, scope: Scope): Promise<((db: Db) => Promise<Difference[]>)[]> {
  const others = [
    sharingMismatches,
    ...Object.values(LEDGERS).flatMap(({ check }) => check ?? []),
    ...furtherChecks.parts(),
  ];
  return [...(await summaryChecks(db, scope)), ...others.map((check) => (own: Db) => check(own, scope))];
}

/**
 * Every difference in the stores whose id `scope` accepts. What a check compares is from one snapshot. `onProgress`
 * hears the percent that is done after each step, and stops the work by throwing.
 */
export async function verifyBooks(
  database: Database,
  scope: Scope,
  onProgress?: (percent: number) => void,
): Promise<Difference[]> {
  const tallies = database.reader.selectFrom('document_tallies').where(scope('store_id'));
  const { count } = await tallies.select(sumOf('row_count').as('count')).executeTakeFirstOrThrow();
  const checks = await tableChecks(database.reader, scope);
  const [inTables, inDocuments]: [Difference[][], Difference[][]] = [[], []];
  let done = 0;
  // The tables count for half, and the documents for the other.
  const advance = (share: number): void => onProgress?.(Math.min(Math.floor((done += share * 50)), 99));

  const waiting = [...checks.entries()];
  async function verifyTables({ db }: Snapshot): Promise<void> {
    for (let next = waiting.shift(); next; next = waiting.shift()) {
      inTables[next[0]] = await next[1](db);
      advance(1 / checks.length);
    }
  }
  async function verifyAll(snapshot: Snapshot): Promise<void> {
    for await (const batch of batchesOf(snapshot, scope)) {
      inDocuments.push(await checkDocuments(snapshot.db, batch));
      advance(batch.documents.length / Math.max(count, 1));
    }
    await verifyTables(snapshot);
  }

  if (count < MANY_DOCUMENTS) await database.snapshot(verifyAll);
  else
    await withRoomyHeap(() => Promise.all([database.snapshot(verifyAll), database.snapshot(verifyTables)]));
  onProgress?.(100);
  return [...inTables, ...inDocuments].flat();
}
