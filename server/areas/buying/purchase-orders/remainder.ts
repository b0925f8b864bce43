import { scale } from '../../../../domain/arithmetic';
import { distinct } from '../../../../domain/collections';
import type { Dong } from '../../../../domain/money';
import { type Milli, ONE, splitIntoUnits } from '../../../../domain/quantity';
import type { Db } from '../../../db/types';
import { found } from '../../../messages/refusals';
import type { StoredLine } from '../../../documents';
import { allUnits, loadUnits } from '../../catalogue';

export interface Remainder {
  product_id: number;
  unit: string;
  quantity: Milli;
  price: Dong | null;
  vat: number;
}

/** A stock-in's lines for what remains: whole units as they were ordered, and any rest in the base unit. */
export async function remainderOf(
  db: Db,
  lines: readonly (StoredLine & { base_remaining: Milli })[],
): Promise<Remainder[]> {
  const open = lines.filter((line) => line.base_remaining > 0);
  const products = await loadUnits(db, distinct(open.map((line) => line.product_id)));
  // A price of 0 means free goods only beside a line that is paid for. Alone, it was not known yet.
  const priced = new Set(lines.filter((line) => line.unit_price > 0).map((line) => line.product_id));

  return open.flatMap(({ product_id, vat, base_remaining, ...line }) => {
    const product = found(products.get(product_id));
    // By size, since the unit may have been renamed or removed since the approval.
    const sameSize = allUnits(product).filter(({ factor }) => factor === line.factor);
    const own = sameSize.find(({ name }) => name === line.unit) ?? sameSize[0];
    const parts =
      own && base_remaining === line.base_quantity
        ? [{ unit: own.name, quantity: line.quantity }]
        : splitIntoUnits(base_remaining, product.unit, own ? [own] : []);
    return parts.map(({ unit, quantity }) => {
      const price = unit === own?.name ? line.unit_price : scale(line.unit_price, ONE, line.factor);
      return { product_id, unit, quantity, vat, price: priced.has(product_id) ? price : null };
    });
  });
}
