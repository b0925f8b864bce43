import { type RawBuilder, sql } from 'kysely';
import { addDays, today } from '../../../../domain/dates';
import { LIMITS } from '../../../../domain/limits';
import { COVER_DAYS, SALES_DAYS } from '../../../../domain/purchase-orders';
import { type Milli, ONE, toMilli } from '../../../../domain/quantity';
import type { Condition } from '../../../db/expressions';
import type { Context } from '../../../http/context';
import { inScope } from '../../../http/scope';
import { expiredQuantity } from '../../../ledgers/lots';
import { draftedGoods, STOCK_QUANTITY } from '../../catalogue';

// The one rule of what to buy. It is SQL so that it can be paged and sorted, and all in whole thousandths.

export interface Working {
  product_id: number;
  /** The last active one that delivered it. */
  supplier_id: number | null;
  lead_days: number;
  on_hand: Milli;
  /** Of `on_hand`. No sale can take it. */
  expired: Milli;
  on_order: Milli;
  drafted: Milli;
  projected: Milli;
  /** Null where the product has a minimum of its own. */
  sold: Milli | null;
  minimum: Milli;
  target: Milli;
  /** Of the purchase unit. */
  factor: Milli;
  quantity: Milli;
}

/** The stock entry `e`, of the document `d`, counts in the pace of sales. */
export const IS_SOLD: Condition = sql`e.movement in ('sale', 'return') and d.id = e.document_id and d.status = 'approved'`;

/** Other programs write this for a product that has no maximum. */
const NO_MAXIMUM = toMilli(999_999_999);

/** A divisor's quotient, rounded up. */
function dividedUp(value: RawBuilder<unknown>, divisor: RawBuilder<unknown>): RawBuilder<number> {
  return sql`((${value} + ${divisor} - 1) / ${divisor})`;
}

/** In whole base units. */
function soldIn(coverDays: number): RawBuilder<number> {
  const units = dividedUp(sql`sold * (lead_days + ${sql.lit(coverDays)})`, sql.lit(SALES_DAYS * ONE));
  return sql`(${units} * ${sql.lit(ONE)})`;
}

function perProduct(rows: RawBuilder<unknown>): RawBuilder<unknown> {
  return sql`(select product_id, cast(sum(quantity) as bigint) as quantity from (${rows}) as part group by product_id)`;
}

/** A row for each product `p` among `chosen` that is due to be bought. */
export function workings(
  { actor }: Context,
  storeId: number | undefined,
  chosen: Condition,
): RawBuilder<Working> {
  const inStores = (column: string): Condition => inScope(actor, column, storeId);
  // A draft counts, or the same goods would be ordered again before it is approved.
  const onOrder = sql`
    select product_id, remaining_quantity as quantity from purchase_progress where ${inStores('store_id')} and remaining_quantity > 0
    union all
    select l.product_id, l.base_quantity from documents d cross join document_lines l
    where ${inStores('d.store_id')} and d.kind = 'purchase_order' and d.status = 'draft' and l.document_id = d.id`;
  const sales = sql`
    select e.product_id, -e.quantity as quantity from stock_entries e cross join documents d
    where ${inStores('e.store_id')} and e.date > ${addDays(today(), -SALES_DAYS)} and ${IS_SOLD}`;
  const lastSupplier = sql`(
    select d.party_id from stock_entries e
    join documents d on d.id = e.document_id join parties supplier on supplier.id = d.party_id
    where e.product_id = levels.product_id and e.movement = 'purchase' and d.status = 'approved' and supplier.status = 1
    order by e.date desc, e.id desc limit 1)`;
  const wanted = sql`${dividedUp(sql`target - projected`, sql`factor`)} * factor`;
  const most = sql`${sql.lit(toMilli(LIMITS.quantity))} / factor * factor`;

  return sql<Working>`(
    with limits as (
      select p.id as product_id, p.min_stock, ${STOCK_QUANTITY} as on_hand,
        case when p.tracks_lots = 1 then cast(${expiredQuantity('p.id', today())} as bigint) else 0 end as expired,
        case when p.max_stock < ${sql.lit(NO_MAXIMUM)} then p.max_stock end as maximum,
        coalesce((select factor from product_units where product_id = p.id and unit_id = p.purchase_unit_id),
          ${sql.lit(ONE)}) as factor
      from products p where ${inStores('p.store_id')} and p.kind = 'goods' and p.status = 1 and ${chosen}
    ), levels as materialized (
      select limits.*, coalesce(ordered.quantity, 0) as on_order, coalesce(asked.quantity, 0) as drafted,
        on_hand - expired + coalesce(ordered.quantity, 0) - coalesce(asked.quantity, 0) as projected,
        case when min_stock > 0 or min_stock <= maximum then null
          when sales.quantity > 0 then sales.quantity else 0 end as sold
      from limits
      left join ${perProduct(onOrder)} as ordered using (product_id)
      left join ${perProduct(draftedGoods(inStores('d.store_id')))} as asked using (product_id)
      left join ${perProduct(sales)} as sales using (product_id)
    ), sourced as materialized (
      select levels.*, ${lastSupplier} as supplier_id from levels where sold > 0 or projected < coalesce(min_stock, 0)
    ), timed as (
      select sourced.*, coalesce(supplier.shipping_delay, 0) as lead_days
      from sourced left join parties supplier on supplier.id = sourced.supplier_id
    ), bounded as (
      select timed.*,
        case when sold is null then min_stock
          when maximum < ${soldIn(COVER_DAYS.minimum)} then maximum else ${soldIn(COVER_DAYS.minimum)} end as minimum,
        coalesce(maximum, ${soldIn(COVER_DAYS.maximum)}, min_stock) as target
      from timed
    )
    select bounded.*, case when ${wanted} < ${most} then ${wanted} else ${most} end as quantity
    from bounded where projected < minimum)`;
}
