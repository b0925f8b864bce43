import { type Expression, type RawBuilder, sql, type SqlBool } from 'kysely';
import { z } from 'zod';
import {
  allOf,
  ALWAYS,
  type Condition,
  countOf,
  filterBy,
  lookUp,
  orZero,
  sumOf,
} from '../../../db/expressions';
import type { Context } from '../../../http/context';
import { FlagField } from '../../../http/fields';
import { DateFilters, defineList, type Filters, IdFilter, rangeOf } from '../../../http/list';
import { mergeable, StoreCount, sums } from '../../../http/merged-list';
import { out } from '../../../http/replies';
import { inScope } from '../../../http/scope';
import { asLocked } from '../../../documents';
import {
  isEntry,
  matchesProduct,
  PRODUCT_FILTERS,
  STOCK_QUANTITY,
  STOCK_VALUE,
  UNIT_FIELDS,
  withUnits,
} from '../../catalogue';

const moved = (column: string): RawBuilder<number> => orZero(`m.${column}`);

// Both ends are worked back from today's balance, so that history before the range is never read.
const FIGURES = {
  opening_quantity: sql<number>`(${STOCK_QUANTITY} - ${moved('since_quantity')})`,
  opening_value: sql<number>`(${STOCK_VALUE} - ${moved('since_value')})`,
  in_quantity: moved('in_quantity'),
  in_value: moved('in_value'),
  out_quantity: moved('out_quantity'),
  out_value: moved('out_value'),
  closing_quantity: sql<number>`(${STOCK_QUANTITY} - ${moved('since_quantity')} + ${moved('in_quantity')} - ${moved('out_quantity')})`,
  closing_value: sql<number>`(${STOCK_VALUE} - ${moved('since_value')} + ${moved('in_value')} - ${moved('out_value')})`,
  cost: moved('cost'),
  stock_gain: moved('gain'),
};

export const VALUE_FIGURES = {
  opening_value: out.cost,
  in_value: out.cost,
  out_value: out.cost,
  closing_value: out.cost,
  cost: out.cost.meta({ description: "Cost of sales net of returns: the sales report's" }),
  stock_gain: out.cost.meta({
    description: 'Write-offs, count differences, and gaps on supplier returns and cancellations',
  }),
};

export const VALUE_SUMS = Object.fromEntries(
  Object.keys(VALUE_FIGURES).map((name) => [name, sumOf(FIGURES[name as keyof typeof FIGURES])]),
) as Record<keyof typeof VALUE_FIGURES, RawBuilder<number>>;

const InOutRow = z
  .object({
    id: out.id,
    store_id: out.id,
    item_id: out.id,
    store_count: StoreCount,
    code: out.text,
    name: out.text,
    ...UNIT_FIELDS,
    opening_quantity: out.quantity,
    in_quantity: out.quantity,
    out_quantity: out.quantity,
    closing_quantity: out.quantity,
    ...VALUE_FIGURES,
  })
  .meta({ id: 'InOutRow' });

const { name, category_id, sub_cate_id, brand_id } = PRODUCT_FILTERS;
/** The report shares these with the list behind its gains. */
export const GOODS_FILTERS = { name, category_id, sub_cate_id, brand_id, product_id: IdFilter };

/** A locked period keeps the categories and brands that the goods `p` had when it was locked. */
export function matchesGoods(
  context: Context,
  filters: Filters<typeof GOODS_FILTERS> & DateFilters,
): Condition {
  const { end } = rangeOf(filters);
  const isIn = (field: 'category_id' | 'sub_category_id' | 'brand_id', id: number | undefined) => {
    const column =
      end === undefined ? `p.${field}` : sql`cast(nullif(${asLocked(field, end)}, '') as bigint)`;
    return isEntry(context, filters, [column, field === 'brand_id' ? 'brands' : 'categories'], id);
  };
  return allOf([
    matchesProduct(context, { name: filters.name, kind: 'goods' }),
    isIn('category_id', filters.category_id),
    isIn('sub_category_id', filters.sub_cate_id),
    isIn('brand_id', filters.brand_id),
  ]);
}

const storeBalances = defineList({
  filters: {
    ...GOODS_FILTERS,
    moved_only: FlagField.optional(),
    ...DateFilters,
  },
  item: InOutRow,
  select(context, filters) {
    const { db, actor } = context;
    const { start, end } = rangeOf(filters);
    const inRange = (value: Expression<unknown>, only: Condition = ALWAYS) =>
      sumOf(value, allOf([filterBy('date', end, '<='), only]));
    const inbound = sql<SqlBool>`(quantity > 0 or (quantity = 0 and value > 0))`;
    const outbound = sql<SqlBool>`not ${inbound}`;
    const movements = db
      .selectFrom('stock_entries')
      .select(['product_id', countOf(filterBy('date', end, '<=')).as('entries')])
      .select([sumOf('quantity').as('since_quantity'), sumOf('value').as('since_value')])
      .select([
        inRange(sql`quantity`, inbound).as('in_quantity'),
        inRange(sql`value`, inbound).as('in_value'),
        inRange(sql`-quantity`, outbound).as('out_quantity'),
        inRange(sql`-value`, outbound).as('out_value'),
      ])
      .select([
        inRange(sql`gain - value`, sql<SqlBool>`movement in ('sale', 'return', 'cover', 'landed_sold')`).as(
          'cost',
        ),
        inRange(sql`gain`).as('gain'),
      ])
      .where(inScope(actor, 'store_id', filters.store_id))
      .where(filterBy('product_id', filters.product_id))
      .where(filterBy('date', start, '>='))
      .groupBy('product_id');
    return db
      .selectFrom('products as p')
      .leftJoin(movements.as('m'), 'm.product_id', 'p.id')
      .select(['p.id', 'p.store_id', 'p.item_id', 'p.code', 'p.name'])
      .select(Object.entries(FIGURES).map(([figure, value]) => value.as(figure as keyof typeof FIGURES)))
      .where(inScope(actor, 'p.store_id', filters.store_id))
      .where(filterBy('p.id', filters.product_id))
      .where(matchesGoods(context, filters))
      .where(filters.moved_only ? sql<SqlBool>`m.entries > 0` : ALWAYS);
  },
  sortable: {
    id: 'p.id',
    code: 'p.code_key',
    name: 'p.name_sort',
    unit: lookUp('units', 'name_sort', 'p.unit_id'),
    ...FIGURES,
  },
  present: (context, rows) => withUnits(context, rows, ({ id }) => id),
});

export const inOutBalance = mergeable(storeBalances, {
  key: 'item_id',
  figures: sums(Object.keys(FIGURES)),
  counts: sql<SqlBool>`(part.opening_quantity <> 0 or part.in_quantity <> 0 or part.in_value <> 0 or part.out_quantity <> 0)`,
});
