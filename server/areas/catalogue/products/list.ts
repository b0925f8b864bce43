import { sql, type SqlBool } from 'kysely';
import { z } from 'zod';
import type { Day } from '../../../../domain/dates';
import { PRODUCT_KINDS, STOCK_STATUS } from '../../../../domain/documents';
import { parseMoney } from '../../../../domain/money';
import { DETAIL_NAMES, PRODUCT_DETAILS } from '../../../../domain/products';
import type { Milli } from '../../../../domain/quantity';
import { uniqueKey } from '../../../../domain/text';
import {
  allOf,
  ALWAYS,
  type Condition,
  filterBy,
  lookUp,
  matches,
  type Operand,
  operand,
} from '../../../db/expressions';
import { storesBeside } from '../../../http/business-scope';
import type { Context } from '../../../http/context';
import { Amount, anyText, FlagField, fromText, IdList, VatRate } from '../../../http/fields';
import { defineList, type Filters, IdFilter, Keyword } from '../../../http/list';
import { mergeable, spansStores } from '../../../http/merged-list';
import { labelledId } from './former-labels';
import { stockSorting, withStockByStore } from './by-store';
import { Product } from './schema';
import { presentWithCost } from './unit-cost';
import { assignedPrice, selectProducts, sellerFor, STOCK_QUANTITY, STOCK_VALUE } from './view';

const PriceRange = z
  .string()
  .regex(/^[\d.,\s]*-[\d.,\s]*$/)
  .transform((text) => text.split('-').map((bound) => parseMoney(bound) ?? undefined))
  .meta({ description: '`from - to`; either may be left out' });

export const PRODUCT_FILTERS = {
  name: Keyword,
  product_name: Keyword,
  kind: z
    .enum([...PRODUCT_KINDS, 'simple'])
    .optional()
    .meta({ description: '`simple` is goods and services' }),
  category_id: IdFilter,
  sub_cate_id: IdFilter,
  brand_id: IdFilter,
  label_id: IdFilter.meta({ description: 'The product that a QR label names, in any store of its business' }),
  price: PriceRange.optional(),
  price_from: fromText(Amount).optional(),
  price_to: fromText(Amount).optional(),
  vat: fromText(VatRate).optional(),
  vat_due: FlagField.optional().meta({
    description: 'On sale at the reduced rate, with no change of rate waiting',
  }),
  is_company: FlagField.optional(),
  status: FlagField.optional(),
  stock_status: fromText(z.literal(Object.values(STOCK_STATUS)))
    .optional()
    .meta({
      description:
        '1 below minimum, 2 above maximum, 3 in stock, 4 out of stock. 1 and 4 leave out inactive products',
    }),
};
type ProductFilters = Filters<typeof PRODUCT_FILTERS>;

export function isAmong(ids: readonly number[]): Condition {
  return sql<SqlBool>`p.id in (${sql.join(ids)})`;
}

export function hasStockStatus(status: ProductFilters['stock_status']): Condition {
  if (status === undefined) return ALWAYS;
  const comparison = {
    [STOCK_STATUS.belowMinimum]: sql`< p.min_stock`,
    [STOCK_STATUS.aboveMaximum]: sql`> p.max_stock`,
    [STOCK_STATUS.inStock]: sql`> 0`,
    [STOCK_STATUS.outOfStock]: sql`<= 0`,
    [STOCK_STATUS.belowZero]: sql`< 0`,
  }[status];
  // Nobody restocks what is off sale.
  const isShortage = status === STOCK_STATUS.belowMinimum || status === STOCK_STATUS.outOfStock;
  return allOf([
    sql<SqlBool>`p.kind = 'goods' and ${STOCK_QUANTITY} ${comparison}`,
    filterBy('p.status', isShortage ? 1 : undefined),
  ]);
}

/** The tax table's last reduced rate, if it has an end. That may yet be put off. */
export const ENDING_RATE = sql<{
  percent: Milli;
  ends_on: Day;
}>`(select value as percent, ends_on from tax_rules
  where rule = 'reduced_vat_rate' and ends_on is not null
    and starts_on = (select max(starts_on) from tax_rules where rule = 'reduced_vat_rate'))`;

/** On sale at that rate, with no change of rate waiting. */
export const VAT_IS_DUE: Condition = sql<SqlBool>`(p.status = 1 and p.vat * 1000 in (select percent from ${ENDING_RATE} as ending)
  and p.store_id in (select id from stores where is_company = 1)
  and not exists (select 1 from products twin join price_changes c on c.product_id = twin.id
    where twin.item_id = p.item_id and c.vat is not null))`;

