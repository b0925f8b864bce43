import type { Dong } from '../../domain/money';
import { transferCaption } from '../../domain/paper-facts';
import type { Db, Row } from '../db/types';
import type { PaymentCode } from '../print/paper';
import { vietQrPayload } from '../../domain/vietqr';
import { dataUrl } from './issuer';

export interface PaymentRequest extends PaymentCode {
  account: Row<'funds'>;
}

/** How to pay by transfer into one of a store's accounts, or else today's default one, if that is set up. */
export async function paymentRequest(
  db: Db,
  { store_id, fund_id, amount, note }: { store_id: number; fund_id?: number; amount: Dong; note: string },
): Promise<PaymentRequest | undefined> {
  const account = await db
    .selectFrom('funds')
    .selectAll()
    .where((eb) => eb.and({ store_id, kind: 'banking', ...(fund_id ? { id: fund_id } : { is_default: 1 }) }))
    .executeTakeFirstOrThrow();
  const { bank_bin, account_number } = account;
  const payload = vietQrPayload({ bin: bank_bin, accountNumber: account_number, amount, note });
  const image = payload ? null : await dataUrl(db, account.qr_id);
  const source = payload ? { payload } : image && { image };
  return source ? { source, caption: transferCaption(account, note), account } : undefined;
}
