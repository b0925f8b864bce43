import { sql } from 'kysely';
import { distinct } from '../../../../domain/collections';
import type { Audience, PromotionKind } from '../../../../domain/price-rules';
import { fromMilli } from '../../../../domain/quantity';
import { sentOr } from '../../../db/names';
import { insertAll } from '../../../db/rows';
import type { Facts } from '../../../http/audit';
import type { Context } from '../../../http/context';
import { lockStore, type StoreRules } from '../../../http/scope';
import { conflict, found, invalid, problem, refuseAny } from '../../../messages/refusals';
import { audienceOf, loadPromotion, type PromotionView } from './promotion-queries';
import type { PromotionInput } from './promotion-schema';
import { lockRule, recordRule, ruleColumns, ruleFacts, sharedIds } from './records';

type Figure = 'per_quantity' | 'gift_quantity' | 'min_quantity' | 'percent' | 'min_amount' | 'amount';
type Term = Figure | 'product_ids' | 'gift_product_id';

const TERMS: Record<PromotionKind, { required: Term[]; optional: Term[] }> = {
  gift: { required: ['product_ids', 'per_quantity', 'gift_product_id', 'gift_quantity'], optional: [] },
  percent: { required: ['product_ids', 'percent'], optional: ['min_quantity'] },
  order: { required: [], optional: ['min_amount', 'amount', 'percent'] },
};

/** The terms of its kind, as sent or else as stored. Those of other kinds are dropped. */
function termsOf(input: PromotionInput, current?: PromotionView) {
  const kind = found(input.kind ?? current?.kind);
  const { required, optional } = TERMS[kind];
  const term = <Name extends Term>(name: Name) =>
    [...required, ...optional].includes(name)
      ? (sentOr<PromotionInput[Name]>(input[name], current?.[name] as PromotionInput[Name]) ?? null)
      : null;
  // One whose product has been deleted can still be renamed or switched off.
  const checked = required.filter((name) => kind !== current?.kind || input[name] !== undefined);
  refuseAny(
    checked.filter((name) => [term(name) ?? []].flat().length === 0).map((name) => problem(name, 'required')),
  );

  // Sending one of an order's two rewards replaces the other.
  const amount = input.amount === undefined && input.percent != null ? null : term('amount');
  const percent =
    input.percent === undefined && input.amount != null && kind === 'order' ? null : term('percent');
  if (kind === 'order' && (amount === null) === (percent === null))
    throw invalid('amount', 'amount_or_percent');
  return {
    productIds: term('product_ids') ?? [],
    giftId: term('gift_product_id'),
    columns: {
      kind,
      amount,
      percent,
      per_quantity: term('per_quantity'),
      gift_quantity: term('gift_quantity'),
      min_quantity: term('min_quantity'),
      min_amount: term('min_amount'),
    },
  };
}

function allKnown(field: string, ids: readonly number[], known: ReadonlyMap<number, number>): number[] {
  refuseAny(
    ids.flatMap((id, index) => (known.has(id) ? [] : problem(`${field}.${index}`, 'unknown_choice'))),
  );
  return distinct(ids.map((id) => found(known.get(id))));
}

async function audienceSent(
  context: Context,
  store: StoreRules,
  input: PromotionInput,
  current?: PromotionView,
): Promise<Audience> {
  const ofBusiness = (table: 'stores' | 'price_lists') => async () => {
    const own = context.db.selectFrom(table).select('id').where('business_id', '=', store.business_id);
    return new Map((await own.execute()).map(({ id }) => [id, id]));
  };
  async function limit(
    field: 'store_ids' | 'price_list_ids' | 'agency_ids',
    stored: readonly number[] = [],
    known: (ids: number[]) => Promise<Map<number, number>>,
  ): Promise<readonly number[]> {
    const sent = sentOr(input[field], current?.[field]) ?? [];
    // Sending back a list whose members have all been deleted must not open the promotion to everyone.
    if (sent.length === 0) return current?.is_orphaned && current[field].length === 0 ? stored : [];
    return allKnown(field, sent, await known(sent));
  }
  const stored = current && audienceOf(current);
  return {
    store_ids: await limit('store_ids', stored?.store_ids, ofBusiness('stores')),
    price_list_ids: await limit('price_list_ids', stored?.price_list_ids, ofBusiness('price_lists')),
    contact_ids: await limit('agency_ids', stored?.contact_ids, (ids) =>
      sharedIds(context, store.id, 'agent', ids),
    ),
  };
}

