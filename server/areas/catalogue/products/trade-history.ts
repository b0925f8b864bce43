import { type Expression, type RawBuilder, sql, type SqlBool } from 'kysely';
import { byId, distinct, groupBy } from '../../../../domain/collections';
import type { Day } from '../../../../domain/dates';
import type { Dong } from '../../../../domain/money';
import { type Milli, ONE, pricePerUnit } from '../../../../domain/quantity';
import { allOf, ALWAYS, type Condition, filterBy, sumOf } from '../../../db/expressions';
import type { Context } from '../../../http/context';
import { inRowScope, unscoped } from '../../../http/row-scope';

// What the pickers show beside a product. Each fragment speaks of the product `p` of its outer query.

type Products = readonly { id: number; store_id: number }[];

interface TradeRow {
  id: number;
  /** Null on the last trade of all, whatever its unit. */
  present_unit: string | null;
  unit: string;
  factor: Milli;
  price: Dong;
  quantity: Milli;
  base_quantity: Milli;
  discount_share: Dong;
  stated_amount: Dong | null;
  net: Dong;
  tax: Dong;
  vat: number;
  date: Day;
  party_id: number;
  party_name: string;
}

export type LastTrade = TradeRow & {
  sale_price: Dong;
  net_price: Dong;
  supplier: { id: number; name: string };
};
type LastTrades = Map<number, LastTrade & { by_unit: LastTrade[] }>;

export const NO_GIFT: Condition = sql<SqlBool>`line.is_gift = 0`;

/** The `line` of the standing order on which an agent last got a product, by the order's date. */
export function lastSoldLine(
  agent: Expression<unknown>,
  product: Expression<unknown>,
  only: Condition,
): RawBuilder<number | null> {
  return sql`(
    select e.line_id from sales_entries e
    join document_lines line on line.id = e.line_id
    join documents sale on sale.id = line.document_id
    join parties agent on agent.id = e.party_id
    where e.party_id = ${agent} and e.product_id = ${product}
      and sale.kind = 'order' and sale.status = 'approved' and ${only}
    order by e.date desc, e.id desc limit 1)`;
}

function lastPricedLine(
  { actor }: Context,
  agencyId = 0,
  only: Condition = ALWAYS,
): RawBuilder<number | null> {
  return lastSoldLine(
    sql.val(agencyId),
    sql.ref('p.id'),
    allOf([NO_GIFT, inRowScope(actor, 'parties', 'agent'), only]),
  );
}

function lastPurchasedLine(supplierId?: number, only: Condition = ALWAYS): RawBuilder<number | null> {
  return sql`(
    select e.line_id from stock_entries e
    join document_lines line on line.id = e.line_id
    join documents purchase on purchase.id = e.document_id
    where e.product_id = p.id and e.movement = 'purchase' and purchase.status = 'approved'
      and ${filterBy('purchase.party_id', supplierId)} and ${only}
    order by e.date desc, e.id desc limit 1)`;
}

export function hasBought(context: Context, agencyId: number | undefined): Condition {
  return sql<SqlBool>`${lastPricedLine(context, agencyId)} is not null`;
}

export function hasSupplied(supplierId = 0): Condition {
  return sql<SqlBool>`${lastPurchasedLine(supplierId)} is not null`;
}

// By size, which outlasts a renaming. The name only tells two units of one size apart.
const IN_UNIT: Condition = sql<SqlBool>`line.factor = sized.factor and not exists (
  select 1 from sized twin where twin.product_id = p.id and twin.factor = sized.factor
    and twin.name = line.unit and twin.name <> sized.name)`;

