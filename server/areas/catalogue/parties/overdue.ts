import { type RawBuilder, sql, type SqlBool } from 'kysely';
import { type Day, today } from '../../../../domain/dates';
import type { Dong } from '../../../../domain/money';
import { compiledOnce, only, type Slots } from '../../../db/compiled-once';
import { type Condition, sumOf } from '../../../db/expressions';
import type { Db } from '../../../db/types';

/** What is owed on some of the debits of the party `p`. It reads only the index of those still owed. */
export function owedWhere(condition: Condition): RawBuilder<Dong> {
  return sql`(select ${sumOf('owed')} from debits where party_id = p.id and owed > 0 and ${condition})`;
}

export const OLDEST_DUE_DATE = sql<Day | null>`(select min(due_date) from debits where party_id = p.id and owed > 0)`;

export function overdueHere(): RawBuilder<Dong> {
  return owedWhere(sql<SqlBool>`due_date < ${today()}`);
}

/** Of the party `p`, in all the stores of its business. */
export function overdueInBusiness(day: Day | Slots<Day> = today()): RawBuilder<Dong> {
  return sql`(select ${sumOf('owed')} from debits where owed > 0 and due_date < ${day}
    and party_id in (select twin.id from parties as twin where twin.contact_id = p.contact_id))`;
}

const selectOverdue = compiledOnce((db, { id, day }: Slots<{ id: number; day: Day }>) =>
  db.selectFrom('parties as p').select(overdueInBusiness(day).as('sum')).where('p.id', '=', id),
);

export async function overdueOf(db: Db, id: number): Promise<Dong> {
  return only(await selectOverdue(db, { id, day: today() })).sum;
}
