import { Banks, QRPay } from 'vietnam-qr-pay';
import { LIMITS } from './limits';
import type { Dong } from './money';
import { foldText } from './text';

export interface Bank {
  bin: string;
  name: string;
  full_name: string;
}

/** The library lists a renamed bank under both its names. */
const FORMER_NAMES = new Set(['LienVietPostBank', 'DongA Bank', 'Ocean Bank']);

export const BANKS: readonly Bank[] = Banks.filter(
  ({ bin, shortName, vietQRStatus }) =>
    /^\d{6}$/.test(bin) && vietQRStatus >= 0 && !FORMER_NAMES.has(shortName),
)
  .map(({ bin, shortName, name }) => ({ bin, name: shortName, full_name: name }))
  .filter((bank, index, all) => all.findIndex(({ bin }) => bin === bank.bin) === index)
  .toSorted((a, b) => a.name.localeCompare(b.name, 'en'));

export function bankOf(bin: string | null): Bank | undefined {
  return BANKS.find((bank) => bank.bin === bin);
}

/** Without the spaces that people group its digits with. Null for what VietQR cannot carry. */
export function transferAccount(accountNumber: string | null): string | null {
  const compact = (accountNumber ?? '').replace(/[\s.-]/g, '');
  return /^[0-9a-z]{1,19}$/i.test(compact) ? compact : null;
}

export interface Transfer {
  bin: string | null;
  accountNumber: string | null;
  amount: Dong;
  note: string;
}

/** Null unless every part is valid: the library checks nothing, and would build a code that misdirects money. */
export function vietQrPayload({ bin, accountNumber, amount, note }: Transfer): string | null {
  const [bank, bankNumber] = [bankOf(bin), transferAccount(accountNumber)];
  if (!bank || !bankNumber || !Number.isInteger(amount) || amount < 0 || amount >= LIMITS.money) return null;
  const purpose = foldText(note)
    .toUpperCase()
    .replace(/[^0-9A-Z ]/g, '')
    .slice(0, 25);
  return QRPay.initVietQR({
    bankBin: bank.bin,
    bankNumber,
    amount: amount > 0 ? String(amount) : undefined,
    purpose: purpose || undefined,
  }).build();
}
