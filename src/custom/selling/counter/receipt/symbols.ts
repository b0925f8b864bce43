import { CODE128C } from 'jsbarcode/bin/barcodes/CODE128/index.js';
import { renderSVG } from 'uqr';
import type { Dong } from '../../../../../domain/money';
import { vietQrPayload } from '../../../../../domain/vietqr';
import type { CounterSetup } from '../../../../device';

/** A VietQR, or else the bank's own picture, which carries no amount. */
export function transferSymbol(
  { bank_bin: bin, account_number: accountNumber, qr_image, note_prefix }: CounterSetup['funds'][number],
  amount: Dong,
  paymentCode: string,
): { image: string; note: string; isFixed: boolean } | null {
  const note = note_prefix + paymentCode;
  const payload = vietQrPayload({ bin, accountNumber, amount, note });
  if (!payload) return qr_image ? { image: qr_image, note, isFixed: true } : null;
  const svg = renderSVG(payload, { ecc: 'M', border: 1 });
  return { image: `data:image/svg+xml,${encodeURIComponent(svg)}`, note, isFixed: false };
}

/** Code 128, as a 1 for each narrowest bar and a 0 for each narrowest gap. */
export function barsOf(digits: string): string {
  return new CODE128C(digits, {}).encode().data;
}
