import { sql, type SqlBool } from 'kysely';
import { type Dong, formatMoney } from '../../domain/money';
import { formatQuantity } from '../../domain/quantity';
import { compiledOnce, type Slots } from '../db/compiled-once';
import { allOf, ALWAYS, type Condition, type DayRange, filterBy, sumOf } from '../db/expressions';
import type { Db } from '../db/types';
import { unscoped } from '../http/row-scope';
import type { Fact } from '../print/paper';
import { asApproved, type Document } from '../documents';

interface Account {
  name: string;
  before: number;
  /** What raised the balance, and what lowered it. */
  raised: number;
  lowered: number;
  deposit: Dong;
}

/** A party's entries `e`, by container. Those that are `own` are the paper's, and the rest came before. */
function selectAccounts(db: Db, partyId: number | Slots<number>, own: Condition) {
  // A cancellation takes back from the side that its document added to.
  const side = (sign: string): Condition =>
    allOf([own, sql<SqlBool>`e.quantity * (1 - 2 * e.is_reversal) ${sql.raw(sign)} 0`]);
  return db
    .selectFrom('container_entries as e')
    .innerJoin('containers as c', 'c.id', 'e.container_id')
    .select([
      sumOf('e.quantity', sql<SqlBool>`not (${own})`).as('before'),
      sumOf('e.quantity', side('>')).as('raised'),
      sumOf(sql`-e.quantity`, side('<')).as('lowered'),
      sumOf('e.deposit').as('deposit'),
    ])
    .where('e.party_id', '=', partyId)
    .groupBy('c.id')
    .orderBy('c.id');
}

function factsOf(
  accounts: readonly Account[],
  words: Record<'before' | 'raised' | 'lowered' | 'after', string>,
): Fact[] {
  return accounts.flatMap(({ name, before, raised, lowered, deposit }) => {
    if (!(before || raised || lowered || deposit)) return [];
    const parts = [
      (raised || lowered) && `${words.before} ${formatQuantity(before)}`,
      raised && `${words.raised} ${formatQuantity(raised)}`,
      lowered && `${words.lowered} ${formatQuantity(lowered)}`,
      `${words.after} ${formatQuantity(before + raised - lowered)}`,
      deposit && `tiền cược ${formatMoney(deposit)} VNĐ`,
    ];
    return { label: name, value: parts.filter(Boolean).join('; ') };
  });
}

const ON_A_SLIP = { before: 'nợ vỏ cũ', raised: 'giao', lowered: 'trả', after: 'còn nợ vỏ' };

const selectAsOf = compiledOnce(
  (db, { id, party_id, approved_at }: Slots<{ id: number; party_id: number; approved_at?: string }>) => {
    const lastOwn = sql`(select max(id) from container_entries where document_id = ${id} and is_reversal = 0)`;
    const postedAt = sql`(select case e.is_reversal when 1 then cancelled_at else approved_at end
    from documents where id = e.document_id)`;
    return selectAccounts(db, party_id, sql<SqlBool>`e.document_id = ${id}`)
      .innerJoin('documents as d', (join) => join.on('d.id', '=', id))
      .select(asApproved<string>('containers', 'name', 'c.id', 'c.name').as('name'))
      .where(
        approved_at === undefined
          ? ALWAYS
          : sql<SqlBool>`coalesce(e.id <= ${lastOwn}, ${postedAt} <= ${approved_at})`,
      )
      .groupBy('d.id');
  },
);

/** The party's containers as the document's approval left them, which a reprint repeats. A draft's are today's. */
export async function containerFacts(
  db: Db,
  { id, party_id, approved_at }: Document,
  words: Partial<typeof ON_A_SLIP> = {},
): Promise<Fact[]> {
  if (party_id === null) return [];
  const accounts = await selectAsOf(unscoped(db), { id, party_id, approved_at: approved_at ?? undefined });
  return factsOf(accounts, { ...ON_A_SLIP, ...words });
}

/** A party's containers over a statement's period. */
export async function containerPeriodFacts(
  db: Db,
  partyId: number,
  { start, end }: DayRange,
): Promise<Fact[]> {
  const accounts = await selectAccounts(unscoped(db), partyId, filterBy('e.date', start, '>='))
    .select('c.name')
    .where(filterBy('e.date', end, '<='))
    .execute();
  return factsOf(accounts, { before: 'đầu kỳ', raised: 'tăng', lowered: 'giảm', after: 'bên A còn nợ vỏ' });
}
