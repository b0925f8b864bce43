import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useShowsSeveralStores, useStoreOf } from '../../ui/shownStore';

function StoreName({ id }: { id: number }): ReactNode {
  return useStoreOf(id)?.name;
}

/** Tells apart the rows of several stores. A list of one store's leaves it out. */
export const STORE_COLUMN = {
  name: 'store_id',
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
    useShowsSeveralStores() && (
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
