import type { Dong } from '../../../../../domain/money';
import { type Milli, ONE } from '../../../../../domain/quantity';
import { wordKey } from '../../../../intake/fields';
import type { Totals } from '../totals';
import type { ProductRow } from './fields';

const COST_DECIMALS = 12;

/** We keep two levels, so a third stays in the name of the second. */
export function categoryNames({ category, sub_category }: ProductRow): [top?: string, sub?: string] {
  if (!category) return [sub_category];
  const [top, ...below] = [...category.split('>>'), sub_category ?? '']
    .map((name) => name.trim())
    .filter(Boolean);
  return [top, below.join(' > ') || undefined];
}

/** The months in a name such as "Bảo hành 12 tháng". */
export function warrantyMonths(name: string): number | undefined {
  const [, count, unit] = /(?<![\d.,])([1-9]\d?)\s*(tháng|thang|month|năm|nam|year)/i.exec(name) ?? [];
  return unit === undefined ? undefined : Number(count) * (/^[ny]/i.test(unit) ? 12 : 1);
}

export function vatOf({ is_taxed, vat, vat_other }: ProductRow): number | undefined {
  return is_taxed === 0 ? 0 : [vat, vat_other].find((rate) => typeof rate === 'number');
}

/** Whether Sapo says that the row's price includes VAT. */
export function includesVat({ prices_include_vat, is_taxed }: ProductRow): boolean | undefined {
  const words = is_taxed === 0 ? '' : wordKey(prices_include_vat ?? '');
  return words.includes('baogom') ? !/chua|khong/.test(words) : undefined;
}

/** Other programs write 0 for "no maximum". */
export function maxStockOf({ max_stock }: ProductRow): number | null | undefined {
  return max_stock === 0 ? null : max_stock;
}

/** Sapo leaves the cost at 0 until goods are received, though it knows their purchase price. */
export function costOf({ cost_price, purchase_price }: ProductRow): number | undefined {
  return cost_price || purchase_price || cost_price;
}

/** A cost may have decimals, and only the product is rounded. */
function valueAt(quantity: Milli, cost: number): Dong {
  const [whole = '', fraction = ''] = (cost < 1e-6 ? '0' : String(cost)).split('.');
  const scaled = BigInt(whole + fraction.padEnd(COST_DECIMALS, '0').slice(0, COST_DECIMALS));
  const divisor = BigInt(ONE) * 10n ** BigInt(COST_DECIMALS);
  return Math.sign(quantity) * Number((2n * scaled * BigInt(Math.abs(quantity)) + divisor) / (2n * divisor));
}

/** The stock as the row gives it, even below 0. */
export function worthOf(row: ProductRow, storedCost = 0): Required<Omit<Totals, 'total_debt'>> {
  const quantity = Math.round((row.stock_quantity ?? 0) * ONE);
  const value = row.stock_value ?? valueAt(quantity, costOf(row) ?? storedCost);
  return { stock_quantity: quantity, stock_value: Math.round(value) + 0 };
}
