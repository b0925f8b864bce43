import { sql } from 'kysely';
import { groupBy } from '../../domain/collections';
import { lookUp } from '../db/expressions';
import type { Db } from '../db/types';
import { COVERS } from '../ledgers/covers';
import { addTo, compare, type Difference } from './difference';
import type { Amounts, Scope } from './ledger';

/** Each cover takes out of the stock's value what it adds to cost of sales, and moves nothing else. */
export async function checkCovers(db: Db, scope: Scope): Promise<Difference[]> {
  const about = ['c.store_id', 'c.document_id', 'c.date', 'c.is_reversal'] as const;
  const code = lookUp<string>('documents', 'code', 'c.document_id').as('code');
  const postings = db
    .selectFrom('sales_postings as c')
    .where('c.is_cover', '=', 1)
    .where(scope('c.store_id'));
  const stock = await db
    .selectFrom('stock_entries as c')
    .select([...about, code, 'c.product_id', 'c.quantity', sql<number>`c.gain - c.value`.as('cost')])
    .where('c.movement', 'in', COVERS)
    .where(scope('c.store_id'))
    .execute();
  const sales = await postings
    .innerJoin('sales_entries as e', 'e.posting_id', 'c.id')
    .select([...about, code, 'e.product_id', 'e.quantity', 'e.net', 'e.tax', 'e.cost'])
    .execute();
  const sums = await postings.select([...about, code, 'c.net', 'c.tax', 'c.cost']).execute();

  const figures = [
    ...stock.flatMap(({ cost, quantity, ...row }) => [
      { ...row, of: `product ${row.product_id}`, stored: { quantity }, expected: { cost } },
      { ...row, of: 'posting', stored: {}, expected: { cost } },
    ]),
    ...sales.map(({ cost, quantity, net, tax, ...row }) => ({
      ...row,
      of: `product ${row.product_id}`,
      stored: { cost, quantity, net, tax },
      expected: {},
    })),
    ...sums.map(({ cost, net, tax, ...row }) => ({
      ...row,
      of: 'posting',
      stored: { cost, net, tax },
      expected: {},
    })),
  ];
  return [...groupBy(figures, (row) => `${row.store_id} ${row.document_id}`).values()].flatMap((own) => {
    const side = (name: 'stored' | 'expected'): Amounts => {
      const amounts: Amounts = {};
      for (const row of own)
        for (const [figure, amount] of Object.entries(row[name]))
          addTo(
            amounts,
            `cover's ${figure} (${row.date}, ${row.of}${row.is_reversal ? ', on cancelling' : ''})`,
            amount,
          );
      return amounts;
    };
    const [{ store_id, code: subject }] = own as [(typeof own)[number]];
    return compare({ store_id, subject }, side('stored'), side('expected'));
  });
}
