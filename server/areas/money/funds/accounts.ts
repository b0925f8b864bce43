import { sql } from 'kysely';
import { foldText } from '../../../../domain/text';
import { sentOr } from '../../../db/names';
import type { Db, Row } from '../../../db/types';
import { replaceImage } from '../../../http/images';
import { invalid } from '../../../messages/refusals';
import { bankOf, transferAccount } from '../../../../domain/vietqr';
import type { BankDetails } from '../../access';

export const NO_ACCOUNT = {
  bank_bin: null,
  bank_name: null,
  bank_branch: null,
  account_number: null,
  account_name: null,
};
type AccountField = keyof typeof NO_ACCOUNT;
type Account = Pick<Row<'funds'>, AccountField>;
type Current = Account & Pick<Row<'funds'>, 'store_id'> & { id?: number };

const ACCOUNT_FIELDS = Object.keys(NO_ACCOUNT) as AccountField[];

export function isSameAccount(one: Account, other: Account): boolean {
  return ACCOUNT_FIELDS.every((field) => one[field] === other[field]);
}

/** A bank that is not from the list may be typed with its branch, or left out. */
function mayBeOneBank(one: Account, other: Account): boolean {
  if (one.bank_bin && other.bank_bin) return one.bank_bin === other.bank_bin;
  const [a, b] = [foldText(one.bank_name ?? ''), foldText(other.bank_name ?? '')];
  return a.includes(b) || b.includes(a);
}

export function mayBeOneAccount(one: Account, other: Account): boolean {
  const number = transferAccount(one.account_number);
  return number !== null && number === transferAccount(other.account_number) && mayBeOneBank(one, other);
}

/** Two funds for one account would each take its statement, and book its transfers twice. */
async function refuseTwin(db: Db, { id = 0, store_id, ...account }: Current, field: string): Promise<void> {
  if (account.account_number === null) return;
  const others = await db
    .selectFrom('funds')
    .selectAll()
    .where('store_id', '=', store_id)
    .where('id', '<>', id)
    .execute();
  const twin = others.find((other) => mayBeOneAccount(account, other));
  if (twin) throw invalid(field, 'account_has_fund', { name: twin.name });
}

/** A bank picked from the list gives its own name, and needs an account number that VietQR can carry. */
export async function changedAccount(
  db: Db,
  current: Current,
  sent: Partial<Account>,
  numberField: string,
): Promise<Account> {
  const account: Account = { ...NO_ACCOUNT };
  for (const field of ACCOUNT_FIELDS) account[field] = sentOr(sent[field], current[field]);
  const bank = bankOf(account.bank_bin);
  if (bank && !transferAccount(account.account_number))
    throw invalid(numberField, account.account_number ? 'invalid_format' : 'required');
  account.bank_name = bank?.name ?? account.bank_name;
  await refuseTwin(db, { ...current, ...account }, numberField);
  return account;
}

/** A store's bank details are those of its default account. */
export async function saveBankDetails(db: Db, { store_id, ...sent }: BankDetails): Promise<void> {
  const current = await db
    .selectFrom('funds')
    .selectAll()
    .where((eb) => eb.and({ store_id, kind: 'banking', is_default: 1 }))
    .executeTakeFirstOrThrow();
  const renamed = { ...sent, account_number: sent.bank_account_number, account_name: sent.bank_account_name };
  const account = await changedAccount(db, current, renamed, 'bank_account_number');
  const fund = db.updateTable('funds').where('id', '=', current.id);
  if (!isSameAccount(current, account)) await fund.set({ ...account, version: sql`version + 1` }).execute();
  const attach = (qr_id: number | null) => fund.set({ qr_id }).execute();
  await replaceImage(db, { storeId: store_id, currentId: current.qr_id, attach }, sent.bank_qr);
}
