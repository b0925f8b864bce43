import { choice, day, taxCode, text, type FieldOptions } from '../../../schema/fields';
import { VAT_CHOICES } from '../../../ui/choices';

/** The fields of a seller's invoice, for any form that takes one. */
export function billFields(options?: FieldOptions) {
  return {
    vat: choice(VAT_CHOICES, { hint: 'bills.vat_hint', ...options }),
    invoice_series: text(options),
    invoice_no: text(options),
    invoice_date: day(options),
    seller_name: text(options),
    seller_tax_code: taxCode(options),
  };
}

export type BillField = keyof ReturnType<typeof billFields>;

export const BILL = ['invoice_series', 'invoice_no', 'invoice_date'] as const;
export const BILL_AND_SELLER = [...BILL, 'seller_name', 'seller_tax_code'] as const;
export const EXPENSE_BILL = ['vat', ...BILL_AND_SELLER] as const;
