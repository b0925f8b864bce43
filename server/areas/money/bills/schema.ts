import { z } from 'zod';
import { tidySeries } from '../../../../domain/invoices';
import { isTaxCode } from '../../../../domain/tax-code';
import {
  anyText,
  clearable,
  DayText,
  FlagField,
  optionalText,
  PositiveAmount,
  refusedWith,
  VatRate,
} from '../../../http/fields';
import { out } from '../../../http/replies';

// A bill is a seller's invoice to the store. The API calls it an invoice, as it does those that the store issues.

const MAX_LENGTH = 20;

export const BILL_INPUT = {
  invoice_series: clearable(anyText(MAX_LENGTH).overwrite(tidySeries)),
  invoice_no: optionalText(MAX_LENGTH).meta({
    description: "Of the seller's invoice, which only one standing document of the business may name",
  }),
  invoice_date: clearable(DayText),
};

/** For a seller that is not among the suppliers. */
export const SELLER_INPUT = {
  seller_name: optionalText(),
  seller_tax_code: clearable(anyText().refine(isTaxCode, refusedWith('invalid_tax_code'))),
};

export const EXPENSE_BILL_INPUT = {
  ...BILL_INPUT,
  ...SELLER_INPUT,
  vat: VatRate.nullish().meta({ description: 'The rate of the VAT that is inside `value`' }),
};

export const LANDED_BILL_INPUT = {
  ...BILL_INPUT,
  ...SELLER_INPUT,
  on_receipt_invoice: FlagField.nullish().meta({
    description: "It is charged on its stock-in's own invoice, whose series, number and date it takes",
  }),
  shares_invoice: FlagField.nullish().meta({
    description: 'Its invoice is also on landed costs of other stock-ins, and `value` is only its own part',
  }),
  invoice_total: PositiveAmount.nullish().meta({
    description: 'With `shares_invoice`: what the invoice asks for, with VAT. Its parts come to no more',
  }),
};

export type BillInput = z.output<z.ZodObject<typeof EXPENSE_BILL_INPUT & typeof LANDED_BILL_INPUT>>;

export const BILL_OUTPUT = {
  invoice_series: out.maybeText,
  invoice_no: out.maybeText,
  invoice_date: out.day.nullable(),
};

export const SELLER_OUTPUT = { seller_name: out.maybeText, seller_tax_code: out.maybeText };
