import { type RawBuilder, sql, type SqlBool } from 'kysely';
import { z } from 'zod';
import { addDays, type Day, today } from '../../../../domain/dates';
import { DEAD_STOCK_DAYS } from '../../../../domain/dead-stock';
import { countOf, lookUp, sumOf } from '../../../db/expressions';
import type { Context } from '../../../http/context';
import { aggregate, defineList, type Query } from '../../../http/list';
import { listRoutes } from '../../../http/record-routes';
import { out } from '../../../http/replies';
import type { Route } from '../../../http/route';
import { inScope } from '../../../http/scope';
import { standsOn } from '../../../documents';
import { matchesProduct, PRODUCT_FILTERS, UNIT_FIELDS, withUnits } from '../../catalogue';

/** Of the balance `b` at the end of a day, worked back from today's. */
function heldOn(column: 'quantity' | 'value', day: Day): RawBuilder<number> {
  const now = sql.ref<number>(`b.${column}`);
  if (day >= today()) return sql`${now}`;
  return sql`(${now} - (select ${sumOf(column)} from stock_entries where product_id = b.product_id and date > ${day}))`;
}

/** The entries `e` in which the goods of `b` went out, in documents that stood on a day. */
function wentOut(movements: string[], day: Day): RawBuilder<unknown> {
  return sql`from stock_entries as e where e.product_id = b.product_id and e.date <= ${day}
    and e.movement in (${sql.join(movements)}) and e.quantity < 0 and e.is_reversal = 0
    and exists (select 1 from documents as d where d.id = e.document_id and ${standsOn(day)})`;
}

/**
 * Goods that were in stock on a day and `DEAD_STOCK_DAYS` before it, and were neither sold nor sent to another store
 * in between. Each product costs a few seeks, however long its history.
 */
export function selectDeadStock({ db, actor }: Context, storeId: number | undefined, day: Day = today()) {
  const since = addDays(day, -DEAD_STOCK_DAYS);
  return db
    .selectFrom('stock_balances as b')
    .innerJoin('products as p', 'p.id', 'b.product_id')
    .select([
      'p.id',
      'p.store_id',
      'p.code',
      'p.name',
      'b.quantity as stock_quantity',
      'b.value as stock_value',
    ])
    .select(lookUp<string>('stores', 'name', 'p.store_id').as('store_name'))
    .where(inScope(actor, 'b.store_id', storeId))
    .where(
      // A case keeps the order, so that goods which sell are passed over at their first sale.
      sql<SqlBool>`case when exists (select 1 ${wentOut(['sale', 'transfer'], day)} and e.date > ${since}) then false
        else ${heldOn('quantity', day)} > 0 and ${heldOn('quantity', since)} > 0 end`,
    );
}

export const DEAD_STOCK_FIGURES = { count: out.count, stock_value: out.cost };

export function deadStockTotals(
  matching: Query<unknown>,
  day: Day = today(),
): Promise<{ count: number; stock_value: number }> {
  return aggregate(matching, { count: countOf(), stock_value: sumOf(heldOn('value', day)) });
}

export const DeadStockRow = z
  .object({
    id: out.id,
    store_id: out.id,
    store_name: out.text,
    code: out.text,
    name: out.text,
    ...UNIT_FIELDS,
    stock_quantity: out.quantity,
    stock_value: out.cost,
    last_sold_on: out.day.nullable().optional(),
  })
  .meta({ id: 'DeadStockRow' });

const { name, category_id, brand_id } = PRODUCT_FILTERS;

const deadStockList = defineList({
  filters: { name, category_id, brand_id },
  item: DeadStockRow,
  readsLong: true,
  select: (context, filters) =>
    selectDeadStock(context, filters.store_id)
      .select(
        sql<Day | null>`(select e.date ${wentOut(['sale'], today())} order by e.date desc limit 1)`.as(
          'last_sold_on',
        ),
      )
      .where(matchesProduct(context, filters)),
  sortable: {
    id: 'p.id',
    code: 'p.code_key',
    name: 'p.name_sort',
    stock_quantity: 'b.quantity',
    stock_value: 'b.value',
    last_sold_on: 'last_sold_on',
  },
  present: (context, rows) => withUnits(context, rows, ({ id }) => id),
});

export const deadStockRoutes: Route[] = listRoutes(
  {
    path: '/inventory/dead-stock',
    exportPath: '/inventory/export-dead-stock',
    name: 'listDeadStock',
    summary: `Goods that have been in stock for ${DEAD_STOCK_DAYS} days with no sale or transfer out`,
    permission: 'inventory-list',
  },
  deadStockList,
  {
    title: 'dead_stock',
    columns: [
      ['product_code', 'text', 'code'],
      ['product_name', 'text', 'name'],
      ['store', 'text', 'store_name'],
      ['unit', 'text'],
      ['stock_quantity', 'number'],
      ['stock_value', 'money'],
      ['last_sold_on', 'day'],
    ],
  },
  {
    figures: DEAD_STOCK_FIGURES,
    load: (matching) => deadStockTotals(matching),
    lines: [['stock_value', 'money']],
  },
);
