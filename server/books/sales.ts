import { sql, type SqlBool } from 'kysely';
import { countOf, lookUp } from '../db/expressions';
import type { Db, Row } from '../db/types';
import { quantityOf, querySheet } from '../http/query-sheet';
import { reverseSales } from '../ledgers/sales';
import { entryColumns, ENTRY_FIELDS } from './entry-columns';
import { type Bare, type Ledger, placed, POSTED, sums } from './ledger';

const IS_STANDING_ORDER = sql<SqlBool>`exists (select 1 from documents where id = r.document_id and kind = 'order' and status = 'approved')`;

const OF_POSTING = ['party_id', 'sales_id', 'net', 'tax', 'cost'] as const;
const OF_LINE = [
  'party_id',
  'line_id',
  'product_id',
  'factor',
  'vat',
  'quantity',
  'net',
  'tax',
  'cost',
] as const;

/** One entry for a document. It is reversed with its lines. */
export const postings: Ledger<Omit<Bare<Row<'sales_postings'>>, 'is_cover'>> = {
  reverse: reverseSales,
  columns: OF_POSTING,
  entriesOf: (db, among) =>
    db
      .selectFrom('sales_postings')
      .select([...POSTED, ...OF_POSTING])
      .where(among('document_id'))
      .where('is_cover', '=', 0)
      .execute(),
  figuresOf: ({ party_id, sales_id, net, tax, cost, ...dated }) =>
    placed('sales_postings', dated, `party ${party_id}, sales person ${sales_id}`, { net, tax, cost }),
  summaries: [
    {
      table: 'sales_days',
      of: 'sales_postings',
      by: ['store_id', 'date'],
      figures: { ...sums('net', 'tax', 'cost'), orders: countOf(IS_STANDING_ORDER) },
    },
  ],
};

export const sales: Ledger<Omit<Row<'sales_entries'>, 'id' | 'posting_id'>> = {
  columns: OF_LINE,
  entriesOf: (db, among) =>
    db
      .selectFrom('sales_postings as s')
      .innerJoin('sales_entries as e', 'e.posting_id', 's.id')
      .select(['s.document_id', 's.is_reversal', 'e.store_id', 'e.date'])
      .select(OF_LINE.map((column) => `e.${column}` as const))
      .where(among('s.document_id'))
      .where('s.is_cover', '=', 0)
      .execute(),
  figuresOf({ party_id, line_id, product_id, factor, vat, quantity, net, tax, cost, ...dated }) {
    const place = `party ${party_id}, line ${line_id}, product ${product_id}, factor ${factor}, VAT ${vat}`;
    return placed('sales_entries', dated, place, { quantity, net, tax, cost });
  },
  summaries: [
    {
      table: 'sales_tallies',
      of: 'sales_entries',
      by: ['party_id', 'product_id'],
      figures: { row_count: countOf(), ...sums('quantity') },
      about: ['parties', 'party_id'],
    },
  ],
  sheet: querySheet(
    (db: Db, storeId: number) =>
      db
        .selectFrom('sales_postings as e')
        .innerJoin('sales_entries as s', 's.posting_id', 'e.id')
        .innerJoin('documents as d', 'd.id', 'e.document_id')
        .leftJoin('products as p', 'p.id', 's.product_id')
        .select(ENTRY_FIELDS)
        .select(['p.code as product_code', 'p.name as product_name', 's.quantity'])
        .select(['s.net as revenue', 's.vat', 's.tax as total_vat', 's.cost'])
        .select([
          lookUp('parties', 'name', 'e.party_id').as('agency'),
          lookUp('accounts', 'name', 'e.sales_id').as('sales_id'),
        ])
        .where('e.store_id', '=', storeId)
        .orderBy('e.date')
        .orderBy('e.id')
        .orderBy('s.id'),
    {
      title: 'sales_ledger',
      columns: [
        ...entryColumns('type'),
        ['agency', 'text'],
        ['sales_id', 'text'],
        ['product_code', 'text'],
        ['product_name', 'text'],
        ['quantity', 'number', (entry) => quantityOf(entry.quantity)],
        ['revenue', 'money'],
        ['vat', 'vat_rate'],
        ['total_vat', 'money'],
        ['cost', 'money'],
      ],
    },
  ),
};
