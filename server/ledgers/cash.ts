import { negate } from '../../domain/arithmetic';
import { compiledOnce, only, type Slots } from '../db/compiled-once';
import { accumulated } from '../db/expressions';
import { insertAll } from '../db/rows';
import type { Db, Row } from '../db/types';
import { checkExact, type Posting } from './posting';

/** The amount is signed: above 0 raises the fund. */
type CashChange = Pick<Row<'cash_entries'>, 'fund_id' | 'flow' | 'amount' | 'sales_id'>;

const addToDay = compiledOnce((db, day: Slots<Row<'cash_days'>>) =>
  db
    .insertInto('cash_days')
    .values(day)
    .onConflict((conflict) =>
      conflict
        .columns(['store_id', 'date', 'fund_id', 'flow'])
        .doUpdateSet({ amount: accumulated('cash_days', 'amount') }),
    )
    .returning('amount'),
);

const addToBalance = compiledOnce((db, change: Slots<Row<'cash_balances'>>) =>
  db
    .insertInto('cash_balances')
    .values(change)
    .onConflict((conflict) =>
      conflict.column('fund_id').doUpdateSet({ balance: accumulated('cash_balances', 'balance') }),
    )
    .returning('balance'),
);

export async function postCash(db: Db, posting: Posting, change: CashChange): Promise<void> {
  const { store_id, date } = posting;
  const { fund_id, flow, amount } = change;
  await insertAll(db, 'cash_entries', [{ ...posting, ...change }]);
  const [day, fund] = await Promise.all([
    addToDay(db, { store_id, date, fund_id, flow, amount }),
    addToBalance(db, { store_id, fund_id, balance: amount }),
  ]);
  checkExact(only(day).amount, only(fund).balance);
}

/** An opposite entry keeps its flow, so it lowers the total that the voucher raised. */
export async function reverseCash(db: Db, posting: Posting): Promise<void> {
  const entries = await db
    .selectFrom('cash_entries')
    .select(['fund_id', 'flow', 'amount', 'sales_id'])
    .where('document_id', '=', posting.document_id)
    .orderBy('id')
    .execute();
  for (const entry of entries) await postCash(db, posting, { ...entry, amount: negate(entry.amount) });
}
