import { sql, type SqlBool } from 'kysely';
import { byId } from '../../../../domain/collections';
import type { ProductKind } from '../../../../domain/documents';
import { ALWAYS, type Condition } from '../../../db/expressions';
import { chunked } from '../../../db/rows';
import type { Db } from '../../../db/types';
import type { MessageKey } from '../../../../locales';
import type { Product } from './schema';

/** A `document` holds the product `p`, by itself or in a combo. */
function isHeld(only: Condition): Condition {
  // Goods that arrived by transfer are on the sender's lines, and only in this store's ledger.
  return sql<SqlBool>`(exists (select 1 from stock_entries where product_id = p.id)
    or exists (select 1 from document_lines where to_product_id = p.id)
    or exists (select 1 from document_lines l join documents document on document.id = l.document_id
      where l.product_id = p.id and ${only})
    or exists (select 1 from line_components c join document_lines l on l.id = c.line_id
      join documents document on document.id = l.document_id where c.product_id = p.id and ${only}))`;
}

/** The product `p` is in the books. */
export const HAS_MOVED = isHeld(sql<SqlBool>`document.status <> 'draft'`);

/** A store of the business in which a document holds the product: its own store, if that is one. */
export function storeUsing(
  db: Db,
  productId: number,
  { postedOnly }: { postedOnly: boolean },
): Promise<{ id: number; name: string } | undefined> {
  return db
    .selectFrom('products as own')
    .innerJoin('products as p', 'p.item_id', 'own.item_id')
    .innerJoin('stores as s', 's.id', 'p.store_id')
    .select(['s.id', 's.name'])
    .where('own.id', '=', productId)
    .where(postedOnly ? HAS_MOVED : isHeld(ALWAYS))
    .orderBy(sql`p.id <> own.id`)
    .limit(1)
    .executeTakeFirst();
}

/** The first of these that a document holds. */
export async function firstUsed<Used extends { id: number }>(
  db: Db,
  products: readonly Used[],
): Promise<Used | undefined> {
  for (const some of chunked(products)) {
    const ids = some.map(({ id }) => id);
    const used = byId(
      await db
        .selectFrom('products as p')
        .select('p.id')
        .where('p.id', 'in', ids)
        .where(isHeld(ALWAYS))
        .execute(),
    );
    if (used.size > 0) return some.find(({ id }) => used.has(id));
  }
  return undefined;
}

export async function comboHolding(db: Db, productId: number): Promise<string | undefined> {
  const combo = await db
    .selectFrom('combo_components as c')
    .innerJoin('products as p', 'p.id', 'c.combo_id')
    .select('p.name')
    .where('c.product_id', '=', productId)
    .limit(1)
    .executeTakeFirst();
  return combo?.name;
}

/** A promotion or a list that has a quantity of the product, which is in its base unit. */
export async function priceRuleHolding(db: Db, productId: number): Promise<string | undefined> {
  const item = sql`(select item_id from products where id = ${productId})`;
  const { rows } = await sql<{ name: string }>`
    select name from promotions where gift_item_id = ${item} or (coalesce(per_quantity, min_quantity) > 0
      and id in (select promotion_id from promotion_items where item_id = ${item}))
    union all
    select name from price_lists
    where id in (select list_id from price_list_rows where item_id = ${item} and min_quantity > 0)`.execute(
    db,
  );
  return rows[0]?.name;
}

/** Why a product cannot become another kind, if it cannot. */
export async function kindChangeFault(
  db: Db,
  current: Pick<Product, 'id' | 'kind'>,
  kind: ProductKind,
): Promise<MessageKey | undefined> {
  if (kind === current.kind) return undefined;
  if (await storeUsing(db, current.id, { postedOnly: true })) return 'kind_is_fixed';
  return kind === 'combo' && (await comboHolding(db, current.id)) ? 'combos_do_not_nest' : undefined;
}
