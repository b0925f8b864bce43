import type { ReactNode } from 'react';
import { useAccess } from '../../providers/access';
import { isMultiStore } from '../fieldRules';

function StoreName({ id }: { id: number }): ReactNode {
  return useAccess().user.stores.find((store) => store.id === id)?.name;
}

/** Tells apart the rows of a user with several stores. */
export const STORE_COLUMN = {
  name: 'store_id',
  visible: isMultiStore,
  render: (row: { store_id: number }): ReactNode => <StoreName id={row.store_id} />,
};
