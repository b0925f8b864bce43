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
  verify: {
    summary: 'Check that the books of every store agree',
    details: [
      'Recomputes the balances from the entries, and the entries from the documents.',
      'Prints each difference, and then ends with exit code 1. The server may be running.',
    ],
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
