import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { BodyOf, Schemas } from '../providers/apiTypes';
import type { CounterSetup } from './types';

/** What changed between two cursors or, as the first of a copy's parts, all of it. */
export interface Part extends Omit<Schemas['CounterChanges'], 'has_more'> {
  setup?: CounterSetup;
}

interface Queued {
  client_id: string;
  store_id: number;
  /** Tells the store from one with the same id in another installation at this address, such as the demo. */
  store_since: string | undefined;
  user_id: number;
  /** By the device's own clock. */
  queued_at: number;
  /** `trying`: its screen is still waiting for the server. `refused`: it waits for a person. */
  state: 'trying' | 'waiting' | 'refused';
  /** The server's last objection. */
  problem?: string;
  customer?: string;
  total: number;
}

export type Unsent = Queued &
  ({ kind: 'sale'; body: BodyOf<'/counter/sales'> } | { kind: 'draft'; body: BodyOf<'/counter/drafts'> });

/** A copy is one account's, of one store. */
export type CopyKey = [userId: number, storeId: number];

interface Stores extends DBSchema {
  parts: { key: [...CopyKey, number]; value: Part };
  heads: { key: CopyKey; value: { cursor: string; parts: number } };
  queue: { key: string; value: Unsent };
}

let opened: Promise<IDBPDatabase<Stores>> | undefined;

function forget(): void {
  opened = undefined;
}

/** It rejects where the browser refuses storage, and the next call asks again. */
export async function database(): Promise<IDBPDatabase<Stores>> {
  opened ??= openDB<Stores>('sokho', 1, {
    upgrade(db) {
      db.createObjectStore('parts');
      db.createObjectStore('heads');
      db.createObjectStore('queue', { keyPath: 'client_id' });
    },
    // Another tab has a newer release.
    blocking(_from, _to, event) {
      (event.target as IDBDatabase).close();
      forget();
    },
    terminated: forget,
  });
  opened.catch(forget);
  return opened;
}
