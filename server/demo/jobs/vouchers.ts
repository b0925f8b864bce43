import type { PaymentMethod, VoucherType } from '../../../domain/documents';
import type { Dong } from '../../../domain/money';
import type { UserName } from '../cast/people';
import type { Saved } from '../client';
import type { Shop } from '../shop';

interface Voucher {
  name: string;
  value: Dong;
  payment_method: PaymentMethod;
  fund_id?: number;
  note: string;
  agency_id?: number;
  supplier_id?: number;
  order_id?: number;
  category?: string;
}

function writerOf(type: VoucherType): (shop: Shop, voucher: Voucher, user?: UserName) => Promise<Saved> {
  return (shop, voucher, user = shop.bookkeeper) =>
    shop.staff[user].post('/abilities', { store_id: shop.id, type, ...voucher });
}

export const receive = writerOf('receipt_voucher');
export const pay = writerOf('payment_voucher');
