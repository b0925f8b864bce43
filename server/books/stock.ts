import { sql } from 'kysely';
import type { Dong } from '../../domain/money';
import { lookUp } from '../db/expressions';
import type { Db, Row } from '../db/types';
import { quantityOf, querySheet } from '../http/query-sheet';
import { COVERS } from '../ledgers/covers';
import { IS_ARRIVAL } from '../ledgers/future-arrivals';
import { checkCorrections } from './corrections';
import { checkCovers } from './covers';
import { entryColumns, ENTRY_FIELDS } from './entry-columns';
import { type Bare, type Ledger, placed, POSTED, sums } from './ledger';

/** `booked` is the value less the gain: what the other books saw. */
type Entry = Omit<Bare<Row<'stock_entries'>>, 'value' | 'gain' | 'cause_id'> & { booked: Dong };

const COLUMNS = ['line_id', 'product_id', 'movement', 'quantity'] as const;

/** Its entries are reversed by the life cycle, which knows of counts. `checkCovers` has the covers. */
export const stock: Ledger<Entry, Entry & { cause_id: number | null }> = {
  columns: [...COLUMNS, 'booked'],
  entriesOf: (db, among) =>
    db
      .selectFrom('stock_entries')
      .select([...POSTED, ...COLUMNS, 'cause_id'])
      .select(sql<Dong>`value - gain`.as('booked'))
      .where(among('document_id'))
      .where('movement', 'not in', COVERS)
      .execute(),
  figuresOf: ({ line_id, product_id, movement, quantity, booked, ...dated }) => ({
    ...placed('stock_entries', dated, `line ${line_id}, ${movement}, product ${product_id}`, { quantity }),
    [`stock_entries.value less gain (${dated.date}, line ${line_id}, ${movement})`]: booked,
  }),
  // `checkCorrections` has the quantity and date of a count's corrections, which must be on a line of their product.
  asDecided: (entry, _, lines) =>
    entry.cause_id !== null &&
    entry.movement === 'count' &&
    lines.some((line) => line.id === entry.line_id && line.product_id === entry.product_id)
      ? { ...entry, quantity: 0 }
      : entry,
  summaries: [
    {
      table: 'stock_balances',
      of: 'stock_entries',
      by: ['store_id', 'product_id'],
      figures: {
        ...sums('quantity', 'value'),
        last_inbound_date: sql`max(date) filter (where ${IS_ARRIVAL})`,
      },
      about: ['products', 'product_id'],
    },
  ],
  check: async (db, scope) => [...(await checkCorrections(db, scope)), ...(await checkCovers(db, scope))],
  sheet: querySheet(
    (db: Db, storeId: number) =>
      db
        .selectFrom('stock_entries as e')
        .innerJoin('documents as d', 'd.id', 'e.document_id')
        .innerJoin('products as p', 'p.id', 'e.product_id')
        .select(ENTRY_FIELDS)
        .select(['e.movement as reason', 'e.quantity', 'e.value as movement_value', 'e.gain as stock_gain'])
        .select([
          'p.code as product_code',
          'p.name as product_name',
          lookUp('units', 'name', 'p.unit_id').as('unit'),
        ])
        .where('e.store_id', '=', storeId)
        .orderBy('e.date')
        .orderBy('e.id'),
    {
      title: 'stock_ledger',
      columns: [
        ...entryColumns('type'),
        ['reason', 'choice'],
        ['product_code', 'text'],
        ['product_name', 'text'],
        ['unit', 'text'],
        ['quantity', 'number', (entry) => quantityOf(entry.quantity)],
        ['movement_value', 'money'],
        ['stock_gain', 'money'],
      ],
    },
  ),
};
