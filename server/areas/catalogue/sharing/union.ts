import { sql } from 'kysely';
import type { Db } from '../../../db/types';
import type { Context } from '../../../http/context';
import { defineEvent } from '../../../http/modules';
import { inChunks, siblingsOf } from '../../../http/siblings';
import { found } from '../../../messages/refusals';
import { itemsOf, startSharedPrices } from '../products';
import { absorbParties, absorbProducts, type Pairs } from './absorbing';
import { copyLists, copyRecords } from './copying';
import { keepDifferingPrices } from './own-prices';

export interface Union {
  /** The stores of the business that is kept, and of the one that joins it. */
  into: readonly number[];
  from: readonly number[];
  items: Pairs;
  /** The built-in parties pair by themselves. */
  contacts: Pairs;
}

/** The joining items and contacts are about to give way to their pairs, and then their business to the kept one. */
export const cataloguesUniting = defineEvent<Union, Db>();

async function builtInPairs(db: Db, kept: number, joining: number): Promise<[number, number][]> {
  const pairs = await db
    .selectFrom('parties as j')
    .innerJoin('parties as k', 'k.kind', 'j.kind')
    .select(['j.contact_id as joining', 'k.contact_id as kept'])
    .where((eb) =>
      eb.and({ 'j.store_id': joining, 'j.is_default': 1, 'k.store_id': kept, 'k.is_default': 1 }),
    )
    .execute();
  return pairs.map((pair) => [pair.joining, pair.kept]);
}

/** Each row gives up its code until it is copied over, since it may be about to take that of another. */
async function repoint(db: Db, table: 'products' | 'parties', pairs: Pairs): Promise<void> {
  const [link, shared] =
    table === 'products' ? (['item_id', 'items'] as const) : (['contact_id', 'contacts'] as const);
  await inChunks([...pairs], async (chunk) => {
    const ids = chunk.map(([id]) => id);
    const cases = chunk.map(([id, keptId]) => sql`when ${sql.lit(id)} then ${sql.lit(keptId)}`);
    await sql`update ${sql.table(table)} set code_key = ' ' || id,
      ${sql.ref(link)} = case ${sql.ref(link)} ${sql.join(cases, sql` `)} end
      where ${sql.ref(link)} in (${sql.join(ids)})`.execute(db);
    await db.deleteFrom(shared).where('id', 'in', ids).execute();
  });
}

async function imagesOf(db: Db, storeId: number): Promise<Set<number | null>> {
  const rows = await db.selectFrom('products').select('image_id').where('store_id', '=', storeId).execute();
  return new Set(rows.map(({ image_id }) => image_id));
}

/**
 * Makes one catalogue of two, just before their locked businesses become one. Paired records take the kept side's
 * shared fields, and keep prices that differ as their own. The others' codes and barcodes must not clash.
 */
export async function uniteCatalogues(
  context: Context,
  { into, from, items, contacts }: Union,
): Promise<void> {
  const { db, meter } = context;
  const keptStores = await siblingsOf(db, found(into[0]));
  const joiningStores = await siblingsOf(db, found(from[0]));
  const [kept, joining] = [found(keptStores[0]), found(joiningStores[0])];
  const allContacts = new Map([...contacts, ...(await builtInPairs(db, kept.id, joining.id))]);
  const images = await imagesOf(db, joining.id);

  for (const store of joiningStores) await copyLists(db, kept.id, store.id);
  for (const store of keptStores) await copyLists(db, joining.id, store.id);
  let added: number[] = [];
  const steps = [
    () => absorbProducts(context, kept, joining, items),
    () => absorbParties(context, kept.id, joining.id, allContacts),
    ...[kept, joining].map((store) => () => startSharedPrices(db, store)),
    () => keepDifferingPrices(context, keptStores, joiningStores, items),
    async () => {
      added = (await itemsOf(db, joining.id)).filter((id) => !items.has(id));
      await cataloguesUniting.tell(db, { into, from, items, contacts: allContacts });
      await repoint(db, 'products', items);
      await repoint(db, 'parties', allContacts);
    },
    ...joiningStores.map((store) => () => copyRecords(context, kept.id, store)),
    ...keptStores.map((store) => () => copyRecords(context, joining.id, store, added)),
  ];
  meter?.begin('writing', steps.length);
  for (const step of steps) {
    await step();
    meter?.advance(1);
  }

  const shown = await imagesOf(db, joining.id);
  await inChunks(
    [...images].filter((id) => id !== null && !shown.has(id)),
    async (ids) => void (await db.deleteFrom('images').where('id', 'in', ids).execute()),
  );
}
