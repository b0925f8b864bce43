import { type Expression, type RawBuilder, sql, type SqlBool } from 'kysely';
import { countOf, flagOf, lookUp, orZero } from '../../../db/expressions';
import type { Db } from '../../../db/types';
import { asSums, columnsOf, type Sum, SUMS } from '../../../ledgers/sums';
import {
  compare,
  type Difference,
  type Figures,
  LEDGERS,
  type Scope,
  type Summary,
  sums,
} from '../../../books';

const AMOUNTS = { row_count: countOf(), ...sums('sub_total', 'total_vat', 'total') };
const TALLIES: readonly Summary[] = [
  {
    table: 'document_tallies',
    of: 'documents',
    by: ['store_id', 'kind', 'party_id', 'status'],
    figures: AMOUNTS,
  },
  { table: 'invoice_tallies', of: 'invoices', by: ['store_id', 'status'], figures: AMOUNTS },
  { table: 'audit_tallies', of: 'audit_trail', by: ['store_id'], figures: { row_count: countOf() } },
];

/** A summary that comes with the rows that it should have. */
type Derived = Omit<Summary, 'of'> & { rows: RawBuilder<unknown> };

/** The sums that hold anything, or should. */
async function filledSums(db: Db, scope: Scope): Promise<Derived[]> {
  const isFilled = ({ table, ledger }: Sum) =>
    flagOf(sql`${sql.ref(ledger)} <> 0 or exists (select 1 from ${sql.table(table)})`).as(table);
  const filled: Figures = await db
    .selectFrom('summed_until')
    .select(SUMS.map(isFilled))
    .executeTakeFirstOrThrow();
  return SUMS.filter(({ table }) => filled[table]).map((sum) => {
    const { by, figures } = columnsOf(sum);
    return {
      table: sum.table,
      by,
      figures: Object.fromEntries(figures.map((name) => [name, sql.ref(name)])),
      rows: asSums(
        sum,
        sql<SqlBool>`id <= (select ${sql.ref(sum.ledger)} from summed_until) and ${scope('store_id')}`,
      ),
    };
  });
}

/** The groups in which the summary and its rows differ, each with `stored_` and `expected_` figures. */
function differingGroups(summary: Summary | Derived, scope: Scope): RawBuilder<Figures> {
  const { table, by, figures, about } = summary;
  const each = (
    part: (name: string, figure: Expression<unknown>) => RawBuilder<unknown>,
    separator = sql`, `,
  ) =>
    sql.join(
      Object.entries(figures).map(([name, figure]) => part(name, figure)),
      separator,
    );
  const [stored, expected] = [
    (name: string) => sql.ref(`stored_${name}`),
    (name: string) => sql.ref(`expected_${name}`),
  ];
  const orNone = (name: string, side: Expression<unknown>) =>
    sql`coalesce(max(${side}), ${sql.lit(/(date|texts?)$/.test(name) ? '' : 0)})`;
  const keys = sql.join(by.map((key) => sql.ref(key)));
  // A tally counts a null id under 0.
  const groupKeys = sql.join(by.map((key) => (key.endsWith('_id') ? orZero(key) : sql.ref(key))));
  const hasStore = by.includes('store_id');
  const store = hasStore ? sql.ref('store_id') : lookUp('parties', 'store_id', 'g.party_id');
  // `+ 0` keeps to the table's order, which is quicker than an index's.
  const inScope = hasStore
    ? scope('store_id')
    : sql`party_id + 0 in (select id from parties where ${scope('store_id')})`;
  const rows =
    'of' in summary
      ? sql`${sql.table(summary.of)} as r where ${inScope} group by ${groupKeys}`
      : sql`(${summary.rows}) as r`;
  const [subjectTable, subjectId] = about ?? ['stores', 'store_id'];

  return sql`
    select ${keys}, ${store} as in_store, ${lookUp(subjectTable, 'name', `g.${subjectId}`)} as subject,
      ${each((name) => sql`max(${stored(name)}) as ${stored(name)}, max(${expected(name)}) as ${expected(name)}`)}
    from (
      select ${keys}, ${each((name) => sql`${sql.ref(name)} as ${stored(name)}, null as ${expected(name)}`)}
      from ${sql.table(table)} where ${inScope}
      union all
      select ${groupKeys}, ${each((_, figure) => sql`null, ${figure}`)} from ${rows}
    ) as g
    group by ${keys}
    having ${each((name) => sql`${orNone(name, stored(name))} <> ${orNone(name, expected(name))}`, sql` or `)}`;
}

async function checkSummary(db: Db, scope: Scope, summary: Summary | Derived): Promise<Difference[]> {
  return (await differingGroups(summary, scope).execute(db)).rows.flatMap((group) => {
    const place = summary.by.map((key) => `${key} ${group[key]}`).join(', ');
    const figuresOf = (side: string): Figures =>
      Object.fromEntries(
        Object.keys(summary.figures).map((name) => [
          `${summary.table}.${name} (${place})`,
          group[`${side}_${name}`] ?? null,
        ]),
      );
    const where = { store_id: Number(group.in_store), subject: String(group.subject ?? summary.table) };
    return compare(where, figuresOf('stored'), figuresOf('expected'));
  });
}

/** A check for each balance, tally and sum. */
export async function summaryChecks(db: Db, scope: Scope): Promise<((db: Db) => Promise<Difference[]>)[]> {
  const kept = Object.values(LEDGERS).flatMap((ledger) => ledger.summaries);
  return [...kept, ...TALLIES, ...(await filledSums(db, scope))].map(
    (summary) => (own) => checkSummary(own, scope, summary),
  );
}
