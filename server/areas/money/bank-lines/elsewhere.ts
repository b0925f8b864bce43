import { groupBy } from '../../../../domain/collections';
import { findPaymentCodes } from '../../../../domain/payment-codes';
import type { Db } from '../../../db/types';
import { invalid } from '../../../messages/refusals';
import type { Account } from './accounts';
import { squeezed } from './notes';
import { isSameAccount } from './statements/remarks';
import type { BankTransfer } from './transfer';

// Not every file names its account, and not every fund has a number. In a second fund, its codes would be booked again.

const keyOf = ({ date, amount, note }: BankTransfer): string => `${date} ${amount} ${squeezed(note)}`;

/** Sure enough to tell that two funds are one account. */
export function isSameRow(a: BankTransfer, b: BankTransfer): boolean {
  const isMarked =
    a.reference && b.reference ? a.reference === b.reference : a.balance != null && a.balance === b.balance;
  return isMarked && keyOf(a) === keyOf(b);
}

async function holderOfNumber(db: Db, account: Account, stated?: string): Promise<string | undefined> {
  if (account.account_number !== null || !stated) return undefined;
  const funds = await db
    .selectFrom('funds')
    .select(['name', 'account_number'])
    .where('store_id', '=', account.store_id)
    .execute();
  return funds.find(({ account_number }) => account_number && isSameAccount(stated, account_number))?.name;
}

async function holderOfTransfer(
  db: Db,
  { id, store_id }: Account,
  transfers: readonly BankTransfer[],
): Promise<string | undefined> {
  const coded = transfers.filter(({ amount, note }) => amount > 0 && findPaymentCodes(note).length > 0);
  const days = coded.map(({ date }) => date).toSorted();
  if (!days[0]) return undefined;
  const lines = await db
    .selectFrom('bank_lines as l')
    .innerJoin('funds as f', 'f.id', 'l.fund_id')
    .select(['f.name', 'l.date', 'l.amount', 'l.note', 'l.reference', 'l.balance'])
    .where('l.store_id', '=', store_id)
    .where('l.fund_id', '<>', id)
    .where('l.date', '>=', days[0])
    .where('l.date', '<=', days.at(-1) ?? days[0])
    .execute();
  const alike = groupBy(coded, keyOf);
  return lines.find((line) => alike.get(keyOf(line))?.some((one) => isSameRow(one, line)))?.name;
}

/** Refuses a statement that has the number, or a coded transfer, of another fund of the store. */
export async function refuseOtherFunds(
  db: Db,
  account: Account,
  stated: string | undefined,
  transfers: readonly BankTransfer[],
): Promise<void> {
  const name =
    (await holderOfNumber(db, account, stated)) ?? (await holderOfTransfer(db, account, transfers));
  if (name) throw invalid('file', 'statement_of_other_fund', { name });
}
