import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useAccess, type Access } from '../../providers/access';

function hasSeveralStores({ user }: Access): boolean {
  return user.stores.length > 1;
}

function StoreName({ id }: { id: number }): ReactNode {
  return useAccess().user.stores.find((store) => store.id === id)?.name;
}

/** Tells apart the rows of a user with several stores. */
export const STORE_COLUMN = {
  name: 'store_id',
  visible: hasSeveralStores,
  render: (row: { store_id: number }): ReactNode => (
    <Typography
      variant="caption"
      color="textSecondary"
      sx={{ display: 'inline-block', width: 'max-content', maxWidth: 140 }}
    >
      <StoreName id={row.store_id} />
    </Typography>
  ),
};

function StoreCaption({ id }: { id: number }): ReactNode {
  return (
    hasSeveralStores(useAccess()) && (
      <Typography variant="caption" color="textSecondary" sx={{ display: 'block' }}>
        <StoreName id={id} />
      </Typography>
    )
  );
}

/** The same under a name, in a table with no room for another column. */
export function withStore(name: string, storeId: number): ReactNode {
  return (
    <>
      {name}
      <StoreCaption id={storeId} />
    </>
  );
}
