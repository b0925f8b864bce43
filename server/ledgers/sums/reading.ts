import { type RawBuilder, sql, type SqlBool } from 'kysely';
import type { Day } from '../../../domain/dates';
import { allOf, ALWAYS, type Condition, type DayRange, filterBy } from '../../db/expressions';
import { inMonths, inYears, type Pieces, type Stretch, stretchOf } from './pieces';
import { folded, rowsOf, startOf, type Sum, unsummed } from './sum';

interface Reading<By extends string, Figure extends string> {
  range: DayRange;
  /** On the store and the keys of rows `s`. */
  where: Condition;
  /** `date` is the first day of the sum's shortest span. */
  by?: readonly By[];
  figures: readonly Figure[];
}

type Summed<By extends string, Figure extends string> = Record<
  Exclude<By, 'date'> | Figure | 'row_count',
  number
> &
  Record<By & 'date', Day>;

const BOUNDS = ['first_id', 'last_id'];

function during({ from, until }: Stretch): Condition {
  return allOf([filterBy('s.date', from, '>='), until ? sql<SqlBool>`s.date < ${until}` : ALWAYS]);
}

/**
 * A subquery of what a ledger holds in a range of days, to its newest entry, with a row for each group that has
 * entries. `first_id` and `last_id` may lie further out than the range's own.
 */
export function summed<
  Key extends string,
  Known extends string,
  Figure extends Known,
  By extends Key | 'store_id' | 'date' = never,
>(
  sum: Sum<Key, Known>,
  { range, where, by = [], figures }: Reading<By, Figure>,
): RawBuilder<Summed<By, Figure>> {
  const [shortest, longer] = sum.spans;
  const names = ['row_count', ...figures];
  const select = (from: RawBuilder<unknown>, conditions: Condition[], sign = 1): RawBuilder<unknown> => {
    const columns = [
      ...by.map((key) =>
        key === 'date' ? sql`${startOf(shortest, 's.date')} as date` : sql.ref(`s.${key}`),
      ),
      ...names.map((name) => sql.raw(`${sign < 0 && !BOUNDS.includes(name) ? '-' : ''}s.${name} as ${name}`)),
    ];
    return sql`select ${sql.join(columns)} from ${from} where ${allOf([where, ...conditions])}`;
  };

  const { whole, days }: Pieces =
    shortest === 'day' ? { whole: stretchOf(range), days: [] } : inMonths(range);
  const parts = days.map((edge) => select(rowsOf(sum), [during(edge)], edge.sign));
  if (whole) {
    const periods = longer && !by.includes('date' as By) ? inYears(whole) : [{ ...whole, span: shortest }];
    const table = sql`${sql.table(sum.table)} as s`;
    for (const period of periods)
      parts.push(select(table, [longer ? filterBy('s.span', period.span) : ALWAYS, during(period)]));
    parts.push(select(unsummed(sum), [during(whole)]));
  }

  const keys = by.map((key) => sql.ref(`s.${key}`));
  return sql`(select ${sql.join([...keys, ...names.map((name) => sql`${folded(name)} as ${sql.id(name)}`)])}
    from (${sql.join(parts, sql` union all `)}) as s
    ${keys.length > 0 ? sql`group by ${sql.join(keys)} having sum(s.row_count) > 0` : sql``})`;
}
