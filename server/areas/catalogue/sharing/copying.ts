import type { Db } from '../../../db/types';
import type { Author } from '../../../http/audit';
import { copyList } from '../../../http/list-twins';
import type { NamedList } from '../../../http/named-list';
import type { Sibling } from '../../../http/siblings';
import { brands } from '../brands';
import {
  categories,
  PLAIN_LISTS,
  shareCounter,
  units,
  voucherCategories,
  warrantyPeriods,
} from '../master-lists';
import { contactsOf, mirrorParties, SUPPLIER_PREFIX } from '../parties';
import { itemsOf, mirrorProducts, PRODUCT_PREFIX } from '../products';

export const SHARED_LISTS: NamedList[] = [
  units,
  categories,
  brands,
  warrantyPeriods,
  voucherCategories,
  ...PLAIN_LISTS,
].filter(({ isShared }) => isShared);

export async function copyLists(db: Db, from: number, to: number): Promise<void> {
  for (const list of SHARED_LISTS) await copyList(db, list, from, to);
}

/** Gives a store the parties and these or all products of another, once it has its lists. Only changes are audited. */
export async function copyRecords(
  author: Author,
  from: number,
  to: Sibling,
  itemIds?: readonly number[],
): Promise<void> {
  const { db } = author;
  await mirrorProducts(
    author,
    { from, to, itemIds: itemIds ?? (await itemsOf(db, from)) },
    { auditsNew: false },
  );
  await mirrorParties(
    author,
    { from, to: to.id, contactIds: await contactsOf(db, from) },
    { auditsNew: false },
  );
  for (const prefix of [PRODUCT_PREFIX, SUPPLIER_PREFIX]) await shareCounter(db, prefix, [from, to.id]);
}
