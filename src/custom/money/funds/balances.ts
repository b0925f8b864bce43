import { useAccess } from '../../../providers/access';
import type { Schemas } from '../../../providers/apiTypes';
import { goesBeyondDefaults } from '../../../providers/funds';
import { useApiQuery } from '../../../providers/useApi';
import type { Filters } from '../../../schema/types';
import { useShowsSeveralStores } from '../../../ui/shownStore';
import { listPath } from '../../../editor/links/listPath';

export type Fund = Schemas['Fund'];

const MOST_FUNDS = 100;

/** The funds that are in use or hold money, or none where cash and the bank say it all. */
export function useFundBalances(store_id: number | undefined): Fund[] {
  const { can, has } = useAccess();
  const enabled = has('funds', store_id) && can('abilities-list');
  const query = { store_id, per_page: MOST_FUNDS, sort_by: 'id', sort_direction: 'asc' } as const;
  const reply = useApiQuery('/funds', { query, enabled }).data;
  if (!enabled || !reply || reply.meta.total > MOST_FUNDS) return [];
  const funds = reply.data.filter(({ status, balance }) => status === 1 || balance !== 0);
  return goesBeyondDefaults(funds)
    ? funds.toSorted((a, b) => a.store_id - b.store_id || b.kind.localeCompare(a.kind))
    : [];
}

/** Gives the store of a fund, where those of several are on screen. */
export function useStoreNames(): (fund: Pick<Fund, 'store_id'>) => string | undefined {
  const { stores } = useAccess().user;
  const isAcrossStores = useShowsSeveralStores();
  return ({ store_id }) => (isAcrossStores ? stores.find(({ id }) => id === store_id)?.name : undefined);
}

export function ledgerOf({ id, store_id }: Pick<Fund, 'id' | 'store_id'>, filters?: Filters): string {
  return listPath('/abilities/index', { ...filters, store_id, fund_id: id });
}
