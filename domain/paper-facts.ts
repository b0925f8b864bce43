import { type Dong, formatMoney } from './money';

// What the server's papers and the counter's receipt both say. Papers are in Vietnamese, whatever the screen's language.

export interface Fact {
  label: string;
  value: string;
  strong?: boolean;
}

/** What a buyer needs to find a sale's e-invoice. */
export function lookUpFacts(sale: { invoice_no: string | null; reservation_code: string | null }): Fact[] {
  return [...ifAny('Hoá đơn điện tử', sale.invoice_no), ...ifAny('Mã tra cứu', sale.reservation_code)];
}

export const SALES_NOTE = {
  title: 'PHIẾU BÁN HÀNG',
  total: 'Tổng thanh toán',
  farewell: 'Cảm ơn quý khách!',
};

export function printedName({ name, is_gift }: { name: string; is_gift: boolean | number }): string {
  return is_gift ? `${name} (hàng tặng)` : name;
}

export function amount(label: string, value: Dong, strong?: boolean): Fact {
  return { label, value: formatMoney(value), strong };
}

/** A fact that is left off the paper when it has no value, rather than left to be filled in. */
export function ifAny(label: string, value: string | null | undefined): Fact[] {
  return value ? [{ label, value }] : [];
}

interface Amounts extends Record<'sub_total' | 'discount_amount' | 'total_vat' | 'total', Dong> {
  prices_include_vat: boolean | number;
}

/** Goods, VAT where there is any, and the total. */
export function amountsOf(
  { sub_total, discount_amount, total_vat, total, prices_include_vat }: Amounts,
  totalLabel: string,
): Fact[] {
  const vat =
    total_vat === 0 ? [] : [amount(prices_include_vat ? 'Trong đó thuế GTGT' : 'Thuế GTGT', total_vat)];
  const discount = discount_amount === 0 ? [] : [amount('Chiết khấu', -discount_amount)];
  const grandTotal = amount(totalLabel, total, true);
  return [
    amount('Cộng tiền hàng', sub_total),
    ...discount,
    ...(prices_include_vat ? [grandTotal, ...vat] : [...vat, grandTotal]),
  ];
}

export function changeFacts({ tendered, change }: Record<'tendered' | 'change', Dong | null>): Fact[] {
  return tendered === null
    ? []
    : [amount('Tiền khách đưa', tendered), amount('Tiền thừa trả khách', change ?? 0)];
}

export function balanceFacts(total: Dong, paid: Dong, when = ''): Fact[] {
  return [amount(`Đã trả${when}`, paid), amount(`Còn nợ${when}`, total - paid, paid < total)];
}

/** Under a code to transfer by. */
export function transferCaption(
  account: Record<'bank_name' | 'account_number' | 'account_name', string | null>,
  note: string,
): string[] {
  return [
    'Quét mã để chuyển khoản',
    account.bank_name,
    account.account_number && `STK: ${account.account_number}`,
    account.account_name,
    `Nội dung: ${note}`,
  ].flatMap((line) => line || []);
}
