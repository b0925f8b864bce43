import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useAccess } from '../../../providers/access';
import { PageHeader } from '../../../ui/PageHeader';
import { useFilteredStore, usePageStore } from '../../../ui/shownStore';
import { EmptyState } from '../../../ui/states';
import { isOrWasHousehold } from './isOrWasHousehold';

/** A page about the chosen store's taxpayer or, while all stores are chosen, about the user's first household. */
export function OfHousehold({
  title,
  children,
}: {
  title: string;
  children: (storeId: number) => ReactNode;
}): ReactNode {
  const translate = useTranslate();
  const { user } = useAccess();
  const store =
    useFilteredStore() ??
    [user.store, ...user.stores].find(({ is_company }) => is_company === 0) ??
    user.stores.find(isOrWasHousehold) ??
    user.store;
  usePageStore(store.id);
  if (isOrWasHousehold(store)) return children(store.id);
  return (
    <>
      <PageHeader title={title} />
      <EmptyState title={translate('taxes.not_a_household', { name: store.name })} />
    </>
  );
}
