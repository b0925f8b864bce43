import { useWatch } from 'react-hook-form';
import { useAccess } from '../../providers/access';
import { hasBranches } from '../fieldRules';

/** Whether the record in this form belongs to a business of several stores. */
export function useIsShared(): boolean {
  const storeId: number | undefined = useWatch({ name: 'store_id' });
  return hasBranches(useAccess(), storeId);
}
