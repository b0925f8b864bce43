import { type Expression, sql } from 'kysely';
import type { Condition } from '../db/expressions';
import type { Tables } from '../db/types';

/** Whether the account `me` may see the row that a query calls `row`. */
type RowRule = (me: number, row: string) => Condition;

/** What a kind of account sees in its stores. A table that is not named is closed to it. */
export type RowScope = { [Table in keyof Tables]?: RowRule | 'shared' };

const ref = (row: string, column: string): Expression<unknown> => sql.ref(`${row}.${column}`);

function isMe(column: string): RowRule {
  return (me, row) => sql`${ref(row, column)} = ${me}`;
}

function isAssigned(column: string): RowRule {
  return (me, row) =>
    sql`exists (select 1 from assigned_products where sales_id = ${me} and product_id = ${ref(row, column)})`;
}

/** A part of a record goes with the record. */
function partOf(table: keyof Tables, column: string, rule: RowRule): RowRule {
  return (me, row) =>
    sql`exists (select 1 from ${sql.table(table)} as ${sql.id(`${row}_of`)}
      where ${ref(`${row}_of`, 'id')} = ${ref(row, column)} and ${rule(me, `${row}_of`)})`;
}

const ofOwnAgent: RowRule = (me, row) =>
  sql`${ref(row, 'party_id')} in (select id from parties where sales_id = ${me})`;
const ofOwnDocument = partOf('documents', 'document_id', ofOwnAgent);
const ofOwnOrder = partOf('documents', 'order_id', ofOwnAgent);

export const SALES_STAFF_SCOPE: RowScope = {
  accounts: isMe('id'),
  account_stores: isMe('account_id'),
  saved_views: isMe('account_id'),

  parties: isMe('sales_id'),
  debt_entries: ofOwnAgent,
  debits: ofOwnAgent,
  sales_tallies: ofOwnAgent,
  container_entries: ofOwnAgent,
  container_balances: ofOwnAgent,

  products: isAssigned('id'),
  product_units: isAssigned('product_id'),
  combo_components: isAssigned('combo_id'),
  assigned_unit_prices: isMe('sales_id'),

  documents: ofOwnAgent,
  document_tallies: ofOwnAgent,
  document_lines: ofOwnDocument,
  line_components: partOf('document_lines', 'line_id', ofOwnDocument),
  vouchers: isMe('collector_id'),
  invoices: ofOwnOrder,
  invoice_files: partOf('invoices', 'invoice_id', ofOwnOrder),

  installation: 'shared',
  server_settings: 'shared',
  businesses: 'shared',
  stores: 'shared',
  images: 'shared',
  brands: 'shared',
  categories: 'shared',
  units: 'shared',
  containers: 'shared',
  warranty_periods: 'shared',
  printers: 'shared',
  funds: 'shared',
};
