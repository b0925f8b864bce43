import { useLayoutEffect } from 'react';
import { useSearchParams } from 'react-router-dom';
import { useAccess } from '../providers/access';
import type { User } from '../providers/session';
import { holdPageStore, useHeldPageStore, useStoreChoice, type PageStore } from '../providers/storeChoice';

type Store = User['store'];

/** Undefined for a store that the user may not see. */
export function useStoreOf(id: unknown): Store | undefined {
  return useAccess().user.stores.find((store) => store.id === id);
}

/** The `store_id` of the address. */
export function useLinkedStoreId(): number | undefined {
  return Number(useSearchParams()[0].get('store_id')) || undefined;
}

/** The store that the address names, or else the one chosen in the header. Undefined stands for all of the user's. */
export function useFilteredStore(): Store | undefined {
  const [linked, chosen] = [useStoreOf(useLinkedStoreId()), useStoreOf(useStoreChoice())];
  return linked ?? chosen;
}

/** The same, and the home store in place of all: where a new record goes. */
export function useListedStore(): number {
  const { user } = useAccess();
  return useFilteredStore()?.id ?? user.store_id;
}

/** Whether rows of several stores are on screen, and so need their store's name. */
export function useShowsSeveralStores(): boolean {
  const { user } = useAccess();
  const [filtered, page] = [useFilteredStore(), useHeldPageStore()];
  return filtered === undefined && typeof page?.id !== 'number' && user.stores.length > 1;
}

/** Makes the header name this store while the page is open. The user's choice stays as it is. */
export function usePageStore(id: PageStore['id'] | undefined, leaveTo?: string): void {
  useLayoutEffect(() => (id === undefined ? undefined : holdPageStore({ id, leaveTo })), [id, leaveTo]);
}

/** The store of a page that can show only one. */
export function useOneStore(): number {
  const id = useListedStore();
  usePageStore(id);
  return id;
}

/** The id that the header names. */
export function useShownStoreId(): PageStore['id'] {
  const [page, filtered] = [useHeldPageStore(), useFilteredStore()];
  return page?.id ?? filtered?.id ?? 'all';
}

/** Gives the address at which a new record goes to the store that the header names. */
export function useInShownStore(): (path: string) => string {
  const { user } = useAccess();
  const shown = useStoreOf(useShownStoreId());
  const usual = useStoreOf(useStoreChoice())?.id ?? user.store_id;
  return (path) => (shown && shown.id !== usual ? `${path}?store_id=${shown.id}` : path);
}
