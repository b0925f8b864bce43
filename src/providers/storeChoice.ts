import { useSyncExternalStore } from 'react';
import { getSession } from './session';

const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function storageKey(): string {
  return `sokho.store.${getSession().user?.id}`;
}

/** A new tab starts with the last choice made on this device, and then keeps its own. */
function storedChoice(): number | undefined {
  const key = storageKey();
  if (sessionStorage.getItem(key) === null) sessionStorage.setItem(key, localStorage.getItem(key) ?? '');
  return Number(sessionStorage.getItem(key)) || undefined;
}

/** Undefined stands for all of the user's stores. */
export function chooseStore(id: number | undefined): void {
  for (const storage of [sessionStorage, localStorage]) storage.setItem(storageKey(), String(id ?? ''));
  for (const listener of listeners) listener();
}

/** The id that the user chose in the header. The account may have lost that store since. */
export function useStoreChoice(): number | undefined {
  return useSyncExternalStore(subscribe, storedChoice);
}

/** What the open page shows whatever the choice: one store's record, or what belongs to no one store. */
export interface PageStore {
  id: number | 'all';
  /** Where a switch to another store leads, when the page cannot follow it. */
  leaveTo?: string;
}

let pageStore: PageStore | undefined;

/** Gives the function that takes it back. */
export function holdPageStore(held: PageStore): () => void {
  function publish(next: PageStore | undefined): void {
    pageStore = next;
    for (const listener of listeners) listener();
  }
  publish(held);
  return () => void (pageStore === held && publish(undefined));
}

export function useHeldPageStore(): PageStore | undefined {
  return useSyncExternalStore(subscribe, () => pageStore);
}
