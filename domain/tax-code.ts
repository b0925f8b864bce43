const WEIGHTS = [31, 29, 23, 19, 17, 13, 7, 5, 3];

/** A company's 10 digits, a branch's 13 (with or without the hyphen) or a household's 12. */
export function isTaxCode(code: string): boolean {
  return /^(\d{10}(-?(?!000)\d{3})?|\d{12})$/.test(code);
}

/** Worth a warning, not a refusal. A household's number has no check digit. */
export function hasWrongCheckDigit(code: string): boolean {
  if (!isTaxCode(code) || code.length === 12) return false;
  const weighted = WEIGHTS.reduce((total, weight, index) => total + weight * Number(code[index]), 0);
  return 10 - (weighted % 11) !== Number(code[9]);
}
