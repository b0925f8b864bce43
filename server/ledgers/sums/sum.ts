import { type RawBuilder, sql } from 'kysely';
import type { Day } from '../../../domain/dates';
import { ALWAYS, type Condition, type Operand, operand, sumOf } from '../../db/expressions';
import type { SummedLedger, SumTables } from '../../db/tables/sums';

// A sale pays nothing for these. They hold a ledger up to an id, and whoever reads them adds the entries after it.

export type Span = 'day' | 'month' | 'year';

/** A ledger's entries `x`, summed by store, period and keys. A period's `date` is its first day. */
export interface Sum<Key extends string = string, Figure extends string = string> {
  table: keyof SumTables;
  ledger: SummedLedger;
  /** The shortest first. With several, the table has a `span`. */
  spans: readonly [Span] | readonly ['month', 'year'];
  /** Tables that are read for each entry, in this order. `where` ties them to it. */
  joins?: Record<string, string>;
  where?: Condition;
  keys: Record<Key, Operand>;
  figures: Record<Figure, Operand>;
}

export function defineSum<Key extends string, Figure extends string>(
  sum: Sum<Key, Figure>,
): Sum<Key, Figure> {
  return sum;
}

export function columnsOf({ spans, keys, figures }: Sum): { by: string[]; figures: string[] } {
  return {
    by: ['store_id', ...(spans.length > 1 ? ['span'] : []), 'date', ...Object.keys(keys)],
    figures: ['row_count', ...Object.keys(figures)],
  };
}

/** A figure of many rows `s`. Its name says how, where it is not by adding. */
export function folded(name: string): RawBuilder<unknown> {
  const column = sql.ref(`s.${name}`);
  if (name === 'first_id') return sql`min(${column})`;
  if (name === 'last_id' || name === 'search_text') return sql`max(${column})`;
  return name === 'texts' ? sql`string_agg(${column}, '' order by s.id)` : sumOf(column);
}

export function startOf(span: Span, day: Operand): RawBuilder<Day> {
  if (span === 'day') return sql`${operand(day)}`;
  return span === 'month'
    ? sql`(substr(${operand(day)}, 1, 8) || '01')`
    : sql`(substr(${operand(day)}, 1, 5) || '01-01')`;
}

/** What each entry adds, as rows `s`. A cross join keeps SQLite to the declared order. */
export function rowsOf(sum: Sum, entries: RawBuilder<unknown> = sql.table(sum.ledger)): RawBuilder<unknown> {
  const { joins = {}, where = ALWAYS, keys, figures } = sum;
  const columns = Object.entries({ ...keys, ...figures }).map(
    ([name, value]) => sql`${operand(value)} as ${sql.id(name)}`,
  );
  const joined = Object.entries(joins).map(
    ([alias, table]) => sql` cross join ${sql.table(table)} as ${sql.id(alias)}`,
  );
  return sql`(select x.id, x.store_id, x.date, 1 as row_count, ${sql.join(columns)}
    from ${entries} as x${sql.join(joined, sql``)} where ${where}) as s`;
}

/** The entries that the sums lack. The limit and the second bound keep each database to the primary key. */
export function unsummed(sum: Sum): RawBuilder<unknown> {
  const ledger = sql.table(sum.ledger);
  return rowsOf(
    sum,
    sql`(select * from ${ledger} where id > (select ${sql.ref(sum.ledger)} from summed_until)
      and id <= (select max(id) from ${ledger}) limit ${sql.lit(Number.MAX_SAFE_INTEGER)})`,
  );
}

/** The rows of the sum's table that some entries make, in the order of `columnsOf`. */
export function asSums(sum: Sum, entries: Condition): RawBuilder<unknown> {
  const { spans, keys } = sum;
  const figures = sql.join(columnsOf(sum).figures.map((name) => sql`${folded(name)} as ${sql.id(name)}`));
  const grouped = (period: RawBuilder<unknown>[], from: RawBuilder<unknown>): RawBuilder<unknown> => {
    const by = [sql`s.store_id`, ...period, ...Object.keys(keys).map((key) => sql.ref(`s.${key}`))];
    // SQLite needs a `where` before an upsert's `on conflict`.
    return sql`select ${sql.join(by)}, ${figures} from ${from} where true
      group by ${sql.join(by.map((_, index) => sql.lit(index + 1)))}`;
  };
  const rows = rowsOf(sum, sql`(select * from ${sql.table(sum.ledger)} where ${entries})`);
  const shortest = grouped([sql`${startOf(spans[0], 's.date')} as date`], rows);
  if (spans.length === 1) return shortest;
  return grouped(
    [sql`z.span`, sql`case when z.span = 'year' then ${startOf('year', 's.date')} else s.date end as date`],
    sql`(${shortest}) as s cross join (select 'month' as span union all select 'year') as z`,
  );
}
