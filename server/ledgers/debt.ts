import { negate } from '../../domain/arithmetic';
import type { Dong } from '../../domain/money';
import { accumulated } from '../db/expressions';
import type { Flag } from '../db/flag';
import type { Db } from '../db/types';
import { checkExact, type Posting } from './posting';
import { settle, type SettlementParty } from './settlement';

export interface DebtChange {
  party: SettlementParty;
  /** Above 0 raises the debt. */
  amount: Dong;
  /** Money changed hands: a voucher. */
  is_payment?: Flag;
  /** For a credit: the document that it pays. */
  settles_id?: number | null;
  isOrder?: boolean;
}

/** Writes the entry, the party's balance and what is owed on each of its debits. Gives the new debt. */
export async function postDebt(db: Db, posting: Posting, change: DebtChange): Promise<Dong> {
  const { party, amount, is_payment = 0, settles_id = null, isOrder = false } = change;
  const entry = await db
    .insertInto('debt_entries')
    .values({ ...posting, party_id: party.id, amount, is_payment, settles_id })
    .returning('id')
    .executeTakeFirstOrThrow();
  const { debt, payments } = await db
    .insertInto('debt_balances')
    .values({
      party_id: party.id,
      store_id: posting.store_id,
      debt: amount,
      payments: is_payment ? negate(amount) : 0,
    })
    .onConflict((conflict) =>
      conflict.column('party_id').doUpdateSet({
        debt: accumulated('debt_balances', 'debt'),
        payments: accumulated('debt_balances', 'payments'),
      }),
    )
    .returning(['debt', 'payments'])
    .executeTakeFirstOrThrow();
  checkExact(debt, payments, debt + payments);

  await settle(db, party, { ...posting, id: entry.id, amount, settles_id, isOrder }, debt);
  return debt;
}

export async function reverseDebt(db: Db, posting: Posting): Promise<void> {
  const entries = await db
    .selectFrom('debt_entries as e')
    .innerJoin('parties as p', 'p.id', 'e.party_id')
    .select(['e.amount', 'e.is_payment', 'e.settles_id', 'p.id', 'p.kind', 'p.is_default'])
    .where('e.document_id', '=', posting.document_id)
    .execute();
  for (const { amount, is_payment, settles_id, ...party } of entries) {
    await postDebt(db, posting, { party, amount: negate(amount), is_payment, settles_id });
  }
}
