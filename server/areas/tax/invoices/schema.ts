import { z } from 'zod';
import { today } from '../../../../domain/dates';
import {
  CONSUMER_NAME,
  INVOICE_FORMATS,
  INVOICE_KINDS,
  INVOICE_LIMITS,
  INVOICE_PROBLEMS,
  INVOICE_STATUSES,
  TAX_STATUSES,
  tidySeries,
} from '../../../../domain/invoices';
import { isTaxCode } from '../../../../domain/tax-code';
import {
  anyText,
  clearable,
  DayText,
  Email,
  FlagField,
  Id,
  listOf,
  optionalText,
  refusedWith,
  requiredText,
} from '../../../http/fields';
import { out } from '../../../http/replies';
import { AMOUNTS_OUTPUT } from '../../../documents';

const TaxCode = clearable(anyText().refine(isTaxCode, refusedWith('invalid_tax_code')));

const BuyerInput = z
  .object({
    name: requiredText(),
    address: optionalText().meta({ description: `Required, unless the name is “${CONSUMER_NAME}”` }),
    tax_code: TaxCode,
    email: clearable(Email),
  })
  .refine(({ name, address }) => address || name === CONSUMER_NAME, {
    ...refusedWith('required'),
    path: ['address'],
  })
  .transform(({ name, address = null, tax_code = null, email = null }) => ({
    name,
    address,
    tax_code,
    email,
  }))
  .nullish()
  .meta({
    description: "By default the one on the order's last invoice, or else the agent as it was at approval",
  });

const ConfirmZeroVat = FlagField.optional().meta({
  description: 'Without it, a VAT invoice with a line at 0% is refused under this field',
});

export const InvoiceCreate = z
  .object({ buyer: BuyerInput, confirm_zero_vat: ConfirmZeroVat })
  .meta({ id: 'InvoiceCreate' });
export type InvoiceCreate = z.output<typeof InvoiceCreate>;

export const InvoiceCreateMany = z.object({
  order_ids: listOf(Id, { max: INVOICE_LIMITS.orders }),
  confirm_zero_vat: ConfirmZeroVat,
});
export type InvoiceCreateMany = z.output<typeof InvoiceCreateMany>;

export const InvoiceReplace = z
  .object({
    reason: requiredText(INVOICE_LIMITS.reason),
    agreement: requiredText(INVOICE_LIMITS.agreement).meta({
      description: 'The written agreement with the buyer',
    }),
    agreement_date: DayText.refine((day) => day <= today(), refusedWith('agreement_in_future')),
    buyer: BuyerInput,
  })
  .meta({ id: 'InvoiceReplace' });
export type InvoiceReplace = z.output<typeof InvoiceReplace>;

export const InvoiceAdjust = InvoiceReplace.extend({
  type: z.enum(['money', 'info']),
  document_id: Id.nullish().meta({
    description: "For money: the return or debt adjustment, from the invoice's `due`",
  }),
  confirm_zero_vat: ConfirmZeroVat,
}).meta({ id: 'InvoiceAdjust' });
export type InvoiceAdjust = z.output<typeof InvoiceAdjust>;

export const Download = z.object({
  format: z
    .enum(INVOICE_FORMATS)
    .optional()
    .meta({ description: "`pdf` by default; `xml` gives the provider's zip" }),
});

export const BulkDownload = z.object({
  invoice_ids: listOf(Id, { max: INVOICE_LIMITS.downloads }),
  format: z.enum(INVOICE_FORMATS).optional().meta({ description: 'Both by default' }),
});

export const Mailing = z.object({
  email: clearable(Email).meta({ description: 'By default the address on the invoice' }),
});

export const ConnectionTest = z
  .object({
    store_id: Id.nullish().meta({ description: 'Its saved settings stand in for the fields left empty' }),
    supplier_tax_code: TaxCode,
    invoice_username: optionalText(),
    invoice_password: clearable(z.string().max(255)),
    template_code: optionalText(),
    invoice_series: optionalText().transform((series) => series && tidySeries(series)),
  })
  .meta({ id: 'InvoiceConnectionTest' });
export type ConnectionTest = z.output<typeof ConnectionTest>;

export const Buyer = z
  .object({ name: out.text, tax_code: out.maybeText, address: out.maybeText, email: out.maybeText })
  .meta({ id: 'InvoiceBuyer' });

