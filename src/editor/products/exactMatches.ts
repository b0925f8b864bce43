import { productOfCartLink, unitOfCode } from '../../../domain/printing';
import { unitsOf } from '../lines/line';
import type { Line, Product } from '../lineTypes';
import { canTake, type ProductSource } from './source';

export const SUGGESTIONS = 8;
const LIKE_A_BARCODE = /^(?=.*\d)[\w.-]{6,48}$/;

/** What was not found, if a new product could have it as its barcode. */
export function barcodeIn(typed: string): string | undefined {
  return unitOfCode(typed) ? undefined : LIKE_A_BARCODE.exec(typed)?.[0];
}

/**
 * What a code, barcode or label stands for. There are several where one product's barcode is another's code.
 * What is off sale is given only if nothing else matches, so that it is not taken for unknown.
 */
export async function exactMatches<P extends Product>(
  source: Pick<ProductSource<Line, P>, 'find' | 'takesInactive'>,
  code: string,
): Promise<P[]> {
  const label = productOfCartLink(code);
  if (!label) {
    const { data } = await source.find({ code, include_inactive: 1 });
    const takeable = data.filter((product) => canTake(source, product));
    return takeable.length > 0 ? takeable : data.slice(0, 1);
  }
  const [product] = (await source.find({ label_id: label.id, include_inactive: 1 })).data;
  // A label in a unit that the product no longer has must not pass for its base unit.
  const isKnown =
    label.unit === null || (product && unitsOf(product).some(({ name }) => name === label.unit));
  return product && isKnown ? [{ ...product, matched_unit: label.unit ?? product.code_unit }] : [];
}
