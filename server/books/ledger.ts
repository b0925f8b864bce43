import { type Expression, sql, type SqlBool } from 'kysely';
import type { Day } from '../../domain/dates';
import { type Condition, sumOf } from '../db/expressions';
import type { Flag } from '../db/flag';
import type { PartyKind } from '../db/tables/catalogue';
import type { Db, Row, Tables } from '../db/types';
import type { StoreSheet } from '../http/export';
import { defineHook } from '../http/modules';
import type { Posting } from '../ledgers/posting';
import type { Difference } from './difference';

/** A table that only sums up another: a balance, a daily total or a list's tally. */
export interface Summary {
  table: keyof Tables;
  of: keyof Tables;
  by: readonly string[];
  /** Each column, as the rows `r` of a group give it. */
  figures: Record<string, Expression<unknown>>;
  /** What a group is of, if not just of a store. */
  about?: readonly ['products' | 'parties', string];
}

export const sums = (...columns: string[]): Summary['figures'] =>
  Object.fromEntries(columns.map((column) => [column, sumOf(column)]));

export type Scope = (column: string) => Condition;

/** The rows of these ascending ids, and perhaps of others between them: a range is quicker, unless it is mostly others'. */
export function aroundIds(ids: readonly number[]): Scope {
  const [first = 0, last = 0] = [ids[0], ids.at(-1)];
  return (column) =>
    last - first < 4 * ids.length
      ? sql<SqlBool>`${sql.ref(column)} between ${first} and ${last}`
      : sql<SqlBool>`${sql.ref(column)} in (${sql.join(ids)})`;
}

export type Amounts = Record<string, number>;

export interface Dated {
  store_id: number;
  date: Day;
}

/** An entry without what its document tells. */
export type Bare<Entry> = Omit<Entry, 'id' | 'document_id' | 'is_reversal'>;

export const AUDITED_COLUMNS = [
  'id',
  'store_id',
  'kind',
  'status',
  'listed_on',
  'cancel_date',
  'party_id',
  'sales_id',
  'to_store_id',
  'receive_later',
  'stock_out_reason',
  'adjustment_kind',
  'corrected_order_id',
  'paid_document_id',
  'prices_include_vat',
  'vat_is_cost',
  'vat',
  'sub_total',
  'discount_amount',
  'total_vat',
  'total',
  'empties_json',
] as const;

/** A document under verification. */
export interface Audited extends Pick<Row<'documents'>, (typeof AUDITED_COLUMNS)[number]> {
  /** It names another document. */
  is_linked: Flag;
  party_kind: PartyKind | null;
  party_is_default: Flag | null;
}

/** What cancelling, verify and the store's export ask of a ledger. `Entry` is what a kind expects to find in it. */
export interface Ledger<Entry extends Dated = Dated, Stored extends Entry = Entry> {
  /** Writes the opposite of a document's entries. */
  reverse?(db: Db, posting: Posting): Promise<void>;
  /** All that `figuresOf` reads of an entry, besides its store and date. */
  columns: readonly string[];
  entriesOf(db: Db, ofDocuments: Scope): Promise<(Stored & Pick<Posting, 'document_id' | 'is_reversal'>)[]>;
  /** A figure's name holds every column that is not an amount, so a change in any moves the amount to another name. */
  figuresOf(entry: Entry): Amounts;
  /** An approval's entry, with what its document does not decide put as the document would have it. */
  asDecided?(
    entry: Stored,
    document: Audited,
    lines: readonly Pick<Row<'document_lines'>, 'id' | 'product_id'>[],
  ): Entry;
  summaries: readonly Summary[];
  /** Whatever else must hold of it. */
  check?(db: Db, scope: Scope): Promise<Difference[]>;
  sheet?: StoreSheet;
}

export const POSTED = ['document_id', 'is_reversal', 'store_id', 'date'] as const;

/** What verify checks of a module's own tables. */
export const furtherChecks = defineHook<NonNullable<Ledger['check']>>();

export function placed(table: string, { store_id, date }: Dated, place: string, amounts: Amounts): Amounts {
  const figures: Amounts = {};
  for (const column in amounts)
    figures[`${table}.${column} (store ${store_id}, ${date}, ${place})`] = amounts[column] ?? 0;
  return figures;
}
