import { fromMilli, ONE, toMilli, type Milli } from '../../../domain/quantity';
import { stockText } from '../../ui/StockQuantity';
import type { Product } from '../lineTypes';

/** What can leave the warehouse, in base units. Null for what has no stock, such as a service. */
export function stockOf({ kind, stock_quantity, can_make }: Product): Milli | null {
  if (kind === 'goods') return toMilli(stock_quantity);
  return can_make === null ? null : can_make * ONE;
}

/** The part of it that has not expired. */
export function saleableOf(product: Product): Milli | null {
  const stock = stockOf(product);
  return stock === null ? null : stock - toMilli(product.expired_quantity);
}

/** A quantity in the product's largest units, as "5 thùng 6 lon". */
export function inUnits(quantity: Milli, product: Product): string {
  return stockText(fromMilli(quantity), product);
}
