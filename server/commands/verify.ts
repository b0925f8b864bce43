import { randomUUID } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Database } from '../db/types';
import { stageBackup } from '../runtime/backups/candidate';
import { readSettings } from '../runtime/settings';
import { StartUpError } from '../runtime/start-up-error';
import { withExistingStorage } from '../runtime/storage';
import type { Invocation } from './command';
import { inPlaces, printDifferences } from './differences';
import { candidateOf } from './passphrase';

async function demandAgreement(database: Database): Promise<void> {
  const differences = await printDifferences(database);
  if (differences > 0) throw new StartUpError(`The books disagree ${inPlaces(differences)}.`);
}

async function verifyBackup(invocation: Invocation): Promise<void> {
  const folder = join(tmpdir(), `sokho-verify-${randomUUID()}`);
  await stageBackup(candidateOf(invocation), folder, demandAgreement).finally(() =>
    rm(folder, { recursive: true, force: true }),
  );
}

export async function verify(invocation: Invocation): Promise<void> {
  await (invocation.argument
    ? verifyBackup(invocation)
    : withExistingStorage(readSettings(invocation.env), demandAgreement));
  console.log('The books agree.');
}
