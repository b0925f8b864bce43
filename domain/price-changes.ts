import { scale } from './arithmetic';
import { LIMITS } from './limits';
import type { Dong } from './money';

export const ROUNDINGS = [1, 100, 500, 1_000] as const;

/** A bulk change. What is null stays as it is. */
export interface PriceTerms {
  /** The base unit's new price. */
  price: Dong | null;
  /** Instead, hundredths of a percent on every unit's price. */
  basis_points: number | null;
  round_to: Dong;
  vat: number | null;
}

/** A unit whose price is null sells at its factor times the base unit's. */
export interface Priced<Unit extends { price: Dong | null }> {
  price: Dong;
  vat: number;
  alt_units: readonly Unit[];
}

const WHOLE = 10_000;

/** The price stays as it is where rounding would move it the wrong way, or to 0. */
export function scaledPrice(
  price: Dong,
  { basis_points, round_to }: Pick<PriceTerms, 'basis_points' | 'round_to'>,
): Dong {
  if (basis_points === null) return price;
  if (basis_points === -WHOLE) return 0;
  const rounded = Math.min(scale(price, WHOLE + basis_points, WHOLE * round_to) * round_to, LIMITS.money - 1);
  return rounded === 0 || (rounded - price) * basis_points < 0 ? price : rounded;
}

export function afterChange<Unit extends { price: Dong | null }>(
  product: Priced<Unit>,
  terms: PriceTerms,
): Priced<Unit> {
  return {
    price: terms.price ?? scaledPrice(product.price, terms),
    vat: terms.vat ?? product.vat,
    alt_units: product.alt_units.map((unit) => ({
      ...unit,
      price: unit.price && scaledPrice(unit.price, terms),
    })),
  };
}
