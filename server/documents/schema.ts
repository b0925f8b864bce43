import { z } from 'zod';
import { DOCUMENT_KINDS, DOCUMENT_STATUSES, PAYMENT_METHODS, PRODUCT_KINDS } from '../../domain/documents';
import { LIMITS } from '../../domain/limits';
import {
  clearable,
  DayText,
  FlagField,
  Id,
  Note,
  optionalText,
  PositiveAmount,
  Quantity,
  refusedWith,
  requiredText,
} from '../http/fields';
import { out } from '../http/replies';
import { LOT_INPUT, LOT_OUTPUT } from './line-lots';

/** What every draft sends. */
export const DRAFT_INPUT = {
  id: Id.optional(),
  version: Id.optional().meta({ description: 'The version last read; a stale one is refused with 409' }),
  store_id: Id.optional(),
  date: clearable(DayText).meta({ description: 'Left empty, the day of approval' }),
  note: Note,
};
export type DraftInput = z.output<z.ZodObject<typeof DRAFT_INPUT>>;

/** A line names its product by either. */
export const PRODUCT_INPUT = {
  product_id: Id.nullish(),
  code: optionalText().meta({ description: "The product's code in any case, in place of `product_id`" }),
};

export const LINE_INPUT = {
  ...PRODUCT_INPUT,
  quantity: Quantity,
  unit: optionalText().meta({ description: 'The base unit by default' }),
  ...LOT_INPUT,
};

export const AlreadyCounted = FlagField.nullish().meta({
  description:
    'For goods that move before an approved count: whether the count already saw it. True keeps the stock as counted and corrects the difference. Null is also refused where only the order of events is unknown',
});

export const Approval = z.object({ version: DRAFT_INPUT.version, already_counted: AlreadyCounted });
export type Approval = z.output<typeof Approval>;

/** A request names a fund in `idField`, or in `kindField` the kind whose default it means. */
export function namingFund<Schema extends z.ZodObject>(
  schema: Schema,
  kindField = 'payment_method',
  idField = 'fund_id',
): Schema {
  return schema.refine((value) => (value[kindField] ?? value[idField]) != null, {
    ...refusedWith('required_choice'),
    path: [kindField],
    // Runs even when other fields failed, so that a form shows all its errors at once.
    when: ({ value }) => typeof value === 'object' && value !== null,
  });
}

export const REFUND_INPUT = {
  value: PositiveAmount,
  payment_method: z
    .enum(PAYMENT_METHODS)
    .nullish()
    .meta({ description: "Without `fund_id`, it means the store's default fund of this kind" }),
  fund_id: Id.nullish(),
};

export const PAYMENT_INPUT = {
  ...REFUND_INPUT,
  tendered: PositiveAmount.nullish().meta({ description: 'The cash handed over, where change was given' }),
};

export const Payment = namingFund(z.object(PAYMENT_INPUT));
export type Payment = z.output<typeof Payment>;

export const Cancellation = z
  .object({
    reason: requiredText(LIMITS.note),
    date: clearable(DayText).meta({ description: "Today by default, and not before the document's date" }),
    already_counted: AlreadyCounted,
  })
  .meta({ id: 'Cancellation' });
export type Cancellation = z.output<typeof Cancellation>;

/** What every document shows. */
export const DOCUMENT_OUTPUT = {
  id: out.id,
  store_id: out.id,
  code: out.text,
  status: z.enum(DOCUMENT_STATUSES),
  version: out.count,
  date: out.day.nullable(),
  note: out.maybeText,
  created_at: out.instant,
  created_by_name: out.text,
  approved_at: out.instant.nullable(),
  cancel_date: out.day.nullable(),
  cancel_reason: out.maybeText,
  total_before_vat_change: out.money.nullable().meta({
    description: 'On a draft that has followed a change of VAT since its last save: the total that it had',
  }),
};

export const AMOUNTS_OUTPUT = { sub_total: out.money, total_vat: out.money, total: out.money };

export const LINE_OUTPUT = {
  id: out.id,
  product_id: out.id,
  product_code: out.text,
  inventory_name: out.text,
  image_path: out.maybeText,
  kind: z.enum(PRODUCT_KINDS),
  unit: out.text,
  factor: out.quantity,
  quantity: out.quantity,
  ...LOT_OUTPUT,
};

export const PRICED_LINE_OUTPUT = {
  ...LINE_OUTPUT,
  reference_price: out.money.meta({
    description: 'The market price, or else the list price, that a discount is measured from',
  }),
  default_price: out.money
    .nullable()
    .meta({ description: 'The price that the line had before any discount was given on it' }),
  discount: z.number().meta({ description: 'Percent' }),
  vat: out.count,
  sub_total: out.money,
  tax: out.money,
};

export const PartyRef = z
  .object({ id: out.id, name: out.text, phone: out.text, address: out.text, is_default: out.yesNo })
  .meta({ id: 'PartyRef' });

/** What a row says of the approval or cancellation that it stands for. */
export const ENTRY_OUTPUT = {
  id: out.id,
  date: out.day,
  document_id: out.id,
  document_kind: z.enum(DOCUMENT_KINDS),
  code: out.text,
  is_reversal: out.yesNo.meta({ description: 'A cancellation' }),
};
