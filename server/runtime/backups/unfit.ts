import type { Flaw } from '../../db/sqlite-check';
import { StartUpError } from '../start-up-error';

/** An encrypted file that was cut short cannot be told from a damaged one: both are `broken`. */
export type Unfitness = Flaw | 'broken' | 'no_passphrase' | 'wrong_passphrase' | 'newer';

const WORDS: Record<Unfitness, string> = {
  not_a_database: 'is not a SQLite database or an encrypted backup: give a file that Sokho made',
  truncated: 'is cut short: copy or download it again',
  corrupt: 'is damaged: use another backup',
  foreign: "is another program's file, not Sokho's",
  broken: 'is damaged or cut short: copy it again, or use another backup',
  no_passphrase: 'is encrypted: set BACKUP_PASSPHRASE, or run this in a terminal to be asked',
  wrong_passphrase: 'does not open with this passphrase: give the one that was in use when it was made',
  newer: 'was written by a newer Sokho: upgrade the program first',
};

/** A file that cannot be restored. */
export class UnfitBackup extends StartUpError {
  readonly unfitness: Unfitness;

  constructor(file: string, unfitness: Unfitness) {
    super(`${file} ${WORDS[unfitness]}.`);
    this.unfitness = unfitness;
  }
}
