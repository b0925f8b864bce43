import { scale } from './arithmetic';
import type { Dong } from './money';

/** A quantity or unit factor as a whole count of thousandths. The API and the screens use decimals. */
export type Milli = number;

export const ONE: Milli = 1_000;

export function hasThreeDecimalsAtMost(quantity: number): boolean {
  return Number(quantity.toFixed(3)) === quantity;
}

export function toMilli(quantity: number): Milli {
  return Math.round(quantity * ONE);
}

export function fromMilli(quantity: Milli): number {
  return quantity / ONE;
}

/** A quantity times a factor or a component's quantity, rounded to three decimals. */
export function multiplyQuantity(quantity: Milli, factor: Milli): Milli {
  return scale(quantity, factor, ONE);
}

export function amountOf(quantity: Milli, price: Dong): Dong {
  return scale(quantity, price, ONE);
}

/** The price of one unit, given what `quantity` of them is worth. */
export function pricePerUnit(value: Dong, quantity: Milli): Dong {
  return quantity === 0 ? 0 : scale(value, ONE, quantity);
}

const GROUPED = new Intl.NumberFormat('en-US', { maximumFractionDigits: 3, signDisplay: 'negative' });

/** Takes a decimal quantity. */
export function formatQuantity(quantity: number): string {
  return GROUPED.format(quantity);
}

export function formatMilli(quantity: Milli): string {
  return formatQuantity(fromMilli(quantity));
}

/** Reads `1.5` or `1,5` as a decimal quantity. Null for anything else, such as a fourth decimal. */
export function parseQuantity(text: string): number | null {
  const typed = text.trim();
  return /^(\d{1,12}([.,]\d{0,3})?|[.,]\d{1,3})$/.test(typed) ? Number(typed.replace(',', '.')) : null;
}

export interface Unit {
  name: string;
  /** Base units in one of this unit. */
  factor: Milli;
}

/** Reads a stock in its largest units: 126 cans are 5 cartons and 6 cans. */
export function splitIntoUnits(
  quantity: Milli,
  baseUnit: string,
  otherUnits: readonly Unit[],
): { unit: string; quantity: Milli }[] {
  const larger = otherUnits.filter((unit) => unit.factor > ONE).toSorted((a, b) => b.factor - a.factor);
  const parts = [];
  let rest = quantity;
  for (const { name, factor } of larger) {
    const whole = Math.floor(rest / factor);
    if (whole > 0) parts.push({ unit: name, quantity: whole * ONE });
    rest -= whole * factor;
  }
  return rest > 0 || parts.length === 0 ? [...parts, { unit: baseUnit, quantity: rest }] : parts;
}
