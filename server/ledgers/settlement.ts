import { sql, type SqlBool } from 'kysely';
import type { Day } from '../../domain/dates';
import type { Dong } from '../../domain/money';
import { layOver } from '../../domain/settlement';
import { compiledOnce, only, sentAhead, type Slots } from '../db/compiled-once';
import { sumOf } from '../db/expressions';
import { flag } from '../db/flag';
import { insertAll } from '../db/rows';
import type { Db, Row } from '../db/types';
import type { Posting } from './posting';

// A party's balance lies over its newest debits: from new to old they are owed in full, then one in part,
// then not at all. Each entry only moves that edge, so its cost does not grow with the party's history.

export type SettlementParty = Pick<Row<'parties'>, 'id' | 'kind' | 'is_default'>;
type Debit = Row<'debits'>;

interface DebtEntry extends Posting {
  id: number;
  amount: Dong;
  due_date: Day;
  settles_id: number | null;
  isOrder: boolean;
}

const EDGE_BATCH = 20;
// Spelt as in the partial indexes, which a bound parameter would not match.
const IS_OWED = sql<SqlBool>`owed > 0`;
const IS_COVERED = sql<SqlBool>`owed < uncredited`;

export function isWalkIn(party: SettlementParty): boolean {
  return party.kind === 'agent' && party.is_default === 1;
}

/**
 * Nothing loose reaches the walk-in agent's orders, so a credit that names none is shared among what is owed
 * as it is posted, oldest first. Gives the orders' parts, which stay with them from then on.
 */
export async function shareAmongOrders(
  db: Db,
  partyId: number,
  credit: Dong,
): Promise<{ orderId: number; part: Dong }[]> {
  const debits = await db
    .selectFrom('debits')
    .select(['document_id', 'takes_loose_money', 'owed'])
    .where('party_id', '=', partyId)
    .where(IS_OWED)
    .orderBy('date')
    .orderBy('entry_id')
    .execute();
  const parts = layOver(
    credit,
    debits.map(({ owed }) => owed),
  );
  return debits.flatMap(({ document_id, takes_loose_money }, index) => {
    const part = parts[index] ?? 0;
    return part > 0 && !takes_loose_money ? [{ orderId: document_id, part }] : [];
  });
}

/** Debits that loose money can reach, from the edge outward: the oldest owed, or the newest covered. */
function atTheEdge(db: Db, partyId: number | Slots<number>, side: 'owed' | 'covered') {
  const direction = side === 'owed' ? 'asc' : 'desc';
  return db
    .selectFrom('debits')
    .select(['document_id', 'date', 'entry_id', 'uncredited', 'owed'])
    .where('party_id', '=', partyId)
    .where(side === 'owed' ? IS_OWED : IS_COVERED)
    .where('takes_loose_money', '=', 1)
    .orderBy('date', direction)
    .orderBy('entry_id', direction);
}

const oldestOwedBesides = compiledOnce(
  (db, { partyId, documentId }: Slots<{ partyId: number; documentId: number }>) =>
    atTheEdge(db, partyId, 'owed').where('document_id', '!=', documentId).limit(sql.lit(1)),
);

/** What is owed on a new or changed debit before the edge moves: all of it, unless it lies beyond the edge. */
async function owedInPlace(db: Db, debit: Omit<Debit, 'owed'>): Promise<Dong> {
  if (!debit.takes_loose_money || debit.uncredited === 0) return debit.uncredited;
  const [edge] = await oldestOwedBesides(db, { partyId: debit.party_id, documentId: debit.document_id });
  if (!edge) return 0;
  const isNewer = debit.date === edge.date ? debit.entry_id > edge.entry_id : debit.date > edge.date;
  return isNewer ? debit.uncredited : 0;
}

const updateDebit = sentAhead(
  (db, { document_id, ...fields }: Slots<Partial<Debit> & Pick<Debit, 'document_id'>>) =>
    db.updateTable('debits').set(fields).where('document_id', '=', document_id),
);

/** The part of a change that fell on one debit. */
type Share = Pick<Row<'receipt_shares'>, 'debit_id' | 'amount'>;

