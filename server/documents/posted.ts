import { type Expression, sql } from 'kysely';
import type { Day } from '../../domain/dates';
import { type Condition, type DayRange, laterOf, within } from '../db/expressions';
import type { Db } from '../db/types';

/**
 * The documents `d` that meet `which`, once for an approval in the range and once for a cancellation in it.
 * `posted.sign` is 1 for the first and −1 for the second. Neither comes before `countsFrom`, or at all where that is null.
 */
export function postedDocuments(
  db: Db,
  which: Condition,
  range: DayRange,
  countsFrom?: Expression<Day | null>,
) {
  const dated = (column: 'd.listed_on' | 'd.cancel_date', isReversal: 0 | 1) => {
    const date = countsFrom ? laterOf(column, countsFrom) : sql.ref<Day>(column);
    return db
      .selectFrom('documents as d')
      .select([
        'd.id as document_id',
        sql<number>`2 * d.id + ${sql.lit(isReversal)}`.as('id'),
        date.as('date'),
        sql.lit<number>(isReversal).as('is_reversal'),
        sql.lit<number>(isReversal ? -1 : 1).as('sign'),
      ])
      .where(which)
      .where(column, 'is not', null)
      .where(date, 'is not', null)
      .where(within(date, range));
  };
  const approvals = dated('d.listed_on', 0).where('d.status', '!=', 'draft');
  return db
    .selectFrom(approvals.unionAll(dated('d.cancel_date', 1)).as('posted'))
    .innerJoin('documents as d', 'd.id', 'posted.document_id');
}
