import { hasCheckDigit } from './barcodes';
import { distinct } from './collections';
import { ONE, type Milli } from './quantity';
import { uniqueKey } from './text';

// A scale's label has 13 digits: 20 to 29, the item, any digits that are not used, the weight and a check digit.

export interface ScaleLayout {
  item_digits: number;
  weight_digits: number;
  /** Of the weight, in kilograms. */
  decimals: number;
}

export const SCALE_DIGITS = { min: 4, max: 6, together: 10 } as const;
export const USUAL_SCALE_LAYOUT: ScaleLayout = { item_digits: 5, weight_digits: 5, decimals: 3 };

export function fitsLabel({ item_digits, weight_digits }: ScaleLayout): boolean {
  return item_digits + weight_digits <= SCALE_DIGITS.together;
}

export interface Weighed {
  /** What the product's code or barcode may be, the likeliest first: `2000123`, `00123` or `123`. */
  codes: string[];
  kilograms: Milli;
}

export function readScaleCode(scanned: string, layout: ScaleLayout): Weighed | null {
  if (!/^2\d{12}$/.test(scanned) || !hasCheckDigit(scanned)) return null;
  const prefixed = scanned.slice(0, 2 + layout.item_digits);
  const item = prefixed.slice(2);
  const kilograms = Number(scanned.slice(12 - layout.weight_digits, 12)) * 10 ** (3 - layout.decimals);
  return kilograms > 0 ? { codes: distinct([prefixed, item, String(Number(item))]), kilograms } : null;
}

const PER_KILOGRAM: [names: RegExp, count: number][] = [
  [/^(kgs?|kil[oô](gam|gram)?|ki-lô(-gam)?|k[ýíyi]|cân)$/, 1],
  [/^(lạng|lang|100 ?(g|gr|gam|gram))$/, 10],
  [/^(g|gr|gam|gram)$/, 1_000],
];

/** A weight in the first of these units that is a kilogram, or else a smaller weight. Null if none is. */
export function inWeightUnit(
  kilograms: Milli,
  units: readonly string[],
): { unit: string; quantity: number } | null {
  for (const [names, count] of PER_KILOGRAM) {
    const unit = units.find((name) => names.test(uniqueKey(name)));
    if (unit) return { unit, quantity: (kilograms * count) / ONE };
  }
  return null;
}
