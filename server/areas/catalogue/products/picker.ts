import { sql, type SqlBool } from 'kysely';
import { z } from 'zod';
import { unitOfCode } from '../../../../domain/printing';
import { uniqueKey } from '../../../../domain/text';
import { ALWAYS, type Condition, filterBy, lookUp } from '../../../db/expressions';
import { flag } from '../../../db/flag';
import type { Context } from '../../../http/context';
import { anyText, FlagField, IdList } from '../../../http/fields';
import { defineList, type Filters, IdFilter } from '../../../http/list';
import { Named, out } from '../../../http/replies';
import { chosenStore } from '../../../http/scope';
import { loadCostBases } from '../../../ledgers/cost-basis';
import { withStockByStore } from './by-store';
import { scannedUnit } from './codes';
import { labelledId } from './former-labels';
import { isAmong, matchesProduct, PRODUCT_FILTERS, PRODUCT_SORTING } from './list';
import { Product } from './schema';
import { draftedQuantities, hasBought, hasSupplied, lastPurchases, lastSales } from './trade-history';
import { presentProducts, selectProducts, STOCK_QUANTITY, type StoredProduct } from './view';

const PICKER_FILTERS = {
  ...PRODUCT_FILTERS,
  code: anyText().optional().meta({ description: 'An exact code or barcode, as a scanner sends it' }),
  ids: IdList.optional().meta({ description: 'Just these, separated by commas, inactive ones included' }),
  include_inactive: FlagField.optional().meta({ description: 'Inactive products too' }),
  include_stocked: FlagField.optional().meta({ description: 'Inactive products too, if they are in stock' }),
  order_by_ids: IdList.optional().meta({ description: 'These come first, whatever the sort' }),
  placed_products: FlagField.optional().meta({
    description: 'Only what this agent or supplier has traded before',
  }),
};

function hasCode(storeId: number, code: string | undefined): Condition {
  if (code === undefined) return ALWAYS;
  const label = unitOfCode(code);
  // Our own bars name the rows of the store that printed them, which may be another of the business.
  const labelled = label
    ? sql`union select own.id from products printed join products own on own.item_id = printed.item_id
      where printed.id = ${labelledId('products', label.product_id)} and own.store_id = ${storeId} and (printed.unit_id = ${labelledId('units', label.unit_id)}
        or exists (select 1 from product_units where product_id = printed.id and unit_id = ${labelledId('units', label.unit_id)}))`
    : sql``;
  return sql<SqlBool>`p.id in (
    select id from products where store_id = ${storeId} and code_key = ${uniqueKey(code)}
    union select id from products where store_id = ${storeId} and barcode = ${code}
    union select product_id from product_units where store_id = ${storeId} and barcode = ${code}
    ${labelled})`;
}

function isOffered({ ids, include_inactive, include_stocked }: Filters<typeof PICKER_FILTERS>): Condition {
  if (ids) return isAmong(ids);
  if (include_inactive) return ALWAYS;
  return include_stocked ? sql`(p.status = 1 or ${STOCK_QUANTITY} <> 0)` : filterBy('p.status', 1);
}

/** A document belongs to one store, so a picker lists one store's products: the home store's by default. */
function selectPickable(context: Context, filters: Filters<typeof PICKER_FILTERS>) {
  const storeId = chosenStore(context.actor, filters.store_id);
  const pickable = selectProducts(context, storeId)
    .where(isOffered(filters))
    .where(hasCode(storeId, filters.code))
    .where(matchesProduct(context, filters));
  return filters.order_by_ids ? pickable.orderBy(isAmong(filters.order_by_ids), 'desc') : pickable;
}

