import { distinct } from '../../../../domain/collections';
import type { Db, Row } from '../../../db/types';
import { storesBeside } from '../../../http/business-scope';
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
  stores: Pick<Row<'stores'>, 'id' | 'name' | 'address'>[];
  storeIds: number[];
}

/** A branch's code is written with or without its hyphen. */
const digitsOf = (code: string): string => code.replace('-', '');

async function taxpayerAt(db: Db, storeId: number): Promise<Taxpayer> {
  const siblings = await db
    .selectFrom('stores')
    .select(['id', 'name', 'address', 'business_name', 'supplier_tax_code as code', 'is_company'])
    .where('id', 'in', storesBeside(storeId))
    .orderBy('id')
    .execute();
  const own = siblings.find(({ id }) => id === storeId);
  if (!own) throw invalid('store_id', 'unknown_choice');
  const stores = siblings.filter(
    ({ code, is_company }) => digitsOf(code) === digitsOf(own.code) && is_company === own.is_company,
  );
  const [{ code, business_name, name, address, is_company } = own] = stores;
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
