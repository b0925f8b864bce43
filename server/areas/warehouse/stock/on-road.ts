import { sql, type SqlBool } from 'kysely';
import { z } from 'zod';
import { byId } from '../../../../domain/collections';
import type { Day } from '../../../../domain/dates';
import type { Dong } from '../../../../domain/money';
import type { Milli } from '../../../../domain/quantity';
import { allOf, ALWAYS, type Condition, filterBy, lookUp, sumOf } from '../../../db/expressions';
import type { Db } from '../../../db/types';
import type { Actor, Context } from '../../../http/context';
import { DayText } from '../../../http/fields';
import { aggregate, type DateFilters, defineList, type Filters } from '../../../http/list';
import { listRoutes } from '../../../http/record-routes';
import { out } from '../../../http/replies';
import { inScope } from '../../../http/scope';
import { standsOn } from '../../../documents';
import { GOODS_FILTERS, matchesGoods } from './in-out-balance';

// Goods that were sent and not yet received are in no store's stock. Their value counts as the sender's.

/** The transfer `d` was on the road at the end of a day, or without one, is so now. */
export function isOnRoad(day?: Day): Condition {
  const wasReceived =
    day === undefined
      ? sql`r.cancel_date is null`
      : sql`r.date <= ${day} and (r.cancel_date is null or r.cancel_date > ${day})`;
  return allOf([
    sql<SqlBool>`d.receive_later = 1`,
    filterBy('d.date', day, '<='),
    standsOn(day),
    sql<SqlBool>`not exists (select 1 from documents r where r.received_transfer_id = d.id and ${wasReceived})`,
  ]);
}

export const Direction = z.enum(['out', 'in']).optional();

/** A transfer `d` shows in both of its stores. */
export function touchesScope(actor: Actor, storeId?: number, direction?: 'out' | 'in'): Condition {
  const sides = { out: inScope(actor, 'd.store_id', storeId), in: inScope(actor, 'd.to_store_id', storeId) };
  return direction ? sides[direction] : sql<SqlBool>`(${sides.out} or ${sides.in})`;
}

/** What a transfer's line `l` took out of the sender's stock. */
export const SENT_VALUE = sql<Dong>`(select coalesce(-sum(e.value), 0) from stock_entries e
  where e.product_id = l.product_id and e.date = d.date and e.line_id = l.id and e.is_reversal = 0)`;

/** What it holds in the receiver's base unit. */
export const ARRIVING = sql<Milli>`coalesce(l.received_quantity, l.base_quantity)`;

const FILTERS = {
  ...GOODS_FILTERS,
  direction: Direction,
  on: DayText.optional().meta({ description: 'As at the end of this day. Now by default' }),
};

function selectOnRoad(context: Context, filters: Filters<typeof FILTERS>) {
  const { db, actor } = context;
  const { product_id: id } = filters;
  return db
    .selectFrom('documents as d')
    .innerJoin('document_lines as l', 'l.document_id', 'd.id')
    .where(isOnRoad(filters.on))
    .innerJoin('products as p', 'p.id', 'l.product_id')
    .select(['l.id', 'l.document_id', 'd.code', 'd.listed_on as date', 'd.store_id', 'l.quantity', 'l.unit'])
    .select(['p.code as product_code', 'p.name as product_name'])
    .select([
      lookUp<string>('stores', 'name', 'd.store_id').as('store_name'),
      lookUp<string>('stores', 'name', 'd.to_store_id').as('to_store_name'),
      sql<Dong | null>`case when ${inScope(actor, 'd.store_id')} then ${SENT_VALUE} end`.as('cost'),
    ])
    .where(touchesScope(actor, filters.store_id, filters.direction))
    .where(id === undefined ? ALWAYS : sql<SqlBool>`${id} in (l.product_id, l.to_product_id)`)
    .where(matchesGoods(context, { ...filters, 'date[endDate]': filters.on }));
}

/** What the chosen stores had on the road at the end of a period. */
export async function valueOnRoad(
  context: Context,
  filters: Filters<typeof GOODS_FILTERS> & DateFilters,
): Promise<Dong> {
  const sent = selectOnRoad(context, { ...filters, on: filters['date[endDate]'], direction: 'out' });
  return (await aggregate(sent, { value: sumOf(SENT_VALUE) })).value;
}

export const OnRoadValue = out.cost.meta({
  description: 'Goods that the store had sent and the other had not received. They are in neither stock',
});

export const ON_ROAD_QUANTITIES = {
  outgoing_quantity: out.quantity.meta({ description: 'Sent to other stores, and still on the road' }),
  incoming_quantity: out.quantity.meta({ description: 'On the road to this store' }),
};

export async function withQuantitiesOnRoad<Product extends { id: number }>(
  db: Db,
  products: Product[],
): Promise<(Product & Record<keyof typeof ON_ROAD_QUANTITIES, Milli>)[]> {
  const ids = products.map(({ id }) => id);
  if (ids.length === 0) return [];
  function sums(column: 'l.product_id' | 'l.to_product_id', quantity: Parameters<typeof sumOf>[0]) {
    // `+ 0` keeps SQLite on the few transfers, rather than on all the lines that a product ever had.
    const product = sql<number>`${sql.ref(column)} + 0`;
    return db
      .selectFrom('document_lines as l')
      .select([product.as('id'), sumOf(quantity).as('quantity')])
      .where('l.document_id', 'in', db.selectFrom('documents as d').select('d.id').where(isOnRoad()))
      .where(product, 'in', ids)
      .groupBy(product)
      .execute()
      .then(byId);
  }
  const outgoing = await sums('l.product_id', 'l.base_quantity');
  const incoming = await sums('l.to_product_id', ARRIVING);
  return products.map((product) =>
    Object.assign(product, {
      outgoing_quantity: outgoing.get(product.id)?.quantity ?? 0,
      incoming_quantity: incoming.get(product.id)?.quantity ?? 0,
    }),
  );
}

const onRoad = defineList({
  filters: FILTERS,
  item: z
    .object({
      id: out.id,
      document_id: out.id,
      code: out.text,
      date: out.day,
      store_id: out.id,
      store_name: out.text,
      to_store_name: out.text,
      product_code: out.text,
      product_name: out.text,
      quantity: out.quantity,
      unit: out.text,
      cost: out.cost,
    })
    .meta({ id: 'OnRoadRow' }),
  select: selectOnRoad,
  sortable: { id: 'l.id', code: 'd.code', date: 'd.listed_on', product_name: 'p.name_sort' },
  present: (_, rows) => rows.map((row) => ({ ...row, cost: row.cost ?? undefined })),
});

export const onRoadRoutes = listRoutes(
  {
    path: '/inventory/on-road',
    exportPath: '/inventory/export-on-road',
    name: 'listGoodsOnRoad',
    summary: 'Goods that were sent and not yet received. Only the sender sees their cost',
    permission: 'inventory-list',
  },
  onRoad,
  {
    title: 'on_road',
    columns: [
      ['code', 'text'],
      ['date', 'day'],
      ['from_store', 'text', (row) => row.store_name],
      ['to_store_id', 'text', (row) => row.to_store_name],
      ['product_code', 'text'],
      ['product_name', 'text'],
      ['quantity', 'number'],
      ['unit', 'text'],
      ['cost', 'money'],
    ],
  },
  {
    figures: { on_road_value: OnRoadValue },
    load: (matching, { actor }, { store_id }) =>
      aggregate(matching, { on_road_value: sumOf(SENT_VALUE, inScope(actor, 'd.store_id', store_id)) }),
    lines: [['on_road_value', 'money']],
  },
);
