import type { Unit } from '../../../../../domain/quantity';
import { uniqueKey } from '../../../../../domain/text';
import { lookUp } from '../../../../db/expressions';
import type { Db, Row } from '../../../../db/types';
import { loadAltUnits } from '../../../catalogue';
import { inPages } from '../../../../intake/pace';

/** As much of a stored product as checking a file needs. */
export type Known = Pick<
  Row<'products'>,
  'id' | 'kind' | 'code' | 'name' | 'barcode' | 'cost_price' | 'min_stock' | 'max_stock'
> & { unit: string; units: (Unit & { barcode: string | null })[] };

export interface Catalogue {
  byCode: Map<string, Known>;
  byName: Map<string, Known[]>;
  /** The code of the product, and the unit, that each barcode leads to. */
  barcodes: Map<string, string>;
  /** The name of the product that has each barcode, by the barcode's key as a code. */
  barcodeKeys: Map<string, string>;
}

export function barcodeHolder(product: string, altUnit = ''): string {
  return uniqueKey(`${product}\n${altUnit}`);
}

function pageOf(db: Db, storeId: number, afterId: number, size: number) {
  return db
    .selectFrom('products as p')
    .select(['id', 'kind', 'code', 'name', 'barcode', 'cost_price', 'min_stock', 'max_stock'])
    .select(lookUp<string>('units', 'name', 'p.unit_id').as('unit'))
    .where('store_id', '=', storeId)
    .where('id', '>', afterId)
    .orderBy('id')
    .limit(size)
    .execute();
}

export async function loadCatalogue(db: Db, storeId: number): Promise<Catalogue> {
  const catalogue: Catalogue = {
    byCode: new Map(),
    byName: new Map(),
    barcodes: new Map(),
    barcodeKeys: new Map(),
  };
  const { byCode, byName, barcodes, barcodeKeys } = catalogue;
  await inPages(
    (afterId, size) => pageOf(db, storeId, afterId, size),
    async (rows) => {
      const altUnits = await loadAltUnits(
        db,
        rows.map(({ id }) => id),
      );
      for (const row of rows) {
        const product = Object.assign(row, { units: altUnits.get(row.id) ?? [] });
        const nameKey = uniqueKey(row.name);
        byCode.set(uniqueKey(row.code), product);
        byName.set(nameKey, (byName.get(nameKey) ?? []).concat(product));
        if (row.barcode) barcodes.set(row.barcode, barcodeHolder(row.code));
        for (const { name, barcode } of product.units)
          if (barcode) barcodes.set(barcode, barcodeHolder(row.code, name));
        for (const { barcode } of [row, ...product.units])
          if (barcode) barcodeKeys.set(uniqueKey(barcode), row.name);
      }
    },
  );
  return catalogue;
}
