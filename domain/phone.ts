/** A Vietnamese number as it is dialled at home, so that `+84 912 345 678` and `0912.345.678` are equal. */
export function localPhone(text: string): string {
  const digits = text.replace(/\D/g, '');
  return digits.replace(/^(00)?840?(?=\d{9,10}$)/, '0');
}

/** 10 or 11 digits once it is local, grouped in any of the usual ways. */
export function isPhone(text: string): boolean {
  return /^[\d\s.()+-]+$/.test(text) && /^\d{10,11}$/.test(localPhone(text));
}

/** The address that dials a number. */
export function callLink(phone: string): string {
  return `tel:${phone.replace(/[^\d+]/g, '')}`;
}
