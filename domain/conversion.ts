import { scale } from './arithmetic';
import type { Dong } from './money';
import { defaultPrice } from './pricing';
import { amountOf, type Milli, ONE, type Unit } from './quantity';
import { uniqueKey } from './text';

export interface PricedUnit extends Unit {
  price: Dong | null;
  barcode: string | null;
  container_id?: number | null;
}

export interface Measured {
  unit: string;
  price: Dong;
  barcode: string | null;
  container_id?: number | null;
  alt_units: PricedUnit[];
}

export interface Conversion {
  /** The new base unit. */
  unit: string;
  /** How many of it the present base unit holds: a whole number, not thousandths. */
  factor: number;
  /** Its list price, if not the one that it has as another unit, or else its share of the present price. */
  price?: Dong | null;
}

export function dividedPrice(price: Dong, factor: number): Dong {
  return scale(price, 1, factor);
}

/** The new base unit, if the product has it as another unit already. */
export function promotedUnit({ alt_units }: Measured, unit: string): PricedUnit | undefined {
  return alt_units.find(({ name }) => uniqueKey(name) === uniqueKey(unit));
}

/** A factor has three decimals, so a can may have been entered as 0.041 or 0.042 of a carton of 24. */
export function isOnePart(size: Milli, parts: number): boolean {
  return Math.abs(size * parts - ONE) < parts;
}

/** A product on a smaller base unit. Every unit that it had keeps its size, its price, its barcode and its container. */
export function converted(product: Measured, { unit, factor, price: stated }: Conversion): Measured {
  const promoted = promotedUnit(product, unit);
  const price = stated ?? promoted?.price ?? dividedPrice(product.price, factor);
  const { barcode, container_id } = product;
  const former = { name: product.unit, factor: ONE, price: product.price, barcode, container_id };
  const alt_units = [former, ...product.alt_units]
    .filter((other) => other !== promoted)
    .map((other) => {
      const listed = defaultPrice({ price: product.price, factor: other.factor, unitPrice: other.price });
      const stillFollows = other.price === null && amountOf(other.factor * factor, price) === listed;
      return { ...other, factor: other.factor * factor, price: stillFollows ? null : listed };
    });
  return {
    unit,
    price,
    barcode: promoted?.barcode ?? null,
    container_id: promoted?.container_id ?? null,
    alt_units,
  };
}