async function moveEdge(db: Db, partyId: number, change: Dong): Promise<Share[]> {
  const shares: Share[] = [];
  const side = change < 0 ? 'owed' : 'covered';
  for (let left = Math.abs(change); left > 0;) {
    const debits = await atTheEdge(db, partyId, side).limit(sql.lit(EDGE_BATCH)).execute();
    if (debits.length === 0) throw new Error(`The debits of party ${partyId} do not add up to its debt`);
    const parts = layOver(
      left,
      debits.map(({ owed, uncredited }) => (side === 'owed' ? owed : uncredited - owed)),
    );
    for (const [index, { document_id, owed }] of debits.entries()) {
      const part = parts[index] ?? 0;
      if (part === 0) continue;
      await updateDebit(db, { document_id, owed: owed + Math.sign(change) * part });
      shares.push({ debit_id: document_id, amount: part });
      left -= part;
    }
  }
  return shares;
}

// Each of the next three gives the change that it made to the total owed.

async function addDebit(db: Db, party: SettlementParty, entry: DebtEntry): Promise<Dong> {
  const { store_id, document_id, date, due_date, amount } = entry;
  const takes_loose_money = flag(!(entry.isOrder && isWalkIn(party)));
  const debit = {
    store_id,
    document_id,
    date,
    due_date,
    amount,
    party_id: party.id,
    entry_id: entry.id,
    takes_loose_money,
    credited: 0,
    uncredited: amount,
  };
  const owed = await owedInPlace(db, debit);
  await insertAll(db, 'debits', [{ ...debit, owed }]);
  return owed;
}

async function removeDebit(db: Db, documentId: number): Promise<Dong> {
  const removed = await db
    .deleteFrom('debits')
    .where('document_id', '=', documentId)
    .returning('owed')
    .executeTakeFirst();
  return -(removed?.owed ?? 0);
}

const selectDebit = compiledOnce((db, documentId: Slots<number>) =>
  db.selectFrom('debits').selectAll().where('document_id', '=', documentId),
);

async function creditDebit(db: Db, documentId: number, credit: Dong): Promise<Dong> {
  const [debit] = await selectDebit(db, documentId);
  // The order was cancelled, which left its payments as an advance.
  if (!debit) return 0;
  const credited = debit.credited + credit;
  const uncredited = Math.max(debit.amount - credited, 0);
  const owed = await owedInPlace(db, { ...debit, uncredited });
  await updateDebit(db, { document_id: documentId, credited, uncredited, owed });
  return owed - debit.owed;
}

function changeDebits(db: Db, party: SettlementParty, entry: DebtEntry): Promise<Dong> | Dong {
  if (entry.settles_id !== null) return creditDebit(db, entry.settles_id, -entry.amount);
  if (entry.is_reversal) return entry.amount < 0 ? removeDebit(db, entry.document_id) : 0;
  return entry.amount > 0 ? addDebit(db, party, entry) : 0;
}

const selectOwed = compiledOnce((db, partyId: Slots<number>) =>
  db
    .selectFrom('debits')
    .select([sumOf('owed', sql<SqlBool>`takes_loose_money = 0`).as('orders'), sumOf('owed').as('all')])
    .where('party_id', '=', partyId)
    .where(IS_OWED),
);

/** The walk-in agent's other debits take what is left of its debt after its orders. */
async function walkInShortfall(db: Db, partyId: number, debt: Dong): Promise<Dong> {
  const { orders, all } = only(await selectOwed(db, partyId));
  return Math.max(debt, orders) - all;
}

/**
 * Brings what is owed on a party's debits in line with a new entry, which left its debt at `debt`. Gives what it paid
 * of debits that it does not name.
 */
export async function settle(db: Db, party: SettlementParty, entry: DebtEntry, debt: Dong): Promise<Share[]> {
  const owedBefore = Math.max(debt - entry.amount, 0);
  const owedNow = owedBefore + (await changeDebits(db, party, entry));
  const change = isWalkIn(party) ? await walkInShortfall(db, party.id, debt) : Math.max(debt, 0) - owedNow;
  const shares = await moveEdge(db, party.id, change);
  return change < 0 ? shares : [];
}

/** What is owed on it stays, since money settles by a debit's date. */
export async function moveDebitDueDate(db: Db, documentId: number, due_date: Day): Promise<void> {
  await updateDebit(db, { document_id: documentId, due_date });
}
