import { useAccess } from '../../providers/access';
import { useFilteredStore } from '../../ui/StoreFilter';

/** The store that the page's list is filtered by, or else the home store. */
export function useListedStore(): number {
  const { user } = useAccess();
  return useFilteredStore()?.id ?? user.store_id;
}
