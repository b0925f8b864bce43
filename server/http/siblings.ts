import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { includesVat } from '../../domain/shared-prices';
import { compiledOnce, type Slots } from '../db/compiled-once';
import { chunked } from '../db/rows';
import type { Db } from '../db/types';
import type { Author } from './audit';
import { storesBeside } from './business-scope';
import type { Actor, Context } from './context';

export interface Sibling {
  id: number;
  name: string;
  includesVat: boolean;
}

const selectStores = compiledOnce((db, { id }: Slots<{ id: number }>) =>
  db
    .selectFrom('stores')
    .select(['id', 'name', 'is_company', 'prices_include_vat'])
    .where('id', 'in', storesBeside(id))
    .orderBy('id'),
);

/** This store, and then the others of its business. */
export async function siblingsOf(db: Db, storeId: number): Promise<Sibling[]> {
  return (await selectStores(db, { id: storeId }))
    .map((store) => ({ id: store.id, name: store.name, includesVat: includesVat(store) }))
    .toSorted((a, b) => Number(b.id === storeId) - Number(a.id === storeId));
}

/** For carrying a shared record to stores that its author may not see. What it reads must not reach a reply. */
export function acrossStores({ db, actor }: Author): Context {
  return { db, actor: { stores: [], ...actor, isAdmin: true, isSalesStaff: false } as unknown as Actor };
}

/** Lets other requests in between the batches. */
export async function inChunks<Item>(
  items: readonly Item[],
  work: (chunk: Item[]) => Promise<void>,
): Promise<void> {
  for (const [index, chunk] of chunked(items).entries()) {
    if (index > 0) await yieldToOthers();
    await work(chunk);
  }
}

/** A `map` that lets other requests in. */
export async function mapInChunks<Item, Mapped>(
  items: readonly Item[],
  map: (item: Item) => Mapped,
): Promise<Mapped[]> {
  const mapped: Mapped[] = [];
  await inChunks(items, async (chunk) => void mapped.push(...chunk.map((item) => map(item))));
  return mapped;
}
