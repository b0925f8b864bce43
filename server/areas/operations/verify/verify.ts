import type { Database } from '../../../db/types';
import { type Difference, furtherChecks, LEDGERS, type Scope } from '../../../books';
import { sharingMismatches } from '../../catalogue';
import { checkDocuments } from './documents';
import { checkSummaries } from './summaries';

const DOCUMENTS_AT_ONCE = 100;

/** Every difference in the stores whose id `scope` accepts, on one snapshot and in small steps. */
export function verifyBooks(database: Database, scope: Scope): Promise<Difference[]> {
  return database.snapshot(async ({ db, batches }) => {
    const differences = [await checkSummaries(db, scope), await sharingMismatches(db, scope)];
    for (const { check } of Object.values(LEDGERS)) if (check) differences.push(await check(db, scope));
    for (const check of furtherChecks.parts()) differences.push(await check(db, scope));

    const documents = db
      .selectFrom('documents as d')
      .leftJoin('parties as p', 'p.id', 'd.party_id')
      .selectAll('d')
      .select(['p.kind as party_kind', 'p.is_default as party_is_default'])
      .where(scope('d.store_id'));
    for await (const batch of batches(documents, DOCUMENTS_AT_ONCE))
      differences.push(await checkDocuments(db, batch));
    return differences.flat();
  });
}
