import { byId, distinct } from '../../../../domain/collections';
import type { ScaleLayout } from '../../../../domain/scale-codes';
import type { Db, Row } from '../../../db/types';
import { demand } from '../../../http/access';
import { type Facts, recordChange } from '../../../http/audit';
import type { Context } from '../../../http/context';
import { checkReference, chosenStore, lockStore } from '../../../http/scope';
import { dataUrl, issuerOf, notePrefixOf } from '../../../papers';
import { storedStore } from '../../access';
import { fundsInOrder } from '../../money';
import type { CounterSettings, CounterSetup } from './schema';

/** Less those that have been deleted since. */
async function favouritesOf(db: Db, store: Row<'stores'>): Promise<{ id: number; name: string }[]> {
  const ids = JSON.parse(store.favourite_ids) as number[];
  if (ids.length === 0) return [];
  const products = byId(
    await db.selectFrom('products').select(['id', 'name']).where('id', 'in', ids).execute(),
  );
  return ids.flatMap((id) => products.get(id) ?? []);
}

function scaleLayoutOf({ scale_layout }: Row<'stores'>): ScaleLayout | null {
  return JSON.parse(scale_layout ?? 'null') as ScaleLayout | null;
}

export async function loadSetup(context: Context, storeId?: number): Promise<CounterSetup> {
  const { db, actor } = context;
  const { id: store_id } = await storedStore(context, chosenStore(actor, storeId));
  const { store, letterhead } = await issuerOf(db, store_id);
  const walkIn = await db
    .selectFrom('parties')
    .select(['id as walk_in_id', 'name as walk_in_name'])
    .where((eb) => eb.and({ store_id, kind: 'agent', is_default: 1 }))
    .executeTakeFirstOrThrow();
  const funds = [];
  for (const fund of await fundsInOrder(context, store_id).where('f.status', '=', 1).execute())
    funds.push({
      ...fund,
      note_prefix: await notePrefixOf(db, fund),
      qr_image: await dataUrl(db, fund.qr_id),
    });
  return {
    ...store,
    ...walkIn,
    store_id,
    letterhead,
    funds,
    favourites: await favouritesOf(db, store),
    scale_layout: scaleLayoutOf(store),
  };
}

async function factsOf(context: Context, storeId: number): Promise<Facts> {
  const store = await storedStore(context, storeId);
  const layout = scaleLayoutOf(store);
  return {
    favourite_ids: (await favouritesOf(context.db, store)).map(({ name }) => name),
    item_digits: layout?.item_digits ?? null,
    weight_digits: layout?.weight_digits ?? null,
    weight_decimals: layout?.decimals ?? null,
  };
}

export async function saveSettings(context: Context, input: CounterSettings): Promise<CounterSetup> {
  const { db, actor } = context;
  const { favourite_ids, scale_layout } = input;
  const { id } = await lockStore(context, input.store_id);
  const store = db.updateTable('stores').where('id', '=', id);
  const before = await factsOf(context, id);

  if (favourite_ids) {
    demand(actor, 'product-update');
    for (const [index, productId] of favourite_ids.entries())
      await checkReference(context, 'products', id, `favourite_ids.${index}`, productId);
    await store.set({ favourite_ids: JSON.stringify(distinct(favourite_ids)) }).execute();
  }
  if (scale_layout !== undefined) {
    demand(actor, 'store-update');
    await store.set({ scale_layout: scale_layout && JSON.stringify(scale_layout) }).execute();
  }
  const { name: label } = await storedStore(context, id);
  const after = await factsOf(context, id);
  await recordChange(context, { entity: 'store', id, storeId: id, label, action: 'changed', before, after });
  return loadSetup(context, id);
}
