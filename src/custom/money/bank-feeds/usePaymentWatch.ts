import { useEffect } from 'react';
import { useFeature } from '../../../providers/access';
import type { Schemas } from '../../../providers/apiTypes';
import { refreshData } from '../../../providers/queryClient';
import { useApiQuery } from '../../../providers/useApi';

export interface AwaitedPayment {
  store_id: number;
  /** The account, if not the default one. */
  fund_id?: number;
  /** A payment code. Its order need not exist yet. */
  code: string;
}

/** What has arrived under a code, or undefined without a feed. While `isAwaited`, the server reads the bank every few seconds. */
export function usePaymentWatch(
  query: AwaitedPayment,
  isAwaited = true,
): Schemas['WatchedPayment'] | undefined {
  const enabled = useFeature('bank_feed', query.store_id) && isAwaited;
  const watch = useApiQuery('/bank-feeds/payment', {
    query,
    enabled,
    pollWhile: ({ data }) => data.feed !== 'none',
  }).data?.data;
  const booked = watch ? watch.received - watch.unbooked : 0;
  useEffect(() => {
    if (booked > 0) refreshData();
  }, [booked]);
  return watch?.feed === 'none' ? undefined : watch;
}
