import { sql } from 'kysely';
import { z } from 'zod';
import { today } from '../../../../domain/dates';
import { type Audience, PROMOTION_KINDS, RULE_STATES, stateOn } from '../../../../domain/price-rules';
import { ALWAYS, type Condition, filterBy, matches } from '../../../db/expressions';
import { chunked, type SelectedBy } from '../../../db/rows';
import type { Db, Row } from '../../../db/types';
import type { Context } from '../../../http/context';
import { FlagField } from '../../../http/fields';
import { defineList, IdFilter, Keyword } from '../../../http/list';
import { inScope } from '../../../http/scope';
import { found } from '../../../messages/refusals';
import { loadUnits } from '../products';
import { Promotion } from './promotion-schema';
import { isVisible, RULE_SORTING, seenFrom } from './records';

export function audienceOf(promotion: Pick<Row<'promotions'>, 'audience'>): Audience {
  return JSON.parse(promotion.audience) as Audience;
}

function selectPromotions({ db, actor }: Context, storeId?: number) {
  return db
    .selectFrom('promotions as r')
    .selectAll('r')
    .select(seenFrom(actor, storeId).as('store_id'))
    .where(isVisible(actor, storeId));
}

const idsOf = (records: readonly { id: number }[]): number[] => records.map(({ id }) => id);

async function present(db: Db, row: SelectedBy<typeof selectPromotions>) {
  const { store_ids, price_list_ids, contact_ids } = audienceOf(row);
  async function named(table: 'stores' | 'price_lists', ids: readonly number[]) {
    if (ids.length === 0) return [];
    return db.selectFrom(table).select(['id', 'name']).where('id', 'in', ids).orderBy('id').execute();
  }
  const [stores, price_lists] = [
    await named('stores', store_ids),
    await named('price_lists', price_list_ids),
  ];
  const agencies = [];
  const agents = db.selectFrom('parties').select(['id', 'name']).where('store_id', '=', row.store_id);
  for (const ids of chunked(contact_ids))
    agencies.push(...(await agents.where('contact_id', 'in', ids).orderBy('id').execute()));

  const inStore = db
    .selectFrom('products as p')
    .select(['p.id', 'p.code', 'p.name'])
    .where('p.store_id', '=', row.store_id);
  const items = db.selectFrom('promotion_items').select('item_id').where('promotion_id', '=', row.id);
  async function counted(selection: typeof inStore) {
    const all = [];
    for (const some of chunked(await selection.orderBy('p.id').execute())) {
      const units = await loadUnits(db, idsOf(some));
      all.push(...some.map((product) => ({ ...product, ...found(units.get(product.id)) })));
    }
    return all;
  }
  const products = await counted(inStore.where('p.item_id', 'in', items));
  const [gift] = await counted(inStore.where('p.item_id', '=', row.gift_item_id));
  return {
    ...row,
    state: stateOn(row, today()),
    stores,
    price_lists,
    agencies,
    products,
    store_ids: idsOf(stores),
    price_list_ids: idsOf(price_lists),
    agency_ids: idsOf(agencies),
    product_ids: idsOf(products),
    gift_product: gift ?? null,
    gift_product_id: gift?.id ?? null,
    is_orphaned:
      (row.kind === 'gift' && !gift) ||
      (row.kind !== 'order' && products.length === 0) ||
      (store_ids.length > 0 && stores.length === 0) ||
      (price_list_ids.length + contact_ids.length > 0 && price_lists.length + agencies.length === 0),
  };
}
export type PromotionView = Awaited<ReturnType<typeof present>>;

export async function loadPromotion(context: Context, id: number, storeId?: number): Promise<PromotionView> {
  const row = await selectPromotions(context, storeId).where('r.id', '=', id).executeTakeFirst();
  return present(context.db, found(row));
}

/** `stateOn` today, for the promotion `r`. */
const presentState = () => sql`case when r.ends_on < ${today()} then 'ended' when r.status = 0 then 'paused'
  when r.starts_on > ${today()} then 'upcoming' else 'running' end`;

function involves({ actor }: Context, productId: number): Condition {
  return sql`exists (select 1 from products p where p.id = ${productId} and ${inScope(actor, 'p.store_id')}
    and (p.item_id = r.gift_item_id or p.item_id in (select item_id from promotion_items where promotion_id = r.id)))`;
}

export const promotionList = defineList({
  filters: {
    name: Keyword,
    kind: z.enum(PROMOTION_KINDS).optional(),
    status: FlagField.optional(),
    state: z.enum(RULE_STATES).optional(),
    product_id: IdFilter.meta({ description: 'Those that count it, or give it' }),
  },
  item: Promotion,
  select: (context, { store_id, name, kind, status, state, product_id }) =>
    selectPromotions(context, store_id)
      .where(matches(name, 'r.search_text'))
      .where(product_id === undefined ? ALWAYS : involves(context, product_id))
      .where(filterBy('r.kind', kind))
      .where(filterBy('r.status', status))
      .where(filterBy(presentState(), state)),
  sortable: { ...RULE_SORTING, kind: 'r.kind', status: 'r.status' },
  present: ({ db }, rows) => Promise.all(rows.map((row) => present(db, row))),
});
