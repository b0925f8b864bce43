import { useEffect } from 'react';
import { counterCode } from '../../../../../domain/payment-codes';
import { usePaymentWatch } from '../../../money/bank-feeds/usePaymentWatch';
import type { Basket } from '../basket/basket';
import type { BasketKeeper } from '../basket/useBaskets';

/** Notes on a basket what its QR has brought in. One that has left the screen can still be paid, so it stays watched. */
export function useArrival(
  store_id: number,
  keeper: BasketKeeper,
  { id, qr_fund_id }: Basket,
  shownFundId: number | undefined,
): void {
  const fund_id = shownFundId ?? qr_fund_id;
  const arrived = usePaymentWatch(
    { store_id, fund_id, code: counterCode(id) },
    fund_id !== undefined,
  )?.unbooked;
  useEffect(() => {
    if (shownFundId) keeper.edit((now) => (now.id === id ? { qr_fund_id: shownFundId } : {}));
  }, [keeper, id, shownFundId]);
  useEffect(() => {
    if (arrived) keeper.edit((now) => (now.id === id ? { arrived } : {}));
  }, [keeper, id, arrived]);
}
