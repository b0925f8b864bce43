import type { Dong } from '../../domain/money';
import { transferCaption } from '../../domain/paper-facts';
import type { Db, Row } from '../db/types';
import { unscoped } from '../http/row-scope';
import type { PaymentCode } from '../print/paper';
import { vietQrPayload } from '../../domain/vietqr';
import { dataUrl } from './issuer';

export interface PaymentRequest extends PaymentCode {
  account: Row<'funds'>;
  note: string;
}

const VIETINBANK = '970415';

/** SePay hears of a transfer to a personal or household account at VietinBank only if its note has this word. */
export async function notePrefixOf(
  db: Db,
  { id, bank_bin }: Pick<Row<'funds'>, 'id' | 'bank_bin'>,
): Promise<string> {
  if (bank_bin !== VIETINBANK) return '';
  const fed = unscoped(db).selectFrom('bank_feed_accounts').select('id').where('fund_id', '=', id);
  return (await fed.executeTakeFirst()) ? 'SEVQR ' : '';
}

/** How to pay by transfer into one of a store's accounts, or else today's default one, if that is set up. */
export async function paymentRequest(
  db: Db,
  {
    store_id,
    fund_id,
    amount,
    ...wanted
  }: { store_id: number; fund_id?: number; amount: Dong; note: string },
): Promise<PaymentRequest | undefined> {
  const account = await db
    .selectFrom('funds')
    .selectAll()
    .where((eb) => eb.and({ store_id, kind: 'banking', ...(fund_id ? { id: fund_id } : { is_default: 1 }) }))
    .executeTakeFirstOrThrow();
  const { bank_bin, account_number } = account;
  const note = (await notePrefixOf(db, account)) + wanted.note;
  const payload = vietQrPayload({ bin: bank_bin, accountNumber: account_number, amount, note });
  const image = payload ? null : await dataUrl(db, account.qr_id);
  const source = payload ? { payload } : image && { image };
  return source ? { source, caption: transferCaption(account, note), account, note } : undefined;
}
