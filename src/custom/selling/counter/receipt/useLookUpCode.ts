import { useApiQuery } from '../../../../providers/useApi';
import { useStoreOf } from '../../../../ui/shownStore';
import type { Receipt } from './receipt';

const ASKS_FOR_MS = 5 * 60_000;

/** The receipt with its e-invoice's look-up code, once the server has one. */
export function useLookUpCode(storeId: number, receipt: Receipt | undefined): Receipt | undefined {
  const isInvoiced = useStoreOf(storeId)?.invoices_counter === 1;
  const order = useApiQuery('/order/{id}', {
    path: { id: receipt?.order_id ?? 0 },
    enabled: isInvoiced && receipt?.order_id !== undefined,
    pollWhile: ({ data }) => !data.reservation_code && Date.now() - Date.parse(data.created_at) < ASKS_FOR_MS,
  }).data?.data;
  return receipt && order ? { ...receipt, invoice: order } : receipt;
}
