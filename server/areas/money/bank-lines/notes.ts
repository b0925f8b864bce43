import { foldText } from '../../../../domain/text';

// What can be told from a transfer's note, whatever a bank did to its case, spaces and punctuation.

/** The letters and digits of a text, without marks. */
export function squeezed(text: string | null): string {
  return foldText(text ?? '').replace(/[^a-z\d]/g, '');
}

const PATTERN_LENGTH = 80;

export function patternOf(note: string): string {
  return squeezed(note).replace(/\d/g, '').slice(0, PATTERN_LENGTH);
}

/** As Vietcombank, BIDV and Agribank write the payer's account. */
const PAYER_ACCOUNT = /(?:\bCT tu |\bTKThe ?: ?|\d-[A-Z]{2,8};)(\d{6,19})\b/i;

export function payerAccountIn(note: string): string | null {
  return PAYER_ACCOUNT.exec(note)?.[1] ?? null;
}
