import type { z } from 'zod';
import { type Buyer, isOfferedTo } from '../../../../domain/price-rules';
import type { Db, Row } from '../../../db/types';
import { storesBeside } from '../../../http/business-scope';
import type { Context } from '../../../http/context';
import { unscoped } from '../../../http/row-scope';
import { audienceOf } from '../../catalogue';
import type { CopiedTerms } from './schema';

type Store = Pick<
  Row<'stores'>,
  'id' | 'business_id' | 'is_company' | 'prices_include_vat' | 'price_list_id'
>;

/** Sales staff get only the lists and promotions of their own agents. Undefined for anyone else. */
export async function ownBuyers({ db, actor }: Context, store: Store): Promise<Buyer[] | undefined> {
  if (!actor.isSalesStaff) return undefined;
  const agents = db.selectFrom('parties').select(['store_id', 'contact_id', 'price_list_id']);
  return (await agents.where('store_id', '=', store.id).execute()).map((agent) => ({
    ...agent,
    price_list_id: agent.price_list_id ?? store.price_list_id,
  }));
}

export async function listsFor(db: Db, store: Store, buyers?: Buyer[]): Promise<Row<'price_lists'>[]> {
  const lists = unscoped(db)
    .selectFrom('price_lists')
    .selectAll()
    .where('business_id', '=', store.business_id);
  return (await lists.orderBy('id').execute()).filter(
    ({ id }) => buyers?.some(({ price_list_id }) => price_list_id === id) ?? true,
  );
}

/** Whatever their dates, since a device prices each sale on its own day. */
export async function copyTerms(
  db: Db,
  store: Store,
  buyers?: Buyer[],
): Promise<z.input<typeof CopiedTerms>> {
  const promotions = await unscoped(db)
    .selectFrom('promotions')
    .selectAll()
    .where('business_id', '=', store.business_id)
    .where('status', '=', 1)
    .orderBy('id')
    .execute();
  const units = unscoped(db)
    .selectFrom('units')
    .select(['id', 'name'])
    .where('store_id', 'in', storesBeside(store.id));
  const formerUnits = units
    .innerJoin('former_units as gone', 'gone.heir_id', 'units.id')
    .clearSelect()
    .select(['gone.id', 'name']);
  return {
    ...store,
    lists: await listsFor(db, store, buyers),
    promotions: promotions
      .map((promotion) => ({ ...promotion, audience: audienceOf(promotion) }))
      .filter(({ audience }) => buyers?.some((buyer) => isOfferedTo(audience, buyer)) ?? true),
    units: [...(await units.orderBy('id').execute()), ...(await formerUnits.orderBy('gone.id').execute())],
  };
}
