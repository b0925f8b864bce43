import { cash } from './cash';
import { containers } from './containers';
import { debt } from './debt';
import { postings, sales } from './sales';
import { stock } from './stock';

export * from './difference';
export * from './entry-columns';
export * from './ledger';
export * from './lots';

export const LEDGERS = { stock, debt, cash, postings, sales, containers };

export type LedgerName = keyof typeof LEDGERS;
export type EntryOf<Name extends LedgerName> = Parameters<(typeof LEDGERS)[Name]['figuresOf']>[0];