/** Each product's last trade, with the last in each of its present units, the smallest first. */
async function lastTrades(
  { db }: Context,
  products: readonly { id: number }[],
  lastLine: (only: Condition) => RawBuilder<number | null>,
): Promise<LastTrades> {
  if (products.length === 0) return new Map();
  const ids = sql.join(products.map(({ id }) => id));
  const { rows } = await sql<TradeRow>`
    with sized as (
      select p.id as product_id, u.name, ${sql.lit(ONE)} as factor from products p join units u on u.id = p.unit_id where p.id in (${ids})
      union all
      select a.product_id, u.name, a.factor from product_units a join units u on u.id = a.unit_id where a.product_id in (${ids})
    ), chosen as materialized (
      select cast(null as text) as present_unit, ${lastLine(ALWAYS)} as line_id from products p where p.id in (${ids})
      union all
      select sized.name, ${lastLine(IN_UNIT)} from sized join products p on p.id = sized.product_id
    )
    select chosen.present_unit, l.product_id as id, l.unit_price as price, l.vat, l.unit, l.factor,
      l.quantity, l.base_quantity, l.discount_share, l.stated_amount, l.net, l.tax,
      d.listed_on as date, party.id as party_id, party.name as party_name
    from chosen cross join document_lines l
    join documents d on d.id = l.document_id
    join parties party on party.id = d.party_id
    where l.id = chosen.line_id
    order by l.factor, chosen.present_unit`.execute(unscoped(db));
  const trades = rows.map((row) => ({
    ...row,
    unit: row.present_unit ?? row.unit,
    sale_price: row.price,
    net_price: row.price - pricePerUnit(row.discount_share, row.quantity),
    supplier: { id: row.party_id, name: row.party_name },
  }));
  const byUnit = groupBy(
    trades.filter((trade) => trade.present_unit !== null),
    (trade) => trade.id,
  );
  return byId(
    trades
      .filter((trade) => trade.present_unit === null)
      .map((trade) => ({ ...trade, by_unit: byUnit.get(trade.id) ?? [] })),
  );
}

// The entry repeats its line's factor, for the index.
const ENTRY_IN_UNIT: Condition = sql<SqlBool>`e.factor = sized.factor`;

export function lastSales(
  context: Context,
  products: readonly { id: number }[],
  agencyId: number | undefined,
): Promise<LastTrades> {
  return lastTrades(context, agencyId === undefined ? [] : products, (only) =>
    lastPricedLine(context, agencyId, only === ALWAYS ? only : allOf([only, ENTRY_IN_UNIT])),
  );
}

// A supplier's free goods set no price for their unit.
const IS_PAID_FOR: Condition = sql<SqlBool>`line.unit_price > 0`;

export function lastPurchases(
  context: Context,
  products: readonly { id: number }[],
  supplierId?: number,
): Promise<LastTrades> {
  return lastTrades(context, products, (only) =>
    lastPurchasedLine(supplierId, only === ALWAYS ? only : allOf([only, IS_PAID_FOR])),
  );
}

/** The `product_id` and `quantity` of all that draft orders `d` ask for, by itself or in combos. */
export function draftedGoods(only: Condition): RawBuilder<unknown> {
  // `cross join` keeps SQLite on the few drafts, rather than on all the lines that a product ever had.
  const draftLines = sql`documents d cross join document_lines l`;
  const isDrafted = sql`${only} and d.kind = 'order' and d.status = 'draft' and l.document_id = d.id`;
  return sql`
    select l.product_id, l.base_quantity as quantity from ${draftLines} where ${isDrafted}
    union all
    select c.product_id, c.line_quantity from ${draftLines} cross join line_components c where ${isDrafted} and c.line_id = l.id`;
}

export async function draftedQuantities(
  { db }: Context,
  products: Products,
  exceptOrderId = 0,
): Promise<Map<number, Milli>> {
  const stores = sql.join(distinct(products.map((product) => product.store_id)));
  const { rows } = await sql<{ product_id: number; quantity: Milli }>`
    select product_id, ${sumOf('quantity')} as quantity
    from (${draftedGoods(sql`d.store_id in (${stores}) and d.id <> ${exceptOrderId}`)}) as drafted
    where product_id + 0 in (${sql.join(products.map(({ id }) => id))})
    group by product_id`.execute(unscoped(db));
  return new Map(rows.map((row) => [row.product_id, row.quantity]));
}
