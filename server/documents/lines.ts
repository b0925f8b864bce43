import { sumBy } from '../../domain/arithmetic';
import { LIMITS } from '../../domain/limits';
import { type Dong, formatMoney } from '../../domain/money';
import { referencePrice } from '../../domain/pricing';
import { formatQuantity, type Milli, multiplyQuantity, toMilli } from '../../domain/quantity';
import { computeTotals, lineAmount, type LineAmounts, type Pricing, type Totals } from '../../domain/totals';
import type { Row } from '../db/types';
import { invalid } from '../messages/refusals';
import { type LotSource, requestedLot } from './line-lots';

export type LineComponent = Omit<Row<'line_components'>, 'line_id' | 'store_id' | 'position'>;

/** A line about to be saved. It has an `id` only when it must keep the one it had. */
export type Line = Omit<
  Row<'document_lines'>,
  'id' | 'document_id' | 'store_id' | 'position' | 'received_quantity' | 'to_product_id'
> & {
  id?: number;
  components: LineComponent[];
};
export type UnpricedLine = Omit<Line, keyof LineAmounts>;

/** What a line holds of all that its kind of document has no use for. */
export const BLANK_TERMS = {
  unit_price: 0,
  default_price: null,
  price_source: null,
  rule_price: null,
  rule_name: null,
  seller_id: null,
  price_list_id: null,
  price_promotion_id: null,
  promotion_id: null,
  vat: 0,
  tax_activity: 'goods',
  is_gift: 0,
  units: null,
  container_id: null,
  container_count: null,
  source_line_id: null,
  restock: null,
  unit_cost: null,
  book_quantity: null,
  counted_on: null,
  counted_at: null,
  counted_after_entry: null,
  lot: null,
  expires_on: null,
  counted_lots: null,
  stated_amount: null,
  stated_tax: null,
} as const;

/** The same line for another quantity of its unit. */
export function withQuantity<Source extends UnpricedLine>(line: Source, quantity: Milli): Source {
  const base_quantity = multiplyQuantity(quantity, line.factor);
  const components = line.components.map((part) => ({
    ...part,
    line_quantity: multiplyQuantity(base_quantity, part.quantity),
  }));
  return { ...line, quantity, base_quantity, components };
}

/** A request's line, with what it names in the catalogue. */
interface LineSource extends LotSource {
  product: LotSource['product'] &
    Pick<Row<'products'>, 'id' | 'kind' | 'price' | 'market_price' | 'tax_activity'>;
  unit: { name: string; factor: Milli; price: Dong | null; container_id?: number | null };
  components: readonly Omit<LineComponent, 'line_quantity' | 'container_count'>[];
}

/** A line that keeps the product as it is now. */
export function newLine(
  { request, product, unit, components, path }: LineSource,
  terms: Pick<Line, 'quantity'> & Partial<UnpricedLine>,
): UnpricedLine {
  const reference = referencePrice({
    price: product.price,
    marketPrice: product.market_price,
    factor: unit.factor,
    unitPrice: unit.price,
  });
  const line = withQuantity<UnpricedLine>(
    {
      product_id: product.id,
      kind: product.kind,
      name: product.name,
      unit: unit.name,
      factor: unit.factor,
      ...BLANK_TERMS,
      ...requestedLot({ request, product, path }),
      container_id: unit.container_id ?? null,
      tax_activity: product.tax_activity,
      base_quantity: 0,
      reference_price: Math.min(reference, LIMITS.money - 1),
      components: components.map((part) => ({ ...part, line_quantity: 0, container_count: null })),
      ...terms,
    },
    terms.quantity,
  );
  checkQuantities(line, path);
  if (line.unit_price >= LIMITS.money)
    throw invalid(`${path}.unit_price`, 'max_value', { max: formatMoney(LIMITS.money - 1) });
  return line;
}

/** The limits hold in the base unit too, where a factor can take a quantity past them. */
export function checkQuantities(line: UnpricedLine, path: string): void {
  const largest = Math.max(line.base_quantity, ...line.components.map((part) => part.line_quantity));
  if (largest > toMilli(LIMITS.quantity))
    throw invalid(`${path}.quantity`, 'max_value', { max: formatQuantity(LIMITS.quantity) });
  if (line.quantity > 0 && line.base_quantity === 0)
    throw invalid(`${path}.quantity`, 'quantity_too_small', { product: line.name });
}

export function checkTotal(total: Dong, field: string): void {
  if (Math.abs(total) >= LIMITS.money)
    throw invalid(field, 'total_too_large', { max: formatMoney(LIMITS.money - 1) });
}

/** A document's amounts, within the limits. `field` is the request's list of lines. */
export function priceLines(
  lines: readonly UnpricedLine[],
  field: string,
  pricing: Pricing = {},
): Totals<UnpricedLine> {
  const subTotal = sumBy(lines, lineAmount);
  checkTotal(subTotal, field);
  if ((pricing.discount_amount ?? 0) > subTotal)
    throw invalid('discount_amount', 'max_value', { max: formatMoney(subTotal) });
  const totals = computeTotals(lines, pricing);
  checkTotal(totals.total, field);
  return totals;
}

/** The stock that a line stands for, in base units. */
export function goodsOf(
  line: Pick<Line, 'kind' | 'product_id' | 'base_quantity' | 'components'>,
): { product_id: number; quantity: Milli }[] {
  if (line.kind === 'combo')
    return line.components.map((part) => ({ product_id: part.product_id, quantity: part.line_quantity }));
  return line.kind === 'goods' ? [{ product_id: line.product_id, quantity: line.base_quantity }] : [];
}
