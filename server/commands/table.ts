import type { Command } from './command';

export const DEFAULT_COMMAND = 'start';

export const COMMANDS: Record<string, Command> = {
  start: {
    summary: 'Serve the app and its API (the default)',
    details: ['Migrates the database, listens on HOST and PORT, and prints the address.'],
    load: async () => (await import('./start')).start,
  },
  demo: {
    summary: 'Serve a year of invented trade, from a folder of its own',
    details: ['The folder is DEMO_DIR, or ./demo-data. No real database, key or mail server is used.'],
    load: async () => (await import('./demo')).demo,
  },
  backup: {
    summary: 'Back the SQLite database up',
    details: [
      'The server may be running. The backup goes to BACKUP_DIR, or DATA_DIR/backups, which keeps',
      'the newest BACKUP_KEEP (7). Given a file or a folder, it goes there and nothing is removed.',
    ],
    argument: { name: 'file or folder', isOptional: true },
    load: async () => (await import('./backup')).backup,
  },
  restore: {
    summary: 'Replace the SQLite database with a backup',
    details: [
      'Stop the server first. The file and its books are checked before anything changes,',
      'and the data that it replaces is kept in DATA_DIR/replaced.',
    ],
    argument: { name: 'backup file' },
    flags: {
      'accept-differences': 'Restore even if the books in the backup disagree',
      'clear-provider-passwords': 'Restore without its secret key, and forget the e-invoice passwords',
    },
    load: async () => (await import('./restore')).restore,
  },
  verify: {
    summary: 'Check that the books of every store agree',
    details: [
      'Recomputes the balances from the entries, and the entries from the documents.',
      'Prints each difference, and then ends with exit code 1. The server may be running.',
      'Given a backup, checks that file instead, and changes nothing.',
    ],
    argument: { name: 'backup file', isOptional: true },
    load: async () => (await import('./verify')).verify,
  },
  'reset-password': {
    summary: 'Give an account a new password',
    details: ["Prints the password and ends the account's sign-ins. The server may be running."],
    argument: { name: 'user name' },
    load: async () => (await import('./maintenance')).resetPassword,
  },
  'clear-provider-passwords': {
    summary: 'Adopt the present secret key, when the old one is lost',
    details: ["Forgets the stores' e-invoice passwords, which each store then enters again."],
    load: async () => (await import('./maintenance')).adoptSecretKey,
  },
};
