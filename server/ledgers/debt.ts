import { negate, sumBy } from '../../domain/arithmetic';
import type { Day } from '../../domain/dates';
import type { Dong } from '../../domain/money';
import { compiledOnce, only, type Slots } from '../db/compiled-once';
import { accumulated } from '../db/expressions';
import type { Flag } from '../db/flag';
import { insertAll } from '../db/rows';
import type { Db, Row } from '../db/types';
import { shareAdvance } from './advances';
import { checkExact, type Posting } from './posting';
import { isWalkIn, settle, type SettlementParty, shareAmongOrders } from './settlement';

export interface DebtChange {
  party: SettlementParty;
  /** Above 0 raises the debt. */
  amount: Dong;
  /** For a debit. Without one it is due on its date, as a refund is. */
  due_date?: Day | null;
  /** Money changed hands: a voucher. */
  is_payment?: Flag;
  /** For a credit: the document that it pays. */
  settles_id?: number | null;
  /** For a credit: how much of it is paid back at once, and so pays nothing. */
  refunded?: Dong;
  isOrder?: boolean;
}

const insertEntry = compiledOnce((db, entry: Slots<Omit<Row<'debt_entries'>, 'id'>>) =>
  db.insertInto('debt_entries').values(entry).returning('id'),
);

const addToBalance = compiledOnce((db, change: Slots<Omit<Row<'debt_balances'>, 'owed_on_orders'>>) =>
  db
    .insertInto('debt_balances')
    .values(change)
    .onConflict((conflict) =>
      conflict.column('party_id').doUpdateSet({
        debt: accumulated('debt_balances', 'debt'),
        payments: accumulated('debt_balances', 'payments'),
      }),
    )
    .returning(['debt', 'payments']),
);

async function postEntry(db: Db, posting: Posting, change: DebtChange): Promise<Dong> {
  const { party, amount, is_payment = 0, settles_id = null, isOrder = false } = change;
  const balanceChange = {
    party_id: party.id,
    store_id: posting.store_id,
    debt: amount,
    payments: is_payment ? negate(amount) : 0,
  };
  const [entry, balance] = await Promise.all([
    insertEntry(db, { ...posting, party_id: party.id, amount, is_payment, settles_id }),
    addToBalance(db, balanceChange),
  ]);
  const { debt, payments } = only(balance);
  checkExact(debt, payments, debt + payments);

  const due_date = change.due_date ?? posting.date;
  const shares = await settle(
    db,
    party,
    { ...posting, id: only(entry).id, amount, due_date, settles_id, isOrder },
    debt,
  );
  if (posting.is_reversal || party.kind !== 'agent' || isWalkIn(party)) return debt;

  // Later entries may settle the debits afresh, and commission must not follow them.
  if (isOrder && debt < amount)
    await shareAdvance(db, posting, { partyId: party.id, advance: amount - debt, total: amount });
  if (is_payment) {
    const { store_id, document_id } = posting;
    await insertAll(
      db,
      'receipt_shares',
      shares.map((share) => ({ ...share, store_id, document_id, used_on: null })),
    );
  }
  return debt;
}

/** Writes the entries, the party's balance and what is owed on each of its debits. Gives the new debt. */
export async function postDebt(db: Db, posting: Posting, change: DebtChange): Promise<Dong> {
  const { party, amount, settles_id, refunded = 0 } = change;
  if (amount >= 0 || settles_id != null || !isWalkIn(party)) return postEntry(db, posting, change);

  const shares = await shareAmongOrders(db, party.id, -amount - refunded);
  const rest = amount + sumBy(shares, ({ part }) => part);
  const entries = shares.map(({ orderId, part }): DebtChange => ({
    ...change,
    amount: -part,
    settles_id: orderId,
  }));
  if (rest < 0) entries.push({ ...change, amount: rest });
  let debt = 0;
  for (const entry of entries) debt = await postEntry(db, posting, entry);
  return debt;
}

export async function reverseDebt(db: Db, posting: Posting): Promise<void> {
  const entries = await db
    .selectFrom('debt_entries as e')
    .innerJoin('parties as p', 'p.id', 'e.party_id')
    .select(['e.amount', 'e.is_payment', 'e.settles_id', 'p.id', 'p.kind', 'p.is_default'])
    .where('e.document_id', '=', posting.document_id)
    .orderBy('e.id')
    .execute();
  for (const { amount, is_payment, settles_id, ...party } of entries) {
    await postEntry(db, posting, { party, amount: negate(amount), is_payment, settles_id });
  }
}
