import { type Expression, type RawBuilder, sql } from 'kysely';
import { byId } from '../../../../domain/collections';
import { combosPossible } from '../../../../domain/combos';
import { today } from '../../../../domain/dates';
import { discountPercent, formatMoney } from '../../../../domain/money';
import { fromMilli, pricePerUnit } from '../../../../domain/quantity';
import { usualActivity } from '../../../../domain/tax-rules';
import { lookUp, orZero } from '../../../db/expressions';
import type { SelectedBy } from '../../../db/rows';
import { pick } from '../../../http/audit';
import type { Context } from '../../../http/context';
import { defineEntity } from '../../../http/entity';
import { imagePath } from '../../../http/images';
import { named } from '../../../http/replies';
import { inScope } from '../../../http/scope';
import { acrossStores } from '../../../http/siblings';
import { expiredQuantity } from '../../../ledgers/lots';
import { found } from '../../../messages/refusals';
import { sharedBasePrices } from './item-rows';
import { loadAltUnits, loadAssignedUnitPrices, loadComponents } from './parts';
import { Details, type Product } from './schema';

export const STOCK_QUANTITY = orZero(sql`(select quantity from stock_balances where product_id = p.id)`);
export const STOCK_VALUE = orZero(sql`(select value from stock_balances where product_id = p.id)`);

type Seller = number | Expression<number> | undefined;

function ofAssignment(column: 'price' | 'version', salesId: Seller): RawBuilder<number | null> {
  return salesId === undefined
    ? sql`null`
    : sql`(select ${sql.ref(column)} from assigned_products where sales_id = ${salesId} and product_id = p.id)`;
}

export function assignedPrice(salesId: Seller): RawBuilder<number | null> {
  return ofAssignment('price', salesId);
}

/** Whose assigned prices a caller sees: sales staff their own, others those that they ask for. */
export function sellerFor({ actor }: Context, asked?: number): number | undefined {
  return actor.isSalesStaff ? actor.id : asked;
}

export function selectProducts(context: Context, storeId?: number, salesId?: number) {
  const { db, actor } = context;
  const sellerId = sellerFor(context, salesId);
  const ownPrice = assignedPrice(sellerId);
  return db
    .selectFrom('products as p')
    .selectAll('p')
    .select([
      lookUp<string>('units', 'name', 'p.unit_id').as('unit'),
      lookUp('units', 'name', 'p.sale_unit_id').as('sale_unit'),
      lookUp('units', 'name', 'p.purchase_unit_id').as('purchase_unit'),
      lookUp('units', 'name', 'p.code_unit_id').as('code_unit'),
      lookUp('categories', 'name', 'p.category_id').as('category_name'),
      lookUp('categories', 'name', 'p.sub_category_id').as('sub_category_name'),
      lookUp('containers', 'name', 'p.container_id').as('container_name'),
      lookUp('brands', 'name', 'p.brand_id').as('brand_name'),
      lookUp('warranty_periods', 'name', 'p.warranty_period_id').as('warranty_name'),
      STOCK_QUANTITY.as('stock_quantity'),
      STOCK_VALUE.as('stock_value'),
      expiredQuantity('p.id', today()).as('expired_quantity'),
      ownPrice.as('assigned_price'),
      ofAssignment('version', sellerId).as('assigned_version'),
      sql<number | null>`cast(${sellerId ?? null} as bigint)`.as('seller_id'),
      sql<number>`coalesce(${ownPrice}, p.price)`.as('selling_price'),
    ])
    .where(inScope(actor, 'p.store_id', storeId));
}

export type StoredProduct = SelectedBy<typeof selectProducts>;

export async function presentProducts({ db }: Context, rows: StoredProduct[]): Promise<Product[]> {
  const altUnits = await loadAltUnits(
    db,
    rows.map((row) => row.id),
  );
  const components = await loadComponents(db, rows);
  const unitPrices = await loadAssignedUnitPrices(db, rows[0]?.seller_id, [...altUnits.keys()]);
  const sharedPrices = await sharedBasePrices(db, rows);
  return rows.map((row) => ({
    ...row,
    shared_price: sharedPrices.get(row.id) ?? null,
    image_path: imagePath(`/products/${row.id}/image`, row.image_id),
    units: { id: row.unit_id, name: row.unit },
    alt_units: altUnits.get(row.id) ?? [],
    components: components.get(row.id) ?? [],
    can_make: combosPossible(components.get(row.id) ?? []),
    category: named(row.category_id, row.category_name),
    sub_cate_id: row.sub_category_id,
    sub_category: named(row.sub_category_id, row.sub_category_name),
    brand: named(row.brand_id, row.brand_name),
    quarranty_id: row.warranty_period_id,
    quarranty: named(row.warranty_period_id, row.warranty_name),
    discount: discountPercent(row.market_price ?? 0, row.price),
    average_cost: pricePerUnit(row.stock_value, row.stock_quantity),
    sales_product_by_sale:
      row.assigned_price === null
        ? null
        : {
            price: row.assigned_price,
            discount: discountPercent(row.market_price ?? 0, row.assigned_price),
            unit_prices: unitPrices.get(row.id) ?? [],
            version: row.assigned_version ?? 0,
          },
  }));
}

export async function loadProducts(context: Context, ids: readonly number[]): Promise<Map<number, Product>> {
  if (ids.length === 0) return new Map();
  return byId(
    await presentProducts(context, await selectProducts(context).where('p.id', 'in', ids).execute()),
  );
}

/** The rows that the business's other stores have of these products. They must not reach a reply. */
export async function loadTwins(context: Context, originals: readonly Product[]): Promise<Product[]> {
  const across = acrossStores(context);
  const twins = await context.db
    .selectFrom('products')
    .select('id')
    .where(
      'item_id',
      'in',
      originals.map(({ item_id }) => item_id),
    )
    .where(
      'id',
      'not in',
      originals.map(({ id }) => id),
    )
    .execute();
  return [
    ...(
      await loadProducts(
        across,
        twins.map(({ id }) => id),
      )
    ).values(),
  ];
}

export async function storedProduct(context: Context, id: number): Promise<StoredProduct> {
  return found(await selectProducts(context).where('p.id', '=', id).executeTakeFirst());
}

export const products = defineEntity<Product>({
  name: 'product',
  load: async (context, id) => found((await presentProducts(context, [await storedProduct(context, id)]))[0]),
  label: (product) => product.name,
  facts: (product) => ({
    ...pick(product, [
      'kind',
      'code',
      'name',
      'unit',
      'sale_unit',
      'purchase_unit',
      'price',
      'cost_price',
      'vat',
      'status',
    ]),
    has_own_price: product.has_own_price ? true : null,
    tracks_lots: product.tracks_lots ? true : null,
    tax_activity:
      product.tax_activity === usualActivity(product.kind) ? null : `activity_${product.tax_activity}`,
    is_company_goods: product.is_company,
    image: product.image_path,
    category: product.category?.name ?? null,
    sub_category: product.sub_category?.name ?? null,
    container_id: product.container_name,
    brand: product.brand?.name ?? null,
    warranty_period: product.quarranty?.name ?? null,
    ...Details.parse(product),
    alt_units: product.alt_units.map(({ name, factor, price, barcode, container_name }) =>
      [`${name} × ${fromMilli(factor)}`, price === null ? null : formatMoney(price), barcode, container_name]
        .filter((part) => part !== null)
        .join(' · '),
    ),
    components: product.components.map(({ name, quantity }) => `${name} × ${fromMilli(quantity)}`),
  }),
});
