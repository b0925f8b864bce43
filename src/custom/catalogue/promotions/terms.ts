import type { TranslateFunction } from 'react-admin';
import { formatMoney } from '../../../../domain/money';
import { formatQuantity } from '../../../../domain/quantity';
import type { Schemas } from '../../../providers/apiTypes';
import { stockText, type ProductUnits } from '../../../ui/StockQuantity';

export type Promotion = Schemas['Promotion'];
export type Promoted = Schemas['PromotedProduct'];

/** A saved promotion, or a form as far as it is filled. */
export type Terms = Pick<
  Promotion,
  | 'kind'
  | 'product_ids'
  | 'products'
  | 'gift_product'
  | 'per_quantity'
  | 'gift_quantity'
  | 'min_quantity'
  | 'percent'
  | 'min_amount'
  | 'amount'
>;

const TEXTS = 'resources.promotions.sentence';
const GAP = '…';

/** The units in which a sum of these products can be counted: those that are the same size in all of them. */
export function sharedUnits(
  [first, ...others]: readonly Promoted[],
  translate: TranslateFunction,
): Required<ProductUnits> {
  const isMixed = !first || others.some(({ unit }) => unit !== first.unit);
  const alt_units = (first?.alt_units ?? []).filter((own) =>
    others.every((other) =>
      other.alt_units.some(({ name, factor }) => name === own.name && factor === own.factor),
    ),
  );
  return {
    unit: isMixed ? translate(`${TEXTS}.base_unit`) : first.unit,
    alt_units,
    sale_unit: first?.sale_unit ?? null,
  };
}

/** What a promotion gives, in words. What is not filled in yet leaves a gap. */
export function sentenceOf(terms: Terms, translate: TranslateFunction): string {
  const { kind, products, gift_product: gift, min_quantity, min_amount, amount } = terms;
  const counted = (quantity: number | null, units: ProductUnits | null): string =>
    quantity && units ? stockText(quantity, units) : GAP;
  const units = sharedUnits(products, translate);
  const name = products[0]?.name ?? GAP;
  const total = terms.product_ids.length - 1;
  const percent = `${terms.percent ? formatQuantity(terms.percent) : GAP}%`;
  const parts = {
    products: total > 0 ? translate(`${TEXTS}.several`, { name, smart_count: total }) : name,
    quantity: counted(kind === 'gift' ? terms.per_quantity : min_quantity, units),
    gift: `${counted(terms.gift_quantity, gift)} ${gift?.name ?? ''}`.trim(),
    minimum: formatMoney(min_amount || 0),
    discount: kind === 'order' && amount ? formatMoney(amount) : percent,
  };
  if (kind === 'gift') return translate(`${TEXTS}.free_goods`, parts);
  if (kind === 'percent')
    return translate(`${TEXTS}.${min_quantity ? 'off_products_from' : 'off_products'}`, parts);
  return translate(`${TEXTS}.${min_amount ? 'off_order_from' : 'off_order'}`, parts);
}

/** The most that the law lets a promotion give outside official sale seasons, as a percent of the price. */
export const LEGAL_CAP = 50;

/** What it gives where it gives most, as a percent of what is bought. Goods count at the catalogue's prices. */
export function mostGiven(terms: Terms, priceOf: (product: Promoted) => number): number {
  const { kind, products, gift_product: gift, per_quantity, gift_quantity, amount } = terms;
  if (kind === 'order' && amount) return Math.min((100 * amount) / (terms.min_amount || 0), 100);
  if (kind !== 'gift') return terms.percent ?? 0;
  const cheapest = Math.min(...products.map(priceOf).filter(Boolean));
  return gift && per_quantity && gift_quantity
    ? (100 * gift_quantity * priceOf(gift)) / (per_quantity * cheapest)
    : 0;
}