function factsOf(promotion: PromotionView): Facts {
  const names = (records: { name: string }[]): string[] => records.map(({ name }) => name);
  const decimal = (figure: number | null): number | null => figure && fromMilli(figure);
  return {
    ...ruleFacts(promotion),
    kind: `promotion_${promotion.kind}`,
    status: promotion.status,
    store: names(promotion.stores),
    price_list: names(promotion.price_lists),
    agency: names(promotion.agencies),
    product_ids: names(promotion.products),
    per_quantity: decimal(promotion.per_quantity),
    gift_product_id: promotion.gift_product?.name ?? null,
    gift_quantity: decimal(promotion.gift_quantity),
    min_quantity: decimal(promotion.min_quantity),
    percent: decimal(promotion.percent),
    min_amount: promotion.min_amount,
    amount: promotion.amount,
  };
}

async function savePromotion(
  context: Context,
  store: StoreRules,
  input: PromotionInput,
  current?: PromotionView,
): Promise<PromotionView> {
  const { db } = context;
  const common = await ruleColumns(context, 'promotion', store, input, current);
  const { productIds, giftId, columns } = termsOf(input, current);
  const items = await sharedIds(context, store.id, 'product', [...productIds, giftId ?? 0]);
  const itemIds = allKnown('product_ids', productIds, items);
  const gift_item_id = giftId === null ? null : items.get(giftId);
  if (gift_item_id === undefined) throw invalid('gift_product_id', 'unknown_choice');
  const audience = JSON.stringify(await audienceSent(context, store, input, current));
  const row = { ...common, ...columns, gift_item_id, audience, status: input.status };

  const { id } = await (
    current
      ? db.updateTable('promotions').set(row).where('id', '=', current.id).returning('id')
      : db.insertInto('promotions').values(row).returning('id')
  ).executeTakeFirstOrThrow();
  await db.deleteFrom('promotion_items').where('promotion_id', '=', id).execute();
  await insertAll(
    db,
    'promotion_items',
    itemIds.map((item_id) => ({ promotion_id: id, item_id })),
  );
  const saved = await loadPromotion(context, id, store.id);
  return recordRule(context, 'promotion', saved, {
    before: current && factsOf(current),
    after: factsOf(saved),
  });
}

export async function createPromotion(context: Context, input: PromotionInput): Promise<PromotionView> {
  return savePromotion(context, await lockStore(context, input.store_id), input);
}

export async function updatePromotion(
  context: Context,
  id: number,
  input: PromotionInput,
): Promise<PromotionView> {
  const { store, current } = await lockRule(
    context,
    () => loadPromotion(context, id, input.store_id),
    input.version,
  );
  return savePromotion(context, store, input, current);
}

/** All or none. One that an approved order has earned stays, for its report. */
export async function deletePromotions(context: Context, ids: readonly number[]): Promise<void> {
  const { db } = context;
  for (const id of distinct(ids)) {
    const { current } = await lockRule(context, () => loadPromotion(context, id));
    const earner = await db
      .selectFrom('documents')
      .select('id')
      .where(
        'id',
        'in',
        sql<number>`(select document_id from document_lines where promotion_id = ${id}
          union all select document_id from document_lines where price_promotion_id = ${id}
          union all select id from documents where discount_promotion_id = ${id})`,
      )
      .where((eb) => eb('status', '!=', 'draft').or('split_from_id', 'is not', null))
      .limit(1)
      .executeTakeFirst();
    if (earner) throw conflict('used_by_documents', { name: current.name });
    await recordRule(context, 'promotion', current, { before: factsOf(current) });
    await db.deleteFrom('promotions').where('id', '=', id).execute();
  }
}
