import { sumBy } from '../../domain/arithmetic';
import type { Dong } from '../../domain/money';
import { isOnline } from '../providers/connection';
import { useObserved } from '../providers/observable';
import { useSignedInUser } from '../providers/access';
import type { Unsent } from './database';
import { queued } from './queue';
import { belongsTo } from './sender';
import type { DeviceCustomer } from './types';

export interface Connection {
  isOnline: boolean;
  unsent: number;
}

/** A sale that its screen is still waiting on is not yet unsent. */
export function unsentAmong(entries: readonly Unsent[]): Unsent[] {
  return entries.filter(({ state }) => state !== 'trying');
}

/** What waits on this device: those that the user may see, and how many there are in all. */
export function useUnsent(): { own: Unsent[]; count: number } {
  const user = useSignedInUser();
  const unsent = unsentAmong(useObserved(queued));
  return { own: unsent.filter((entry) => user && belongsTo(user, entry)), count: unsent.length };
}

export function useConnection(): Connection {
  return { isOnline: useObserved(isOnline), unsent: useUnsent().count };
}

/** For closing a shift, whose cash includes them. */
export function useUnsentSales(storeId: number): { count: number; total: number } {
  const sales = useUnsent().own.filter(({ kind, store_id }) => kind === 'sale' && store_id === storeId);
  return { count: sales.length, total: sales.reduce((sum, { total }) => sum + total, 0) };
}

/** What the server last said, and the credit in this device's unsent sales. */
export function useDebt(storeId: number, customer: DeviceCustomer | undefined): Dong {
  const { own } = useUnsent();
  if (!customer) return 0;
  const unsent = sumBy(own, ({ kind, store_id, total, body }) =>
    kind === 'sale' && store_id === storeId && body.agency_id === customer.id
      ? total - sumBy(body.payments, ({ value }) => value)
      : 0,
  );
  return customer.debt + unsent;
}
