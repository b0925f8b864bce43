import { type RawBuilder, sql, type SqlBool } from 'kysely';
import { z } from 'zod';
import { addDays } from '../../../../domain/dates';
import {
  allOf,
  ALWAYS,
  type Condition,
  type DayRange,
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
import { STOCK_SUMS, summed } from '../../../ledgers/sums';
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

/** What each product moved in the range, and since it began. */
function movementsOf(
  { actor }: Context,
  filters: DateFilters & { store_id?: number; product_id?: number },
): RawBuilder<{ product_id: number }> {
  const range = rangeOf(filters);
  const during = (days: DayRange) =>
    summed(STOCK_SUMS, {
      range: days,
      where: allOf([
        inScope(actor, 's.store_id', filters.store_id),
        filterBy('s.product_id', filters.product_id),
      ]),
      by: ['product_id'],
      figures: ['quantity', 'value', 'in_quantity', 'in_value', 'cost', 'gain'],
    });
  const later = range.end
    ? sql`union all select 0, s.* from ${during({ start: addDays(range.end, 1) })} as s`
    : sql``;
  const inRange = (figure: string) => sumOf(sql.raw(figure), sql<SqlBool>`is_in_range = 1`);
  return sql`(select product_id, ${inRange('row_count')} as entries,
      sum(quantity) as since_quantity, sum(value) as since_value,
      ${inRange('in_quantity')} as in_quantity, ${inRange('in_value')} as in_value,
      ${inRange('in_quantity - quantity')} as out_quantity, ${inRange('in_value - value')} as out_value,
      ${inRange('cost')} as cost, ${inRange('gain')} as gain
    from (select 1 as is_in_range, s.* from ${during(range)} as s ${later}) as moved group by product_id)`;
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
    return db
      .selectFrom('products as p')
      .leftJoin(movementsOf(context, filters).as('m'), 'm.product_id', 'p.id')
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
