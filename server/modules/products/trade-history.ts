import { type Expression, type RawBuilder, sql, type SqlBool } from 'kysely';
import { byId, distinct } from '../../../domain/collections';
import type { Day } from '../../../domain/dates';
import type { Dong } from '../../../domain/money';
import type { Milli } from '../../../domain/quantity';
import { allOf, type Condition, filterBy, sumOf } from '../../db/expressions';
import type { Context } from '../../http/context';
import { ownAgents } from '../../http/scope';

// What the pickers show beside a product. Each fragment speaks of the product `p` of its outer query.

type Products = readonly { id: number; store_id: number }[];

interface LastTrade {
  unit: string;
  factor: Milli;
  date: Day;
}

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

function lastPricedLine({ actor }: Context, agencyId = 0): RawBuilder<number | null> {
  return lastSoldLine(
    sql.val(agencyId),
    sql.ref('p.id'),
    allOf([NO_GIFT, ownAgents(actor, 'agent.sales_id')]),
  );
}

function lastPurchasedLine(supplierId?: number): RawBuilder<number | null> {
  return sql`(
    select e.line_id from stock_entries e
    join documents purchase on purchase.id = e.document_id
    where e.product_id = p.id and e.movement = 'purchase' and purchase.status = 'approved'
      and ${filterBy('purchase.party_id', supplierId)}
    order by e.date desc, e.id desc limit 1)`;
}

export function hasBought(context: Context, agencyId: number | undefined): Condition {
  return sql<SqlBool>`${lastPricedLine(context, agencyId)} is not null`;
}

export function hasSupplied(supplierId = 0): Condition {
  return sql<SqlBool>`${lastPurchasedLine(supplierId)} is not null`;
}

function linesAt({ db }: Context, products: Products, lineId: RawBuilder<number | null>) {
  return db
    .selectFrom('document_lines as l')
    .innerJoin('documents as d', 'd.id', 'l.document_id')
    .innerJoin('parties as party', 'party.id', 'd.party_id')
    .select([
      'l.product_id as id',
      'l.unit_price as price',
      'l.unit',
      'l.factor',
      'd.listed_on as date',
      'party.id as party_id',
      'party.name as party_name',
    ])
    .where(
      'l.id',
      'in',
      db
        .selectFrom('products as p')
        .select(lineId.as('line_id'))
        .where(
          'p.id',
          'in',
          products.map(({ id }) => id),
        ),
    )
    .execute();
}

export async function lastSales(
  context: Context,
  products: Products,
  agencyId: number | undefined,
): Promise<Map<number, LastTrade & { sale_price: Dong }>> {
  const lines =
    agencyId === undefined ? [] : await linesAt(context, products, lastPricedLine(context, agencyId));
  return byId(lines.map((line) => ({ ...line, sale_price: line.price })));
}

export async function lastPurchases(
  context: Context,
  products: Products,
  supplierId?: number,
): Promise<Map<number, LastTrade & { price: Dong; supplier: { id: number; name: string } }>> {
  const lines = await linesAt(context, products, lastPurchasedLine(supplierId));
  return byId(lines.map((line) => ({ ...line, supplier: { id: line.party_id, name: line.party_name } })));
}

/** What draft orders ask of each product, by itself or in combos. */
export async function draftedQuantities(
  { db }: Context,
  products: Products,
  exceptOrderId = 0,
): Promise<Map<number, Milli>> {
  // `cross join` keeps SQLite on the few drafts, rather than on all the lines that a product ever had.
  const draftLines = sql`documents d cross join document_lines l`;
  const isDrafted = sql`d.store_id in (${sql.join(distinct(products.map((product) => product.store_id)))})
    and d.kind = 'order' and d.status = 'draft' and d.id <> ${exceptOrderId} and l.document_id = d.id`;
  const { rows } = await sql<{ product_id: number; quantity: Milli }>`
    select product_id, ${sumOf('quantity')} as quantity from (
      select l.product_id, l.base_quantity as quantity from ${draftLines} where ${isDrafted}
      union all
      select c.product_id, c.line_quantity from ${draftLines} cross join line_components c where ${isDrafted} and c.line_id = l.id
    ) as drafted
    where product_id + 0 in (${sql.join(products.map(({ id }) => id))})
    group by product_id`.execute(db);
  return new Map(rows.map((row) => [row.product_id, row.quantity]));
}