export const InvoiceRow = z
  .object({
    id: out.id,
    store_id: out.id,
    kind: z.enum(INVOICE_KINDS),
    status: z.enum(INVOICE_STATUSES),
    invoice_no: out.maybeText,
    template_code: out.text,
    invoice_series: out.text,
    date: out.day.meta({ description: 'Of issue, or until then of sending' }),
    issued_at: out.instant.nullable(),
    is_sample: out.yesNo.meta({ description: 'Made by the demo or a test account, with no legal force' }),
    order_id: out.id,
    order_code: out.text,
    agency_id: out.id,
    buyer: Buyer,
    ...AMOUNTS_OUTPUT,
    provider_total: out.maybeNumber.meta({
      description: "The total in the provider's XML, once that is read",
    }),
    problem: z
      .enum(INVOICE_PROBLEMS)
      .nullable()
      .meta({ description: 'Until it is put right or marked as dealt with' }),
    is_adopted: out.yesNo.meta({ description: 'The provider had it already, as after a restore' }),
    parent_id: out.maybeNumber.meta({ description: 'The invoice that it replaces or adjusts' }),
    parent_no: out.maybeText,
    document_id: out.maybeNumber.meta({
      description: 'The return or debt adjustment behind a change of money',
    }),
    document_kind: z.enum(['return', 'debt_adjustment']).nullable(),
    document_code: out.maybeText,
    reason: out.maybeText,
    agreement: out.maybeText,
    agreement_date: out.day.nullable(),
    reservation_code: out.maybeText.meta({ description: "The buyer's look-up code" }),
    tax_status: z.enum(TAX_STATUSES).nullable(),
    tax_note: out.maybeText,
    tax_authority_code: out.maybeText,
    failure_reason: out.maybeText.meta({ description: "The provider's own words" }),
    created_at: out.instant,
    created_by_name: out.text,
  })
  .meta({ id: 'InvoiceRow' });

const Line = z
  .object({
    name: out.text,
    unit: out.text,
    quantity: z.number(),
    unit_price: z.number().meta({ description: 'After any discount. It may have decimals' }),
    discount: out.money,
    vat: out.count,
    net: out.money,
    tax: out.money,
    is_gift: z.boolean(),
  })
  .meta({ id: 'InvoiceLine' });

const DueAdjustment = z
  .object({
    document_id: out.id,
    kind: z.enum(['return', 'debt_adjustment']),
    code: out.text,
    reason: out.text,
    agreement: out.text,
    agreement_date: out.day,
    lines: z.array(Line),
    ...AMOUNTS_OUTPUT,
  })
  .meta({ id: 'DueInvoiceAdjustment' });

export const Invoice = InvoiceRow.extend({
  failure_message: out.maybeText.meta({ description: "The provider's reason and what to do next" }),
  lines: z.array(Line).meta({ description: 'Never negative; the totals carry the sign' }),
  chain: z.array(InvoiceRow).meta({ description: 'Every invoice of the order, oldest first' }),
  due: z.array(DueAdjustment).meta({ description: 'Changes of money still to be invoiced, ready filled in' }),
  next_buyer: Buyer.meta({ description: 'The buyer that a correction names by default' }),
  kept_files: z.array(z.enum(INVOICE_FORMATS)).meta({ description: 'These download without the provider' }),
  can_replace: z.boolean(),
  can_adjust_info: z.boolean(),
  can_adjust_money: z.boolean(),
}).meta({ id: 'Invoice' });
export type Invoice = z.input<typeof Invoice>;

export const InvoiceOutcome = z
  .object({
    order_id: out.id,
    order_code: out.text,
    id: out.maybeNumber,
    status: z.enum(['issued', 'pending', 'unconfirmed', 'failed']).meta({
      description: '`unconfirmed` needs `confirm_zero_vat`',
    }),
    invoice_no: out.maybeText,
    message: out.maybeText,
  })
  .meta({ id: 'InvoiceOutcome' });
export type InvoiceOutcome = z.input<typeof InvoiceOutcome>;

export const Invoicing = z
  .object({
    is_available: z.boolean().meta({ description: 'E-invoicing is switched on for the server' }),
    is_sample: z.boolean(),
    store_ids: z.array(out.id).meta({ description: "The caller's stores that can issue invoices" }),
  })
  .meta({ id: 'Invoicing' });

export const InvoiceUsage = z
  .object({
    is_enabled: z.boolean(),
    totalInv: out.maybeNumber,
    numOfpublishInv: out.maybeNumber,
    unused: out.maybeNumber,
    invoice_min_num: out.maybeNumber,
    is_low: z.boolean().meta({ description: '`unused` is at or below `invoice_min_num`' }),
    checked_at: out.instant.nullable(),
    is_refreshing: z.boolean().meta({ description: 'The provider is being asked; read again shortly' }),
  })
  .meta({ id: 'InvoiceUsage' });

export const Connection = z
  .object({
    templates: z.array(z.object({ template_code: out.text, invoice_series: out.text })),
    has_template: z.boolean().meta({ description: "The store's template and series are among them" }),
    totalInv: out.maybeNumber,
    numOfpublishInv: out.maybeNumber,
  })
  .meta({ id: 'InvoiceConnection' });
