import { createInterface } from 'node:readline/promises';
import { Writable } from 'node:stream';
import { resolve } from 'node:path';
import type { Candidate } from '../runtime/backups/candidate';
import type { Invocation } from './command';

async function askUnseen(question: string): Promise<string> {
  process.stderr.write(question);
  const output = new Writable({ write: (_, __, done) => done() });
  const terminal = createInterface({ input: process.stdin, output, terminal: true });
  return terminal.question('').finally(() => {
    terminal.close();
    process.stderr.write('\n');
  });
}

/** The file that a command names. Its passphrase is never on the command line, which other users can read. */
export function candidateOf({ env, argument }: Invocation): Candidate {
  return {
    file: resolve(argument),
    askPassphrase: async () =>
      env.BACKUP_PASSPHRASE || (process.stdin.isTTY ? askUnseen('Passphrase: ') : undefined),
  };
}
