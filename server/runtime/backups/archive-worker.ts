import { createWriteStream, existsSync } from 'node:fs';
import { chmod, copyFile } from 'node:fs/promises';
import { Writable } from 'node:stream';
import { flawOf } from '../../db/sqlite-check';
import { overwriteDatabase } from '../../db/sqlite-copy';
import { answerCalls } from '../../workers/worker';
import { causeOf } from '../start-up-error';
import { UnfitBackup, type Unfitness } from './unfit';

function demandSound(path: string, shownAs: string): void {
  const flaw = flawOf(path);
  if (flaw) throw new UnfitBackup(shownAs, flaw);
}

const JOBS = {
  /** Encrypts a backup, and then opens what it wrote as a restore would. */
  async seal(backup: string, secretKey: string, passphrase: string, draft: string): Promise<void> {
    const { readArchive, writeArchive } = await import('./archive');
    demandSound(backup, backup);
    const digest = await writeArchive(backup, secretKey, passphrase, draft);
    const read = await readArchive(draft, passphrase, () => new Writable({ write: (_, __, done) => done() }));
    if (read.digest !== digest || read.secretKey !== secretKey) throw new UnfitBackup(draft, 'broken');
  },

  /** Gives the secret key that came with the database. */
  async unseal(file: string, passphrase: string, copy: string): Promise<string> {
    const { readArchive } = await import('./archive');
    const { secretKey } = await readArchive(file, passphrase, () => createWriteStream(copy, { mode: 0o600 }));
    demandSound(copy, file);
    return secretKey;
  },

  /** A database that was set aside by a restore, or copied by hand, has its last writes in the WAL beside it. */
  async copy(file: string, copy: string): Promise<void> {
    for (const suffix of existsSync(`${file}-wal`) ? ['', '-wal'] : ['']) {
      await copyFile(file + suffix, copy + suffix);
      await chmod(copy + suffix, 0o600);
    }
    demandSound(copy, file);
  },

  overwrite: overwriteDatabase,
};

export type Jobs = typeof JOBS;
export type Job = { name: keyof Jobs; inputs: string[] };
/** An error's class and code do not cross to another thread. */
export type Outcome = { output: unknown } | { cause: string; code?: string; unfitness?: Unfitness };

answerCalls(async ({ name, inputs }: Job): Promise<Outcome> => {
  try {
    return { output: await (JOBS[name] as (...given: string[]) => Promise<unknown>)(...inputs) };
  } catch (error) {
    const { code, unfitness } = error as NodeJS.ErrnoException & Partial<UnfitBackup>;
    return { cause: causeOf(error), code, unfitness };
  }
});
