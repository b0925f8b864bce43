import { fromMilli, multiplyQuantity, ONE, toMilli, type Milli } from '../../../../domain/quantity';
import { isSoldWhole } from '../../../../domain/quantity-typing';
import type { Line, Product } from '../../../editor/lineTypes';

type Asked = Pick<Line, 'product_id' | 'unit' | 'factor'> & { quantity: number };
type Stocked = Pick<Product, 'id' | 'kind' | 'stock_quantity' | 'expired_quantity' | 'components'>;

/** The goods that one base unit of a product takes out of stock: itself, or a combo's parts. */
function goodsOf(product: Stocked): { id: number; each: Milli; stock: Milli }[] {
  const parts =
    product.kind === 'combo' ? product.components : [{ ...product, product_id: product.id, quantity: 1 }];
  return parts
    .filter(({ kind }) => kind === 'goods')
    .map((part) => ({
      id: part.product_id,
      each: toMilli(part.quantity),
      stock: Math.max(toMilli(part.stock_quantity) - toMilli(part.expired_quantity), 0),
    }));
}

/** How much of each line the stock covers, earlier lines first. A combo draws on the same stock as its parts. */
export function deliverable(lines: readonly Asked[], products: ReadonlyMap<number, Stocked>): number[] {
  const left = new Map<number, Milli>();
  return lines.map(({ product_id, quantity, unit, factor }) => {
    const product = products.get(product_id);
    const goods = (product ? goodsOf(product) : []).map(({ id, each, stock }) => ({
      id,
      each,
      there: left.get(id) ?? stock,
    }));
    // Who orders whole cartons is not sent part of one.
    const step = Number.isInteger(quantity) && isSoldWhole(unit) ? ONE : 1;
    const possible = goods.map(({ each, there }) => (there * ONE * ONE) / (each * toMilli(factor)));
    const covered = Math.min(toMilli(quantity), ...possible.map((most) => Math.floor(most / step) * step));
    const inBaseUnits = multiplyQuantity(covered, toMilli(factor));
    for (const { id, each, there } of goods)
      left.set(id, Math.max(there - multiplyQuantity(inBaseUnits, each), 0));
    return fromMilli(covered);
  });
}
