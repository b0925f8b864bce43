import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useShowsSeveralStores, useStoreOf } from '../../ui/shownStore';

interface OfStore {
  store_id: number;
  /** On a merged row. */
  store_count?: number;
}

/** Whether a row adds up several stores, and so leads to no one store's documents. */
export function isOfSeveralStores({ store_count = 1 }: Pick<OfStore, 'store_count'>): boolean {
  return store_count > 1;
}

function StoreName({ store_id, store_count = 1 }: OfStore): ReactNode {
  const translate = useTranslate();
  const store = useStoreOf(store_id);
  return store_count > 1
    ? translate('list.stores', { total: store_count })
    : store_count === 1 && store?.name;
}

/** Tells apart the rows of several stores. A list of one store's leaves it out. */
export const STORE_COLUMN = {
  name: 'store_id',
  render: ({ store_id, store_count }: OfStore): ReactNode => (
    <Typography
      variant="caption"
      color="textSecondary"
      sx={{ display: 'inline-block', width: 'max-content', maxWidth: 140 }}
    >
      <StoreName {...{ store_id, store_count }} />
    </Typography>
  ),
};

function StoreCaption(props: OfStore): ReactNode {
  return (
    useShowsSeveralStores() && (
      <Typography variant="caption" color="textSecondary" sx={{ display: 'block' }}>
        <StoreName {...props} />
      </Typography>
    )
  );
}

/** The same under a name, in a table with no room for another column. */
export function withStore(name: string, { store_id, store_count }: OfStore): ReactNode {
  return (
    <>
      {name}
      <StoreCaption {...{ store_id, store_count }} />
    </>
  );
}
