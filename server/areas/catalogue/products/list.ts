import { sql, type SqlBool } from 'kysely';
import { z } from 'zod';
import { PRODUCT_KINDS, STOCK_STATUS } from '../../../../domain/documents';
import { parseMoney } from '../../../../domain/money';
import { DETAIL_NAMES, PRODUCT_DETAILS } from '../../../../domain/products';
import { allOf, ALWAYS, type Condition, filterBy, lookUp, matches } from '../../../db/expressions';
import type { Context } from '../../../http/context';
import { Amount, FlagField, fromText, VatRate } from '../../../http/fields';
import { defineList, type Filters, IdFilter, Keyword } from '../../../http/list';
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

export function hasStockStatus(status: ProductFilters['stock_status']): Condition {
  if (status === undefined) return ALWAYS;
  const comparison = {
    [STOCK_STATUS.belowMinimum]: sql`< p.min_stock`,
    [STOCK_STATUS.aboveMaximum]: sql`> p.max_stock`,
    [STOCK_STATUS.inStock]: sql`> 0`,
    [STOCK_STATUS.outOfStock]: sql`= 0`,
  }[status];
  // Nobody restocks what is off sale.
  const isShortage = status === STOCK_STATUS.belowMinimum || status === STOCK_STATUS.outOfStock;
  return allOf([
    sql<SqlBool>`p.kind = 'goods' and ${STOCK_QUANTITY} ${comparison}`,
    filterBy('p.status', isShortage ? 1 : undefined),
  ]);
}

/** On sale at the law's reduced rate, which is due to end and may be extended, with no change of rate waiting. */
export const VAT_IS_DUE: Condition = sql<SqlBool>`(p.status = 1 and p.vat = 8
  and p.store_id in (select id from stores where is_company = 1)
  and not exists (select 1 from products twin join price_changes c on c.product_id = twin.id
    where twin.item_id = p.item_id and c.vat is not null))`;

export function matchesProduct(context: Context, filters: ProductFilters): Condition {
  const sellerId = sellerFor(context);
  const price = sellerId === undefined ? 'p.price' : assignedPrice(sellerId);
  return allOf([
    matches(filters.name ?? filters.product_name, 'p.search_text'),
    filters.kind === 'simple' ? sql<SqlBool>`p.kind <> 'combo'` : filterBy('p.kind', filters.kind),
    filterBy('p.category_id', filters.category_id),
    filterBy('p.sub_category_id', filters.sub_cate_id),
    filterBy('p.brand_id', filters.brand_id),
    filterBy(price, filters.price_from ?? filters.price?.[0], '>='),
    filterBy(price, filters.price_to ?? filters.price?.[1], '<='),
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

export const productList = defineList({
  filters: {
    ...PRODUCT_FILTERS,
    sales_id: IdFilter.meta({ description: "Adds this sales person's assigned prices" }),
  },
  item: Product,
  select: (context, filters) =>
    selectProducts(context, filters.store_id, filters.sales_id).where(matchesProduct(context, filters)),
  sortable: PRODUCT_SORTING,
  present: presentWithCost,
});
