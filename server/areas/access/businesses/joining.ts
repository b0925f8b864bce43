import { distinct } from '../../../../domain/collections';
import type { Db } from '../../../db/types';
import { type Facts, recordChanges } from '../../../http/audit';
import { demandBusinessOwner } from '../../../http/business-scope';
import type { Context } from '../../../http/context';
import type { StoreRules } from '../../../http/scope';
import { conflict, invalid } from '../../../messages/refusals';
import { renameJoiningRoles } from '../roles';
import { businesses } from './queries';
import { deleteIfEmpty, updateBusiness } from './service';

/** One of the two businesses of a join. */
export interface Side {
  business_id: number;
  /** The store that the request names comes first. */
  stores: { id: number; name: string; is_company: number }[];
}

export interface Sides {
  kept: Side;
  joining: Side;
}

async function sideOf(db: Db, { id, business_id }: StoreRules): Promise<Side> {
  const stores = await db
    .selectFrom('stores')
    .select(['id', 'name', 'is_company'])
    .where('business_id', '=', business_id)
    .orderBy('id')
    .execute();
  return { business_id, stores: stores.toSorted((a, b) => Number(b.id === id) - Number(a.id === id)) };
}

/** The two businesses, if the caller may join them. */
export async function checkJoin(context: Context, joiner: StoreRules, keeper: StoreRules): Promise<Sides> {
  for (const { business_id } of [joiner, keeper]) await demandBusinessOwner(context, business_id);
  if (joiner.business_id === keeper.business_id) throw conflict('already_one_business');
  const [joining, kept] = [await sideOf(context.db, joiner), await sideOf(context.db, keeper)];
  const { max_stores: max } = await businesses.load(context, kept.business_id);
  if (max !== null && kept.stores.length + joining.stores.length > max)
    throw invalid('store_id', 'too_many_stores', { max });
  return { kept, joining };
}

/** The kept business takes the other's stores, and switches on what they had on. `outcome` goes on their trails. */
export async function moveStores(context: Context, { kept, joining }: Sides, outcome: Facts): Promise<void> {
  const { db } = context;
  const former = await businesses.load(context, joining.business_id);
  await renameJoiningRoles(context, joining.business_id, kept.business_id);
  await db
    .updateTable('stores')
    .set({ business_id: kept.business_id })
    .where('business_id', '=', joining.business_id)
    .execute();
  await deleteIfEmpty(db, joining.business_id);
  const { id, name, features } = await businesses.load(context, kept.business_id);
  await updateBusiness(context, id, {
    features: distinct([...features, ...former.features]),
    ...(former.refuses_overdue === 1 && { refuses_overdue: 1 }),
  });

  const stores = [...kept.stores, ...joining.stores];
  const namesOf = (some: Side['stores']): string[] => some.map((store) => store.name);
  await recordChanges(
    context,
    stores.map((store) => {
      const isJoining = joining.stores.includes(store);
      return {
        entity: 'store',
        id: store.id,
        storeId: store.id,
        label: store.name,
        action: 'joined',
        before: {
          business: isJoining ? former.name : name,
          business_stores: namesOf((isJoining ? joining : kept).stores),
        },
        after: { business: name, business_stores: namesOf(stores), ...outcome },
      };
    }),
  );
}
