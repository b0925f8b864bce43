import { z } from 'zod';
import { isSeries, tidySeries } from '../../../../domain/invoices';
import { isClockTime, isDay } from '../../../../domain/dates';
import { MOST_WARNING_DAYS } from '../../../../domain/lots';
import { isTaxCode } from '../../../../domain/tax-code';
import {
  anyText,
  clearable,
  DayText,
  Email,
  FlagField,
  fromText,
  Id,
  optionalText,
  refusedWith,
  requiredText,
  VatRate,
} from '../../../http/fields';
import { ImageFile } from '../../../http/images';
import { out } from '../../../http/replies';
import { Version } from '../../../http/versions';
import { bankOf } from '../../../../domain/vietqr';
import { BusinessKind } from '../businesses';

const ClockTime = clearable(
  z
    .string()
    .refine((text) => isDay(text) || isClockTime(text), refusedWith('invalid_date'))
    .overwrite((text) => (text.length === 10 ? `${text} 00:00:00` : text))
    .meta({ description: 'YYYY-MM-DD HH:mm:ss in Vietnam' }),
);

const certificateDates = <Schema extends z.ZodType>(date: Schema) => ({
  es_token_registed_at: date,
  es_token_expired_at: date,
  es_hsm_token_registed_at: date,
  es_hsm_token_expired_at: date,
  tax_sv_registed_at: date,
  tax_sv_expired_at: date,
});

export const BankBin = clearable(
  anyText().refine((bin) => bankOf(bin) !== undefined, refusedWith('unknown_choice')),
).meta({ description: 'From `/banks`; VietQR needs it' });

export const StoreDetails = z.object({
  name: requiredText(),
  business_name: requiredText(),
  email: Email,
  phone: requiredText(),
  address: requiredText(),
  supplier_tax_code: requiredText().refine(
    (code) => code === '' || isTaxCode(code),
    refusedWith('invalid_tax_code'),
  ),
  is_company: FlagField,
  default_vat: fromText(VatRate).optional(),
  prices_include_vat: FlagField.optional(),
});

const StoreFields = StoreDetails.extend({
  status: FlagField.optional(),
  expired_at: clearable(DayText),
  contract_url: clearable(anyText(2_000).pipe(z.url({ protocol: /^https?$/ }))),
  books_locked_until: clearable(DayText),
  sells_short: FlagField.optional().meta({ description: 'Whether a counter sale may take stock below 0' }),
  invoices_counter: FlagField.optional().meta({
    description: 'Whether each counter sale is invoiced in the background. Needs a cash-register series',
  }),
  expiry_warning_days: fromText(z.int().min(0).max(MOST_WARNING_DAYS))
    .optional()
    .meta({ description: 'A lot that expires within these days is shown as near its end' }),
  price_list_id: clearable(fromText(Id)).meta({ description: 'For agents without a list of their own' }),
  logo: clearable(ImageFile),
  form_circular: optionalText().meta({ description: 'The circular that printed forms cite, if not 99/2025' }),
  bank_bin: BankBin,
  bank_account_number: optionalText(),
  bank_account_name: optionalText(),
  bank_name: optionalText(),
  bank_branch: optionalText(),
  bank_qr: clearable(ImageFile),
  template_code: optionalText(),
  invoice_series: clearable(anyText().overwrite(tidySeries).refine(isSeries, refusedWith('invalid_series'))),
  invoice_username: optionalText(),
  invoice_password: clearable(z.string().max(255)).meta({
    description: 'Left out or empty, the stored one is kept',
  }),
  invoice_min_num: clearable(fromText(z.int().min(0).max(1e9))),
  ...certificateDates(ClockTime),
});

function respelt<Wire extends Partial<z.output<typeof StoreFields>>>({
  es_token_registed_at,
  es_hsm_token_registed_at,
  tax_sv_registed_at,
  ...rest
}: Wire) {
  return {
    ...rest,
    es_token_registered_at: es_token_registed_at,
    es_hsm_token_registered_at: es_hsm_token_registed_at,
    tax_sv_registered_at: tax_sv_registed_at,
  };
}

export const NewBusiness = z.object({
  business_kind: BusinessKind.optional().meta({
    description:
      'Of a store that starts a business: chooses its features and words. `distributor` unless given',
  }),
});

export const StoreCreate = StoreFields.extend({
  ...NewBusiness.shape,
  branch_of: clearable(fromText(Id)).meta({
    description: 'A store of the business that this one is a branch of',
  }),
})
  .transform(respelt)
  .meta({ id: 'StoreCreate' });
export const StoreUpdate = StoreFields.partial()
  .extend({ version: fromText(Version).optional() })
  .transform(respelt)
  .meta({ id: 'StoreUpdate' });
export type StoreUpdate = Partial<z.output<typeof StoreUpdate>>;
export type StoreCreate = StoreUpdate & z.output<typeof StoreDetails> & z.output<typeof NewBusiness>;

/** What every account of a store may know of it. */
export const StoreProfile = z
  .object({
    id: out.id,
    business_id: out.id,
    version: out.count,
    name: out.text,
    is_company: out.flag,
    household_until: out.day
      .nullable()
      .meta({ description: 'The day on which a household became a company' }),
    default_vat: out.count,
    prices_include_vat: out.flag,
    sells_short: out.flag,
    invoices_counter: out.flag,
    expiry_warning_days: out.count,
    books_locked_until: out.day.nullable(),
    has_invoicing: z.boolean().meta({ description: 'It has credentials for the e-invoice provider' }),
    created_at: out.instant,
    expired_at: out.day.nullable(),
    logo: out.maybeText.meta({ description: "The image's path below the API's base" }),
    ...certificateDates(out.maybeText),
  })
  .meta({ id: 'StoreProfile' });

export const Store = StoreProfile.extend({
  business_name: out.text,
  email: out.text,
  phone: out.text,
  address: out.text,
  supplier_tax_code: out.text,
  status: out.flag,
  contract_url: out.maybeText,
  form_circular: out.maybeText,
  price_list_id: out.maybeNumber,
  price_list_name: out.maybeText,
  bank_bin: out.maybeText,
  bank_account_number: out.maybeText,
  bank_account_name: out.maybeText,
  bank_name: out.maybeText,
  bank_branch: out.maybeText,
  bank_qr: out.maybeText,
  template_code: out.maybeText,
  invoice_series: out.maybeText,
  invoice_username: out.maybeText,
  has_invoice_password: z.boolean(),
  invoice_min_num: out.maybeNumber,
  cur_published_inv: out.maybeNumber.meta({
    description: 'Invoice numbers used, as last heard from the provider',
  }),
  cur_total_inv: out.maybeNumber,
}).meta({ id: 'Store' });
export type Store = z.input<typeof Store> & { store_id: number };
