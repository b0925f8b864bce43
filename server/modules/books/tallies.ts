import { type Expression, sql } from 'kysely';
import { countOf, sumOf } from '../../db/expressions';
import type { Db, Row } from '../../db/types';
import { compare, type Difference } from './difference';

const TALLIES = [
  { rows: 'documents', tally: 'document_tallies', group: sql<string>`status || ' ' || kind` },
  { rows: 'invoices', tally: 'invoice_tallies', group: sql<string>`status || ' invoices'` },
] as const;
const AMOUNTS = ['sub_total', 'total_vat', 'total'] as const;

/** The running totals behind the lists, against the rows that they stand for. */
export async function checkTallies(
  db: Db,
  { id, name }: Pick<Row<'stores'>, 'id' | 'name'>,
): Promise<Difference[]> {
  const differences = [];
  for (const { rows, tally, group } of TALLIES) {
    const figuresOf = async (table: typeof rows | typeof tally, count: Expression<number>) => {
      const groups = await db
        .selectFrom(table)
        .select([group.as('name'), sql<number>`${count}`.as('count')])
        .select(AMOUNTS.map((amount) => sumOf(amount).as(amount)))
        .where('store_id', '=', id)
        .groupBy(group)
        .execute();
      return Object.fromEntries(
        groups.flatMap(({ name: of, ...figures }) =>
          Object.entries(figures).map(([figure, value]) => [`${figure} of ${of}`, value]),
        ),
      );
    };
    const stored = await figuresOf(tally, sumOf('row_count'));
    differences.push(...compare({ store_id: id, subject: name }, stored, await figuresOf(rows, countOf())));
  }
  return differences;
}