/** Whether `column` names this brand or category. Across stores, so does each store's entry of the same name. */
export function isEntry(
  { actor }: Context,
  { store_id }: Pick<ProductFilters, 'store_id'>,
  [column, table]: [Operand, 'brands' | 'categories'],
  id: number | undefined,
): Condition {
  if (id === undefined || !spansStores(actor, store_id)) return filterBy(column, id);
  const parentOf = (row: string) => sql`coalesce(${lookUp(table, 'name_key', `${row}.parent_id`)}, '')`;
  return sql<SqlBool>`${operand(column)} in (select twin.id from ${sql.table(table)} as chosen
    join ${sql.table(table)} as twin on twin.name_key = chosen.name_key
    where chosen.id = ${id} and twin.store_id in ${storesBeside(sql.ref<number>('chosen.store_id'))}
      and ${table === 'categories' ? sql`${parentOf('twin')} = ${parentOf('chosen')}` : ALWAYS})`;
}

export function matchesProduct(context: Context, filters: ProductFilters): Condition {
  const sellerId = sellerFor(context);
  const price = sellerId === undefined ? 'p.price' : assignedPrice(sellerId);
  return allOf([
    matches(filters.name ?? filters.product_name, 'p.search_text'),
    filters.kind === 'simple' ? sql<SqlBool>`p.kind <> 'combo'` : filterBy('p.kind', filters.kind),
    isEntry(context, filters, ['p.category_id', 'categories'], filters.category_id),
    isEntry(context, filters, ['p.sub_category_id', 'categories'], filters.sub_cate_id),
    isEntry(context, filters, ['p.brand_id', 'brands'], filters.brand_id),
    filterBy(price, filters.price_from ?? filters.price?.[0], '>='),
    filterBy(price, filters.price_to ?? filters.price?.[1], '<='),
    filters.label_id
      ? sql<SqlBool>`p.item_id = ${lookUp('products', 'item_id', labelledId('products', filters.label_id))}`
      : ALWAYS,
    filterBy('p.vat', filters.vat),
    filters.vat_due ? VAT_IS_DUE : ALWAYS,
    filterBy('p.is_company', filters.is_company),
    filterBy('p.status', filters.status),
    hasStockStatus(filters.stock_status),
  ]);
}

export const PRODUCT_SORTING = {
  id: 'p.id',
  code: 'p.code_key',
  ...Object.fromEntries(
    DETAIL_NAMES.filter((name) => PRODUCT_DETAILS[name] !== 'note').map((name) => [name, `p.${name}`]),
  ),
  name: 'p.name_sort',
  kind: 'p.kind',
  unit: lookUp('units', 'name_sort', 'p.unit_id'),
  category: lookUp('categories', 'name_sort', 'p.category_id'),
  brand: lookUp('brands', 'name_sort', 'p.brand_id'),
  price: 'selling_price',
  cost_price: 'p.cost_price',
  vat: 'p.vat',
  is_company: 'p.is_company',
  status: 'p.status',
  stock_quantity: STOCK_QUANTITY,
  stock_value: STOCK_VALUE,
  average_cost: sql`${STOCK_VALUE} * 1.0 / nullif(${STOCK_QUANTITY}, 0)`,
  created_at: 'p.created_at',
};

const storeProducts = defineList({
  filters: {
    ...PRODUCT_FILTERS,
    code: anyText().optional().meta({ description: 'The whole code, in any case' }),
    ids: IdList.optional().meta({ description: 'Just these, separated by commas' }),
    sales_id: IdFilter.meta({ description: "Adds this sales person's assigned prices" }),
  },
  item: Product,
  select: (context, filters) =>
    selectProducts(context, filters.store_id, filters.sales_id)
      .where(matchesProduct(context, filters))
      .where(filterBy('p.code_key', filters.code && uniqueKey(filters.code)))
      .where(filters.ids ? isAmong(filters.ids) : ALWAYS),
  sortable: PRODUCT_SORTING,
  present: async (context, rows) => withStockByStore(context, await presentWithCost(context, rows)),
});

/** A merged row is there if the item matches in any store, and has the stock of them all. */
export const productList = mergeable(storeProducts, {
  key: 'item_id',
  figures: {},
  counts: filterBy('part.status', 1),
  sortable: stockSorting,
});
