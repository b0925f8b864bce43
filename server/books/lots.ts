import { sql } from 'kysely';
import { lookUp } from '../db/expressions';
import type { Db } from '../db/types';
import { quantityOf, querySheet } from '../http/query-sheet';
import type { Difference } from './difference';
import { entryColumns, ENTRY_FIELDS } from './entry-columns';
import type { Scope } from './ledger';

/** Each selects a store, a product, what it is about, and the stored and expected figures that differ. */
const checksIn = (scope: Scope) => ({
  'lots.quantity': sql`
    select t.store_id, t.product_id, t.id as about, t.quantity as stored, coalesce(sum(e.quantity), 0) as expected
    from lots t left join lot_entries e on e.lot_id = t.id and e.product_id = t.product_id and e.store_id = t.store_id
    where ${scope('t.store_id')} group by t.id having t.quantity <> coalesce(sum(e.quantity), 0)`,
  'lot_entries of another product': sql`
    select e.store_id, e.product_id, e.lot_id as about, e.quantity as stored, 0 as expected
    from lot_entries e join lots t on t.id = e.lot_id
    where ${scope('e.store_id')} and (t.product_id <> e.product_id or t.store_id <> e.store_id)`,
  // Only the counter leaves the unnamed lot with a deficit.
  'lots beyond the stock': sql`
    select t.store_id, t.product_id, t.product_id as about, sum(t.quantity) as stored, b.quantity as expected
    from lots t join stock_balances b on b.product_id = t.product_id
    where ${scope('t.store_id')} and t.quantity > 0 group by t.store_id, t.product_id, b.quantity
    having sum(t.quantity) > b.quantity and sum(t.quantity) > b.quantity - (select coalesce(sum(e.quantity), 0)
      from stock_entries e join counter_sales sale on sale.order_id = e.document_id
      where e.product_id = t.product_id and e.is_reversal = 0)`,
  'lot_entries beyond their line': sql`
    select * from (
      select e.store_id, e.product_id, e.line_id as about, sum(e.quantity) as stored,
        (select coalesce(sum(s.quantity), 0) from stock_entries s
          where s.product_id = e.product_id and s.date = e.date and s.document_id = e.document_id
            and s.line_id = e.line_id and s.movement = e.movement and s.is_reversal = e.is_reversal) as expected
      from lot_entries e where ${scope('e.store_id')} and e.movement not in ('count', 'cover')
      group by e.store_id, e.product_id, e.date, e.document_id, e.line_id, e.movement, e.is_reversal
    ) as moved where (stored > 0 and stored > expected) or (stored < 0 and stored < expected)`,
  'lot_entries of a cancelled document': sql`
    select e.store_id, e.product_id, e.document_id as about, sum(e.quantity) as stored, 0 as expected
    from lot_entries e join documents d on d.id = e.document_id
    where ${scope('e.store_id')} and d.status = 'cancelled' and e.movement <> 'cover'
    group by e.store_id, e.product_id, e.document_id, e.lot_id having sum(e.quantity) <> 0`,
});

export async function checkLots(db: Db, scope: Scope): Promise<Difference[]> {
  const differences: Difference[] = [];
  for (const [name, differing] of Object.entries(checksIn(scope))) {
    const { rows } = await sql<Omit<Difference, 'check'> & { about: number }>`
      select g.store_id, g.about, g.stored, g.expected, ${lookUp('products', 'name', 'g.product_id')} as subject
      from (${differing}) as g`.execute(db);
    differences.push(...rows.map(({ about, ...row }) => ({ ...row, check: `${name} (${about})` })));
  }
  return differences;
}

export const lotSheet = querySheet(
  (db: Db, storeId: number) =>
    db
      .selectFrom('products as p')
      .innerJoin('lot_entries as e', 'e.product_id', 'p.id')
      .innerJoin('lots as t', 't.id', 'e.lot_id')
      .innerJoin('documents as d', 'd.id', 'e.document_id')
      .select(ENTRY_FIELDS)
      .select(['e.movement as reason', 'e.quantity', 't.lot', 't.expires_on'])
      .select(['p.code as product_code', 'p.name as product_name'])
      .select(lookUp('units', 'name', 'p.unit_id').as('unit'))
      .where('p.store_id', '=', storeId)
      .orderBy('e.date')
      .orderBy('e.id'),
  {
    title: 'lot_ledger',
    columns: [
      ...entryColumns('type'),
      ['reason', 'choice', ({ reason }) => (reason === 'cover' ? 'lot_cover' : reason)],
      ['product_code', 'text'],
      ['product_name', 'text'],
      ['lot', 'text'],
      ['expires_on', 'day'],
      ['unit', 'text'],
      ['quantity', 'number', (entry) => quantityOf(entry.quantity)],
    ],
  },
);
