import { sql } from 'kysely';
import { groupBy } from '../../../../domain/collections';
import { productOfCartLink } from '../../../../domain/printing';
import { uniqueKey } from '../../../../domain/text';
import { can } from '../../../http/access';
import type { Actor } from '../../../http/context';
import { inScope } from '../../../http/scope';
import { matchesParty, matchesProduct } from '../../catalogue';
import { type Finder, MOST_HITS } from './hits';

/** Each store of a business has its own row of a record, and only one of them is shown. */
const MOST_ROWS = 10 * MOST_HITS;

/** The record with just that code comes first, and inactive ones last. */
function bestFirst(actor: Actor, keyword: string) {
  return sql`p.code_key = ${uniqueKey(keyword)} desc, p.status desc, p.name_sort,
    p.store_id = ${actor.homeStoreId} desc, p.id`;
}

function oneOfEach<Row extends { shared_id: number | null }>(rows: Row[]): Row[] {
  return [...groupBy(rows, (row) => row.shared_id).values()]
    .flatMap((twins) => twins.slice(0, 1))
    .slice(0, MOST_HITS);
}

export function partyFinder(type: 'agent' | 'supplier'): Finder {
  return async ({ db, actor }, { keyword, store_id }) => {
    if (!can(actor, type === 'agent' ? 'customer-list' : 'supplier-list')) return [];
    const rows = await db
      .selectFrom('parties as p')
      .select(['p.id', 'p.store_id', 'p.contact_id as shared_id', 'p.name', 'p.phone', 'p.address'])
      .where(inScope(actor, 'p.store_id', store_id))
      .where('p.kind', '=', type)
      .where(matchesParty(keyword))
      .orderBy(bestFirst(actor, keyword))
      .limit(MOST_ROWS)
      .execute();
    return oneOfEach(rows).map((row) => ({ ...row, type, details: [row.phone, row.address] }));
  };
}

export const findProducts: Finder = async (context, { keyword, store_id }) => {
  const { db, actor } = context;
  if (!can(actor, 'product-list')) return [];
  const label = productOfCartLink(keyword);
  const rows = await db
    .selectFrom('products as p')
    .select(['p.id', 'p.store_id', 'p.item_id as shared_id', 'p.name', 'p.code'])
    .where(inScope(actor, 'p.store_id', store_id))
    .where(matchesProduct(context, label?.id ? { label_id: label.id } : { name: keyword }))
    .orderBy(bestFirst(actor, keyword))
    .limit(MOST_ROWS)
    .execute();
  return oneOfEach(rows).map((row) => ({ ...row, type: 'product', details: [row.code] }));
};
