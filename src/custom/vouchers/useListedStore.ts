import { useSearchParams } from 'react-router-dom';
import { useAccess } from '../../providers/access';

/** The store that the page's list is filtered by, or else the home store. */
export function useListedStore(): number {
  const { user } = useAccess();
  const [params] = useSearchParams();
  return user.stores.find(({ id }) => String(id) === params.get('store_id'))?.id ?? user.store_id;
}
