import { sql, type SqlBool } from 'kysely';
import { sum } from '../../domain/arithmetic';
import { sumOf } from '../db/expressions';
import type { Db } from '../db/types';
import { compare, type Difference } from './difference';
import type { Scope } from './ledger';

/** Each correction of a count is the opposite of what its cause moved, on the later of their two dates. */
export async function checkCorrections(db: Db, scope: Scope): Promise<Difference[]> {
  const group = [
    'e.store_id',
    'e.product_id',
    'e.cause_id',
    'e.date',
    'sheet.code',
    'sheet.listed_on',
  ] as const;
  const corrections = await db
    .selectFrom('stock_entries as e')
    .crossJoin('documents as sheet')
    .whereRef('sheet.id', '=', 'e.document_id')
    .select([...group, sumOf('e.quantity').as('quantity')])
    .where(
      sql<SqlBool>`e.id in (select id from stock_entries where cause_id is not null) and e.movement <> 'cover'`,
    )
    .where(scope('sheet.store_id'))
    .groupBy(group)
    .execute();

  const differences: Difference[] = [];
  for (const { store_id, product_id, cause_id, date, code, listed_on, quantity } of corrections) {
    const postings = await db
      .selectFrom('stock_entries')
      .select(['date', sumOf(sql`-quantity`).as('opposite')])
      .where((eb) => eb.and({ document_id: cause_id ?? 0, product_id }))
      .where('cause_id', 'is', null)
      .groupBy(['is_reversal', 'date'])
      .execute();
    const opposites = postings.flatMap((posting) =>
      (posting.date > listed_on ? posting.date : listed_on) === date ? posting.opposite : [],
    );
    // The cause's approval, its cancellation or both may have corrected the count on that day.
    const expected =
      opposites.length === 0 ? 'none' : opposites.includes(quantity) ? quantity : sum(opposites);
    const check = `correction of product ${product_id} for document ${cause_id} on ${date}`;
    differences.push(...compare({ store_id, subject: code }, { [check]: quantity }, { [check]: expected }));
  }
  return differences;
}
