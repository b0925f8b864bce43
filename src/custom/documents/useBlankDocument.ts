import { useSearchParams } from 'react-router-dom';
import { useAccess } from '../../providers/access';
import type { DocumentValues } from './types';

/** A new document's values, in the store `?store_id=` or else the home store. */
export function useBlankDocument(): DocumentValues<never> {
  const { user } = useAccess();
  const [search] = useSearchParams();
  return { store_id: Number(search.get('store_id')) || user.store_id, date: null, note: null, lines: [] };
}
