import { randomUUID } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Database } from '../db/types';
import { readSettings } from '../runtime/settings';
import { StartUpError } from '../runtime/start-up-error';
import { withExistingStorage } from '../runtime/storage';
import type { Invocation } from './command';
import { inPlaces, printDifferences } from './differences';

async function demandAgreement(database: Database): Promise<void> {
  const differences = await printDifferences(database);
  if (differences > 0) throw new StartUpError(`The books disagree ${inPlaces(differences)}.`);
}

async function verifyBackup(file: string): Promise<void> {
  const { stageBackup } = await import('./candidate');
  const folder = join(tmpdir(), `sokho-verify-${randomUUID()}`);
  await stageBackup(file, folder, demandAgreement).finally(() =>
    rm(folder, { recursive: true, force: true }),
  );
}

export async function verify({ env, argument }: Invocation): Promise<void> {
  await (argument
    ? verifyBackup(resolve(argument))
    : withExistingStorage(readSettings(env), demandAgreement));
  console.log('The books agree.');
}
