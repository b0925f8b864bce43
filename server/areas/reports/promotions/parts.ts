import { sql, type SqlBool } from 'kysely';
import { ALWAYS, filterBy, sumOf, within } from '../../../db/expressions';
import type { Context } from '../../../http/context';
import { DateFilters, type Filters, IdFilter, rangeOf } from '../../../http/list';
import { filterByRecord, InAllStores } from '../../../http/merged-list';
import { inScope } from '../../../http/scope';
import { isEntry } from '../../catalogue';

export const PROMOTED_FILTERS = {
  promotion_id: IdFilter,
  brand_id: IdFilter.meta({
    description: 'Of the goods that were given or discounted. 0 is those with none',
  }),
  product_id: IdFilter,
  agency_id: IdFilter,
  in_all_stores: InAllStores,
  ...DateFilters,
};

// A line may be a gift, have a lower price, and bear a share of its order's discount: up to three parts.
const WAYS = sql<{ way: number }>`(select 0 as way union all select 1 union all select 2)`;

const PROMOTION = sql<number>`case w.way when 0 then sold.promotion_id when 1 then sold.price_promotion_id
  else case when sold.discount_share <> 0 then o.discount_promotion_id end end`;

/** The entry's share of what its sold line was let off, before VAT. */
const DISCOUNT = sql<number>`cast(round(
  case w.way when 0 then 0 when 1 then sold.default_price / 1000.0 * sold.quantity - sold.sub_total
    else sold.discount_share end
  * 100.0 * e.quantity / sold.base_quantity
  / case when o.prices_include_vat = 1 and sold.vat > 0 then 100 + sold.vat else 100 end) as bigint)`;

const ofGift = (column: string) => sql<number>`case w.way when 0 then ${sql.ref(column)} else 0 end`;

/** What promotions gave in each entry of the sales ledger. Returns and cancellations take back on their own dates. */
export function selectParts(context: Context, filters: Filters<typeof PROMOTED_FILTERS>) {
  const { brand_id, in_all_stores } = filters;
  return context.db
    .selectFrom('sales_postings as s')
    .innerJoin('documents as d', 'd.id', 's.document_id')
    .innerJoin('sales_entries as e', 'e.posting_id', 's.id')
    .innerJoin('document_lines as l', 'l.id', 'e.line_id')
    .innerJoin('document_lines as sold', (join) =>
      join.on(sql<SqlBool>`sold.id = coalesce(l.source_line_id, l.id)`),
    )
    .innerJoin('documents as o', 'o.id', 'sold.document_id')
    .innerJoin('products as p', 'p.id', 'e.product_id')
    .crossJoin(WAYS.as('w'))
    .select([
      's.id as posting_id',
      's.party_id',
      's.is_reversal',
      'd.kind',
      'p.id as product_id',
      'p.item_id',
      'p.brand_id',
    ])
    .select([
      sql<number>`3 * e.id + w.way`.as('id'),
      PROMOTION.as('promotion_id'),
      ofGift('e.quantity').as('gift_quantity'),
      ofGift('e.cost').as('gift_cost'),
      DISCOUNT.as('discount'),
    ])
    .where(inScope(context.actor, 's.store_id', filters.store_id))
    .where(within('s.date', rangeOf(filters)))
    .where('d.kind', 'in', ['order', 'return'])
    .where('sold.base_quantity', '>', 0)
    .where(PROMOTION, 'is not', null)
    .where(filterBy(PROMOTION, filters.promotion_id))
    .where(brand_id === 0 ? sql<SqlBool>`p.brand_id is null` : ALWAYS)
    .where(isEntry(context, filters, ['p.brand_id', 'brands'], brand_id || undefined))
    .where(filterByRecord('p.id', 'products', filters.product_id, in_all_stores))
    .where(filterByRecord('s.party_id', 'parties', filters.agency_id, in_all_stores));
}

const ordersPosted = (isReversal: 0 | 1) =>
  sql`count(distinct case when part.kind = 'order' and part.is_reversal = ${sql.lit(isReversal)} then part.posting_id end)`;

/** Over parts that are called `part`. */
export const FIGURES = [
  sql<number>`${ordersPosted(0)} - ${ordersPosted(1)}`.as('order_count'),
  sumOf('part.gift_cost').as('gift_cost'),
  sumOf('part.discount').as('discount_amount'),
  sumOf(sql`part.gift_cost + part.discount`).as('claim'),
] as const;
