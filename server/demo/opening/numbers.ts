import { sumBy } from '../../../domain/arithmetic';
import { hasWrongCheckDigit } from '../../../domain/tax-code';

const padded = (serial: number, length: number): string => String(serial).padStart(length, '0');

/** An EAN-13 in the range kept for use inside a shop, so that it is no real product's. */
export function barcode(serial: number): string {
  const digits = `200${padded(serial, 9)}`;
  const weighted = sumBy([...digits.split('').entries()], ([at, digit]) => Number(digit) * (at % 2 ? 3 : 1));
  return digits + String((10 - (weighted % 10)) % 10);
}

export function phone(serial: number): string {
  return `0905550${padded((serial * 137) % 1_000, 3)}`;
}

/** The first code from this serial on whose check digit is right. */
export function taxCode(serial: number): string {
  let code = 1_809_990_000 + serial * 100;
  while (hasWrongCheckDigit(String(code))) code += 1;
  return String(code);
}
