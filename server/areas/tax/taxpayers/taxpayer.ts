import { type Expression, sql } from 'kysely';
import { distinct } from '../../../../domain/collections';
import type { Day } from '../../../../domain/dates';
import type { Db, Row } from '../../../db/types';
import type { Context } from '../../../http/context';
import { chosenStore, ownsStore } from '../../../http/scope';
import { forbidden, invalid } from '../../../messages/refusals';

/** The stores of one business that share a tax code. A household and a company are never one. */
export interface Taxpayer {
  tax_code: string;
  /** The legal name and address, which are those of its first store. */
  name: string;
  address: string;
  is_company: Row<'stores'>['is_company'];
  /** Oldest first. */
  stores: Pick<Row<'stores'>, 'id' | 'name' | 'address' | 'household_until'>[];
  storeIds: number[];
  /** The last day of a household that has become a company. */
  until?: Day;
}

/** For `in`: the ids of the stores of this store's taxpayer. A branch's code is written with or without its hyphen. */
export function storesOfTaxpayer(storeId: number | Expression<number>): Expression<number> {
  return sql<number>`(select sibling.id from stores as sibling join stores as own_store
    on own_store.business_id = sibling.business_id and own_store.is_company = sibling.is_company
      and replace(own_store.supplier_tax_code, '-', '') = replace(sibling.supplier_tax_code, '-', '')
    where own_store.id = ${storeId})`;
}

async function taxpayerAt(db: Db, storeId: number): Promise<Taxpayer> {
  const stores = await db
    .selectFrom('stores')
    .select(['id', 'name', 'address', 'business_name', 'supplier_tax_code as code', 'is_company'])
    .select('household_until')
    .where('id', 'in', storesOfTaxpayer(storeId))
    .orderBy('id')
    .execute();
  if (!stores[0]) throw invalid('store_id', 'unknown_choice');
  const { code, business_name, name, address, is_company } = stores[0];
  const storeIds = stores.map(({ id }) => id);
  return { tax_code: code, name: business_name || name, address, is_company, stores, storeIds };
}

function isOpenTo({ actor }: Context, { storeIds }: Taxpayer): boolean {
  return storeIds.every((id) => ownsStore(actor, id));
}

/** The taxpayer of a store, or of the home store. A caller who lacks one of its stores gets a 403. */
export async function taxpayerOf(context: Context, storeId?: number): Promise<Taxpayer> {
  const taxpayer = await taxpayerAt(context.db, chosenStore(context.actor, storeId));
  if (!isOpenTo(context, taxpayer)) throw forbidden('not_whole_taxpayer');
  return taxpayer;
}

/** That of a store, or those of all the caller's own stores, less any of which the caller lacks a store. */
export async function taxpayersInScope(context: Context, storeId?: number): Promise<Taxpayer[]> {
  const { db, actor } = context;
  const ids = storeId === undefined ? actor.stores.map(({ id }) => id) : [chosenStore(actor, storeId)];
  const taxpayers: Taxpayer[] = [];
  for (const id of distinct(ids))
    if (!taxpayers.some(({ storeIds }) => storeIds.includes(id))) taxpayers.push(await taxpayerAt(db, id));
  return taxpayers.filter((taxpayer) => isOpenTo(context, taxpayer));
}

export type TaxpayerContext = Context & { taxpayer: Taxpayer };

/** The caller with no other stores than the taxpayer's, so that any report of all its stores is the taxpayer's. */
export async function confinedToTaxpayer(context: Context, storeId?: number): Promise<TaxpayerContext> {
  const { db, actor } = context;
  const taxpayer = await taxpayerOf(context, storeId);
  const stores = await db
    .selectFrom('stores')
    .select(['id', 'business_id', 'expired_at'])
    .where('id', 'in', taxpayer.storeIds)
    .execute();
  return {
    db,
    taxpayer,
    actor: { ...actor, isAdmin: false, homeStoreId: Math.min(...taxpayer.storeIds), stores },
  };
}
