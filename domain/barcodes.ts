/** Whether the last digit of an EAN or UPC checks the others. */
export function hasCheckDigit(digits: string): boolean {
  const weighted = Array.from(digits)
    .toReversed()
    .reduce((total, digit, index) => total + Number(digit) * (index % 2 === 0 ? 1 : 3), 0);
  return weighted % 10 === 0;
}

const RECEIPT_BARS = /^98(\d{18})$/;

/** A sale's payment code as digits, which are narrow and pass any keyboard layout, Telex included. */
export function receiptBars(paymentCode: string): string {
  const number = Array.from(paymentCode.slice(2)).reduce(
    (sum, symbol) => sum * 36n + BigInt(Number.parseInt(symbol, 36)),
    0n,
  );
  return `98${String(number).padStart(18, '0')}`;
}

export function paymentCodeOfBars(scanned: string): string | null {
  const [, digits] = RECEIPT_BARS.exec(scanned) ?? [];
  return digits === undefined ? null : `SK${BigInt(digits).toString(36).toUpperCase()}`;
}
