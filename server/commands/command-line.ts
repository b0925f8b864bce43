import { readFileSync } from 'node:fs';
import { Command, CommanderError } from 'commander';
import { demandSuitableNode } from '../runtime/node-version';
import { StartUpError } from '../runtime/start-up-error';
import type { Invocation, Surroundings } from './command';

const EXIT_CODE = { done: 0, failed: 1, misused: 2 } as const;

const MAIN_SETTINGS = `
Main settings, as environment variables:
  PORT, HOST    Where to listen (3000, 127.0.0.1)
  DATA_DIR      The SQLite database, its backups and the secret key (./data)
  DATABASE_URL  A postgres:// address, to use PostgreSQL instead`;

/** Imports a command's code, so that no command pays for loading another. */
type Load = () => Promise<(invocation: Invocation) => Promise<unknown>>;

/** On PostgreSQL, only the demo and the check of a backup file do. */
function opensSqlite(command: Command, { env }: Surroundings): boolean {
  const name = command.name();
  return !env.DATABASE_URL || name === 'demo' || (name === 'verify' && command.args.length > 0);
}

function describeProgram(surroundings: Surroundings): Command {
  const { version } = JSON.parse(readFileSync(surroundings.manifest, 'utf8')) as { version: string };
  const program = new Command('sokho')
    .description('Sokho, the back office of a shop or distributor.')
    .version(version, '-v, --version', 'Show the version')
    .helpOption('-h, --help', 'Show this help')
    .helpCommand('help [command]', 'Show what a command takes')
    .addHelpText('after', MAIN_SETTINGS)
    .configureOutput({ outputError: (text, write) => write(`${text.trim().replaceAll('\n', ' ')}\n`) })
    .exitOverride();

  function add(usage: string, summary: string, details: string, load: Load): Command {
    const command = program.command(usage).summary(summary).description(`${summary}. ${details}`);
    return command.action(async () => {
      if (opensSqlite(command, surroundings)) demandSuitableNode();
      const run = await load();
      await run({ ...surroundings, argument: command.args[0] ?? '', flags: command.opts() });
    });
  }

  add(
    'start',
    'Serve the app and its API (the default)',
    'Migrates the database, listens on HOST and PORT, and prints the address.',
    async () => (await import('./start')).start,
  );
  add(
    'demo',
    'Serve a year of invented trade, from a folder of its own',
    'The folder is DEMO_DIR, or ./demo-data. No real database, key or mail server is used.',
    async () => (await import('./demo')).demo,
  );
  add(
    'backup [file-or-folder]',
    'Back the SQLite database up',
    'The server may be running. The backup goes to BACKUP_DIR, or DATA_DIR/backups, where older ones are thinned out. Given a file or a folder, it goes there and nothing is removed.',
    async () => (await import('./backup')).backup,
  );
  add(
    'restore <backup-file>',
    'Replace the SQLite database with a backup',
    'Stop the server first. The file and its books are checked before anything changes, and the data that it replaces is kept in DATA_DIR/replaced. For an encrypted copy, the passphrase is asked for, or read from BACKUP_PASSPHRASE.',
    async () => (await import('./restore')).restore,
  )
    .option('--accept-differences', 'Restore even if the books in the backup disagree')
    .option(
      '--clear-provider-passwords',
      'Restore without its secret key, and forget the provider passwords',
    );
  add(
    'finish-restore [replaced-database]',
    'Record a pg_restore, on PostgreSQL',
    'Stop every server first. Given the name of the replaced database, on the same PostgreSQL server, document numbers go on from it.',
    async () => (await import('./restore')).finishRestore,
  );
  add(
    'verify [backup-file]',
    'Check that the books of every store agree',
    'Recomputes the balances from the entries, and the entries from the documents. Prints each difference, and then ends with exit code 1. The server may be running. Given a backup, checks that file instead, and changes nothing.',
    async () => (await import('./verify')).verify,
  );
  add(
    'reset-password <user-name>',
    'Give an account a new password',
    "Prints the password and ends the account's sign-ins. The server may be running.",
    async () => (await import('./maintenance')).resetPassword,
  );
  add(
    'clear-provider-passwords',
    'Adopt the present secret key, when the old one is lost',
    "Forgets the e-invoice and mail passwords, the SePay tokens and the backups' passphrase, which are then entered again.",
    async () => (await import('./maintenance')).adoptSecretKey,
  );
  return program;
}

/** No flag takes a value, so flags may come before their command too. */
function commandFirst(args: string[], { commands }: Command): string[] {
  // Commander's own default command would take a mistyped one for its argument.
  if (args.length === 0) return ['start'];
  const at = args.findIndex((word) => !word.startsWith('-'));
  const name = commands.find((command) => command.name() === args[at])?.name();
  return name ? [name, ...args.slice(0, at), ...args.slice(at + 1)] : args;
}

/** Gives the exit code. What the operator can put right is one sentence; only a fault of ours has a stack. */
export async function runCommandLine(args: string[], surroundings: Surroundings): Promise<number> {
  try {
    const program = describeProgram(surroundings);
    await program.parseAsync(commandFirst(args, program), { from: 'user' });
    return EXIT_CODE.done;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT_CODE.done : EXIT_CODE.misused;
    if (!(error instanceof StartUpError)) throw error;
    console.error(error.message);
    return EXIT_CODE.failed;
  }
}
