import type { Schemas } from '../../../providers/apiTypes';
import { useApiQuery } from '../../../providers/useApi';
import type { PartyField } from '../../../editor/useParty';

/** A party's balances that are not 0. Undefined without a party, and until they are known. */
export function useHeld(field: PartyField, id: number | null): Schemas['ContainerBalance'][] | undefined {
  const { data } = useApiQuery('/container-balances', {
    query: { [field]: id ?? undefined, per_page: 100, sort_by: 'container_name' },
    enabled: id !== null,
  });
  return id === null ? undefined : data?.data.filter((balance) => balance[field] === id);
}

export function useContainers(store_id: number): Schemas['Container'][] {
  return useApiQuery('/containers/all', { query: { store_id } }).data?.data ?? [];
}
