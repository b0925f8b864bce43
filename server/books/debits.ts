import { sql } from 'kysely';
import { lookUp } from '../db/expressions';
import type { Db } from '../db/types';
import { compare, type Difference, type Figures } from './difference';
import type { Scope } from './ledger';

const COLUMNS = [
  'store_id',
  'date',
  'due_date',
  'entry_id',
  'takes_loose_money',
  'amount',
  'credited',
  'uncredited',
  'owed',
];

/** Lays each party's whole debt over all its debits afresh, newest first, where posting only moves the edge. */
const expectedDebits = (scope: Scope) => sql`
  standing as materialized (
    select p.store_id, e.party_id, e.id as entry_id, e.document_id, e.date, e.amount, e.settles_id,
      case when e.is_payment = 0 then coalesce(d.due_date, '') else e.date end as due_date,
      case when p.kind = 'agent' and p.is_default = 1 and d.kind = 'order' then 0 else 1 end as takes_loose_money
    from debt_entries as e cross join parties as p cross join documents as d
    where p.id = e.party_id and ${scope('p.store_id')} and d.id = e.document_id and d.status = 'approved'),
  raised as materialized (
    select s.*, coalesce(c.credited, 0) as credited,
      case when s.amount > coalesce(c.credited, 0) then s.amount - coalesce(c.credited, 0) else 0 end as uncredited
    from standing as s left join (
      select party_id, settles_id, -sum(amount) as credited from standing
      where settles_id is not null group by party_id, settles_id
    ) as c on c.party_id = s.party_id and c.settles_id = s.document_id
    where s.amount > 0),
  loose as materialized (
    select party_id, sum(amount) as debt from (
      select party_id, amount from standing
      union all select party_id, -uncredited from raised where takes_loose_money = 0
    ) as parts group by party_id),
  laid as (
    select r.*, loose.debt + r.uncredited
      - sum(r.uncredited * r.takes_loose_money) over (partition by r.party_id order by r.date desc, r.entry_id desc rows unbounded preceding) as reaching
    from loose join raised as r on r.party_id = loose.party_id),
  expected as (
    select *, case when takes_loose_money = 0 or reaching > uncredited then uncredited
      when reaching > 0 then reaching else 0 end as owed
    from laid)`;

export async function checkDebits(db: Db, scope: Scope): Promise<Difference[]> {
  const side = (name: string, alias: string) =>
    sql.raw(COLUMNS.map((column) => `${alias}.${column} as ${name}_${column}`).join());
  const differs = sql.raw(COLUMNS.map((column) => `s.${column} <> x.${column}`).join(' or '));
  const { rows } = await sql<Figures>`with ${expectedDebits(scope)}
    select ${lookUp('parties', 'store_id', 'g.party_id')} as store_id, ${lookUp('parties', 'name', 'g.party_id')} as party,
      coalesce(${lookUp('documents', 'code', 'g.document_id')}, cast(g.document_id as text)) as code, g.*
    from (
      select x.party_id, x.document_id, ${side('stored', 's')}, ${side('expected', 'x')}
      from expected as x left join debits as s on s.document_id = x.document_id and s.party_id = x.party_id
      where s.document_id is null or ${differs}
      union all
      select s.party_id, s.document_id, ${side('stored', 's')}, ${sql.raw(COLUMNS.map(() => 'null').join())}
      from debits as s where s.party_id in (select id from parties where ${scope('store_id')})
        and not exists (select 1 from debt_entries as e join documents as d on d.id = e.document_id
          where e.document_id = s.document_id and e.party_id + 0 = s.party_id and e.amount > 0 and d.status = 'approved')
    ) as g order by g.party_id, g.document_id`.execute(db);
  return rows.flatMap((row) => {
    const isPaired = row.stored_amount !== null && row.expected_amount !== null;
    const figuresOf = (name: string): Figures =>
      isPaired
        ? Object.fromEntries(COLUMNS.map((column) => [column, row[`${name}_${column}`] ?? null]))
        : { debit: row[`${name}_amount`] ?? null };
    const where = { store_id: Number(row.store_id), subject: `${row.party}, ${row.code}` };
    return compare(where, figuresOf('stored'), figuresOf('expected'));
  });
}
