import { groupBy } from '../../../../domain/collections';
import { today } from '../../../../domain/dates';
import type { ProductKind } from '../../../../domain/documents';
import type { Dong } from '../../../../domain/money';
import type { Milli } from '../../../../domain/quantity';
import { compiledOnce, type Slots } from '../../../db/compiled-once';
import { lookUp, orZero } from '../../../db/expressions';
import type { Flag } from '../../../db/flag';
import type { Db } from '../../../db/types';
import { expiredQuantity } from '../../../ledgers/lots';

export interface AltUnit {
  unit_id: number;
  name: string;
  factor: Milli;
  price: Dong | null;
  barcode: string | null;
  container_id: number | null;
  container_name: string | null;
}

export interface Component {
  product_id: number;
  code: string;
  name: string;
  kind: ProductKind;
  unit: string;
  price: Dong;
  status: Flag;
  quantity: Milli;
  /** That of its base unit. */
  container_id: number | null;
  stock_quantity: Milli;
  expired_quantity: Milli;
}

const selectAltUnits = compiledOnce((db, productIds: Slots<readonly number[]>) =>
  db
    .selectFrom('product_units as a')
    .innerJoin('units as u', 'u.id', 'a.unit_id')
    .select(['a.product_id', 'a.unit_id', 'u.name', 'a.factor', 'a.price', 'a.barcode', 'a.container_id'])
    .select(lookUp('containers', 'name', 'a.container_id').as('container_name'))
    .where('a.product_id', 'in', productIds)
    .orderBy('a.factor')
    .orderBy('u.id'),
);

export async function loadAltUnits(db: Db, productIds: readonly number[]): Promise<Map<number, AltUnit[]>> {
  if (productIds.length === 0) return new Map();
  return groupBy(await selectAltUnits(db, productIds), (row) => row.product_id);
}

export interface UnitPrice {
  unit: string;
  price: Dong;
}

/** A sales person's own prices for units other than the base unit. */
export async function loadAssignedUnitPrices(
  db: Db,
  salesId: number | null | undefined,
  productIds: readonly number[],
): Promise<Map<number, UnitPrice[]>> {
  if (salesId == null || productIds.length === 0) return new Map();
  const rows = await db
    .selectFrom('assigned_unit_prices as a')
    .innerJoin('units as u', 'u.id', 'a.unit_id')
    .select(['a.product_id', 'u.name as unit', 'a.price'])
    .where('a.sales_id', '=', salesId)
    .where('a.product_id', 'in', productIds)
    .orderBy('u.id')
    .execute();
  return groupBy(rows, (row) => row.product_id);
}

export async function loadComponents(
  db: Db,
  products: readonly { id: number; kind: ProductKind }[],
): Promise<Map<number, Component[]>> {
  const comboIds = products.filter((product) => product.kind === 'combo').map((product) => product.id);
  if (comboIds.length === 0) return new Map();
  const rows = await db
    .selectFrom('combo_components as c')
    .innerJoin('products as p', 'p.id', 'c.product_id')
    .leftJoin('stock_balances as b', 'b.product_id', 'p.id')
    .select(['c.combo_id', 'c.product_id', 'c.quantity', 'p.code', 'p.name', 'p.kind', 'p.price', 'p.status'])
    .select([
      'p.container_id',
      lookUp<string>('units', 'name', 'p.unit_id').as('unit'),
      orZero('b.quantity').as('stock_quantity'),
      expiredQuantity('p.id', today()).as('expired_quantity'),
    ])
    .where('c.combo_id', 'in', comboIds)
    .orderBy('c.position')
    .execute();
  return groupBy(rows, (row) => row.combo_id);
}

export async function deleteParts(db: Db, ids: readonly number[]): Promise<void> {
  if (ids.length === 0) return;
  await db.deleteFrom('product_units').where('product_id', 'in', ids).execute();
  await db.deleteFrom('combo_components').where('combo_id', 'in', ids).execute();
}