async function presentPickable(context: Context, rows: StoredProduct[], code: string | undefined) {
  // A unit without a barcode is labelled with bars of our own.
  const label = unitOfCode(code ?? '');
  const labelled =
    label &&
    (await context.db
      .selectFrom('units')
      .select([
        'name',
        lookUp<number | null>('products', 'item_id', labelledId('products', label.product_id)).as('item_id'),
      ])
      .where('id', '=', labelledId('units', label.unit_id))
      .executeTakeFirst());
  return (await presentProducts(context, rows)).map((product) => ({
    ...product,
    matched_unit:
      product.alt_units.find(({ name }) => product.item_id === labelled?.item_id && name === labelled.name)
        ?.name ?? scannedUnit(product, code ?? ''),
    off_sale: [product, ...product.components].find(({ status }) => !status)?.name ?? null,
  }));
}

const Pickable = Product.extend({
  matched_unit: out.maybeText.meta({
    description: 'The unit that `code` stands for, unless it is the base unit',
  }),
  off_sale: out.maybeText.meta({
    description: 'Its name if it is inactive, or else that of an inactive part',
  }),
});
const LAST_TRADE = { unit: out.text, factor: out.quantity, date: out.day };
const BY_UNIT = { description: 'The last in each present unit that has been traded' };

export const LastSale = z.object({ sale_price: out.money, ...LAST_TRADE });

export const orderPicker = defineList({
  filters: {
    ...PICKER_FILTERS,
    agency_id: IdFilter,
    order_id: IdFilter.meta({ description: 'The draft being edited, left out of `drafted_quantity`' }),
  },
  item: Pickable.extend({
    drafted_quantity: out.quantity.meta({ description: 'What other draft orders ask for, in the base unit' }),
    price_of_agency: LastSale.extend({ by_unit: z.array(LastSale).meta(BY_UNIT) })
      .nullable()
      .meta({ description: "This agent's last price" }),
  }).meta({ id: 'OrderProduct' }),
  select: (context, filters) =>
    selectPickable(context, filters).where(
      filters.placed_products ? hasBought(context, filters.agency_id) : ALWAYS,
    ),
  sortable: PRODUCT_SORTING,
  async present(context, rows, { code, agency_id, order_id }) {
    const drafted = await draftedQuantities(context, rows, order_id);
    const sales = await lastSales(context, rows, agency_id);
    const pickable = await withStockByStore(context, await presentPickable(context, rows, code));
    return pickable.map((product) => ({
      ...product,
      drafted_quantity: drafted.get(product.id) ?? 0,
      price_of_agency: sales.get(product.id) ?? null,
    }));
  },
});

const Purchase = z.object({
  price: out.money,
  net_price: out.money.meta({ description: "After its share of the stock-in's discount" }),
  vat: out.count,
  supplier: Named,
  ...LAST_TRADE,
});
const LastPurchase = Purchase.extend({ by_unit: z.array(Purchase).meta(BY_UNIT) }).nullable();

export const warehousePicker = defineList({
  filters: { ...PICKER_FILTERS, supplier_id: IdFilter },
  item: Pickable.extend({
    needs_cost: out.yesNo.meta({
      description: 'It has no average, last average or cost price for a surplus to enter at',
    }),
    best_supplier: LastPurchase.meta({ description: 'The latest stock-in' }),
    inventory_of_supplier: LastPurchase.meta({ description: 'The latest stock-in from `supplier_id`' }),
  }).meta({ id: 'WarehouseProduct' }),
  select: (context, filters) =>
    selectPickable(context, { ...filters, kind: 'goods' }).where(
      filters.placed_products ? hasSupplied(filters.supplier_id) : ALWAYS,
    ),
  sortable: PRODUCT_SORTING,
  async present(context, rows, { code, supplier_id }) {
    const latest = await lastPurchases(context, rows);
    const bases = await loadCostBases(
      context.db,
      rows.map((row) => ({ ...row, quantity: row.stock_quantity, value: row.stock_value })),
    );
    const fromSupplier =
      supplier_id === undefined ? undefined : await lastPurchases(context, rows, supplier_id);
    return (await presentPickable(context, rows, code)).map((product) => ({
      ...product,
      needs_cost: flag(!bases.has(product.id)),
      best_supplier: latest.get(product.id) ?? null,
      inventory_of_supplier: fromSupplier?.get(product.id) ?? null,
    }));
  },
});
