import { type RawBuilder, sql, type SqlBool } from 'kysely';
import { type Condition, flagOf, lookUp, orZero } from '../../db/expressions';
import { defineSum, type Sum } from './sum';

const spans = ['month', 'year'] as const;
const SALES = { net: 'x.net', tax: 'x.tax', cost: 'x.cost' };
const OF_DOCUMENT = { joins: { d: 'documents' }, where: sql<SqlBool>`d.id = x.document_id` };

const when = (condition: Condition, value: RawBuilder<unknown>): RawBuilder<number> =>
  sql`(case when ${condition} then ${value} else 0 end)`;

const IS_INBOUND = sql<SqlBool>`(x.quantity > 0 or (x.quantity = 0 and x.value > 0))`;
/** An order's approval. It stays one when the order is cancelled, so a reader takes those few off. */
const IS_ORDER = sql<SqlBool>`d.kind = 'order' and x.is_reversal = 0 and x.is_cover = 0`;

/** Of a posting of the document `d`: a counter sale is its seller's, and another order or a return its approver's. */
export function cashierOf(posting: string): RawBuilder<number> {
  return when(
    sql<SqlBool>`${sql.ref(`${posting}.is_cover`)} = 0 and d.kind in ('order', 'return')`,
    sql`coalesce((select created_by from counter_sales where order_id = d.id), d.approved_by, 0)`,
  );
}

export const STOCK_SUMS = defineSum({
  table: 'stock_sums',
  ledger: 'stock_entries',
  spans,
  keys: { product_id: 'x.product_id' },
  figures: {
    quantity: 'x.quantity',
    value: 'x.value',
    in_quantity: when(IS_INBOUND, sql`x.quantity`),
    in_value: when(IS_INBOUND, sql`x.value`),
    cost: when(sql<SqlBool>`x.movement in ('sale', 'return', 'cover', 'landed_sold')`, sql`x.gain - x.value`),
    gain: 'x.gain',
  },
});

/** The lines of stock-ins that were approved, with the bounds of their ids. Each made one entry. */
export const PURCHASE_SUMS = defineSum({
  table: 'purchase_sums',
  ledger: 'stock_entries',
  spans,
  ...OF_DOCUMENT,
  where: sql<SqlBool>`x.movement = 'purchase' and x.is_reversal = 0 and ${OF_DOCUMENT.where}`,
  keys: { party_id: orZero('d.party_id'), product_id: 'x.product_id' },
  figures: {
    lines: sql`1`,
    sub_total: orZero(lookUp('document_lines', 'sub_total', 'x.line_id')),
    first_id: 'x.line_id',
    last_id: 'x.line_id',
  },
});

/** The sales ledger by product, and as in `PURCHASE_SUMS` the lines of orders. */
export const PRODUCT_SUMS = defineSum({
  table: 'product_sums',
  ledger: 'sales_postings',
  spans,
  joins: { ...OF_DOCUMENT.joins, e: 'sales_entries' },
  where: sql<SqlBool>`${OF_DOCUMENT.where} and e.posting_id = x.id`,
  keys: { product_id: orZero('e.product_id') },
  figures: {
    quantity: 'e.quantity',
    net: 'e.net',
    tax: 'e.tax',
    cost: 'e.cost',
    lines: flagOf(IS_ORDER),
    sub_total: when(IS_ORDER, orZero(lookUp('document_lines', 'sub_total', 'e.line_id'))),
    first_id: orZero('e.line_id'),
    last_id: orZero('e.line_id'),
  },
});

export const AGENT_SUMS = defineSum({
  table: 'agent_sums',
  ledger: 'sales_postings',
  spans,
  ...OF_DOCUMENT,
  keys: { party_id: 'x.party_id', sales_id: orZero('x.sales_id'), cashier_id: cashierOf('x') },
  figures: { ...SALES, orders: flagOf(IS_ORDER) },
});

const COLLECTIONS = {
  ledger: 'cash_entries',
  joins: { ...OF_DOCUMENT.joins, p: 'parties' },
  where: sql<SqlBool>`${OF_DOCUMENT.where} and p.id = d.party_id and p.kind = 'agent'`,
  figures: { amount: 'x.amount' },
} as const;

/** Money from agents, net of refunds. */
export const COLLECTION_SUMS = defineSum({
  ...COLLECTIONS,
  table: 'collection_sums',
  spans,
  keys: { party_id: 'p.id', sales_id: orZero('x.sales_id') },
});

export const COLLECTION_DAYS = defineSum({
  ...COLLECTIONS,
  table: 'collection_days',
  spans: ['day'],
  keys: {},
});

const SEARCHED = { party_id: 'x.party_id', is_order: flagOf(IS_ORDER) };
const FOUND = { ...SALES, sub_total: 'd.sub_total', last_id: 'd.id' };
const TEXT = sql`(d.search_text || coalesce(' ' || ${lookUp('documents', 'search_text', 'd.corrected_order_id')}, ''))`;

/** An agent's month with the texts of all its postings, so that a search passes over most months, or takes them whole. */
export const SEARCH_MONTHS = defineSum({
  table: 'search_months',
  ledger: 'sales_postings',
  spans: ['month'],
  ...OF_DOCUMENT,
  keys: SEARCHED,
  figures: { ...FOUND, first_id: 'd.id', texts: sql`(${TEXT} || ' ')` },
});

/** Each posting by itself, for the other months. `last_id` is its document. */
export const SEARCH_ROWS = defineSum({
  table: 'search_rows',
  ledger: 'sales_postings',
  spans: ['day'],
  ...OF_DOCUMENT,
  keys: { ...SEARCHED, posting_id: 'x.id' },
  figures: { ...FOUND, search_text: TEXT },
});

export const SUMS: readonly Sum[] = [
  STOCK_SUMS,
  PURCHASE_SUMS,
  PRODUCT_SUMS,
  AGENT_SUMS,
  COLLECTION_SUMS,
  COLLECTION_DAYS,
  SEARCH_MONTHS,
  SEARCH_ROWS,
];
