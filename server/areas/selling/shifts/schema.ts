import { z } from 'zod';
import { DOCUMENT_KINDS } from '../../../../domain/documents';
import { LIMITS } from '../../../../domain/limits';
import { SHIFT_STATUSES } from '../../../../domain/shifts';
import { Amount, Id, Note, PositiveAmount, requiredText } from '../../../http/fields';
import { out } from '../../../http/replies';

export const ShiftOpening = z
  .object({
    store_id: Id.optional(),
    opening_cash: Amount,
    fund_id: Id.nullish().meta({ description: 'The one till whose cash counts. Without it, every till' }),
  })
  .meta({ id: 'ShiftOpening' });
export type ShiftOpening = z.output<typeof ShiftOpening>;

export const DrawerMove = z
  .object({
    value: PositiveAmount,
    reason: requiredText(LIMITS.note),
    voucher_category_id: Id.nullish().meta({
      description:
        'Posts a voucher in it. Without one the money stays in the business, and nothing is posted',
    }),
  })
  .meta({ id: 'DrawerMove' });
export type DrawerMove = z.output<typeof DrawerMove>;

export const ShiftClosing = z.object({ counted_cash: Amount, note: Note }).meta({ id: 'ShiftClosing' });
export type ShiftClosing = z.output<typeof ShiftClosing>;

export const ShiftCorrection = z
  .object({
    opening_cash: Amount.optional(),
    counted_cash: Amount.optional(),
    reason: requiredText(LIMITS.note),
  })
  .meta({ id: 'ShiftCorrection' });
export type ShiftCorrection = z.output<typeof ShiftCorrection>;

const onceClosed = out.money.nullable().meta({ description: 'Null while the shift is open' });

export const ShiftRow = z
  .object({
    id: out.id,
    store_id: out.id,
    code: out.text,
    status: z.enum(SHIFT_STATUSES),
    account_id: out.id,
    cashier: out.text,
    fund_id: out.maybeNumber,
    fund_name: out.maybeText,
    opened_at: out.instant,
    closed_at: out.instant.nullable(),
    closed_by_name: out.maybeText,
    opening_cash: out.money,
    expected_cash: onceClosed,
    counted_cash: onceClosed,
    difference: onceClosed,
    note: out.maybeText,
    voucher_id: out.maybeNumber.meta({ description: 'The voucher of its difference' }),
    voucher_code: out.maybeText,
    voucher_status: out.maybeText,
  })
  .meta({ id: 'ShiftRow' });

export const TRADE_OUTPUT = {
  order_count: out.count,
  sold: out.money.meta({ description: "The orders' totals, those cancelled later too" }),
  discounts: out.money.meta({ description: 'Off the usual prices and off whole orders' }),
  return_count: out.count,
  returned_value: out.money,
  cancelled_count: out.count,
  cancelled_value: out.money,
};

export const ShiftSummary = z
  .object({
    ...TRADE_OUTPUT,
    late_count: out.count.meta({ description: 'The sales that arrived after the close' }),
    cash_taken: out.money.meta({ description: 'From customers' }),
    cash_refunded: out.money,
    cash_in: out.money,
    cash_out: out.money,
    transfers_taken: out.money.meta({ description: 'From customers, less refunds' }),
    in_other_tills: out.money.meta({ description: 'The same, for cash that went through another till' }),
  })
  .meta({ id: 'ShiftSummary' });
export type ShiftSummary = z.output<typeof ShiftSummary>;

export const ShiftEvent = z
  .object({
    time: out.instant,
    document_id: out.maybeNumber,
    kind: z.enum(DOCUMENT_KINDS).nullable().meta({ description: 'Null for cash that has no voucher' }),
    code: out.maybeText,
    is_reversal: out.flag,
    reason: out.maybeText,
    amount: out.money,
  })
  .meta({ id: 'ShiftEvent' });
export type ShiftEvent = z.output<typeof ShiftEvent>;

export const Shift = ShiftRow.extend({
  summary: ShiftSummary.nullable().meta({ description: 'Null while the shift is open' }),
  events: z
    .array(ShiftEvent)
    .meta({ description: 'Cash in and out, returns and cancellations. Empty while the shift is open' }),
}).meta({ id: 'Shift' });

export const CashierFigures = z
  .object({
    id: out.id,
    cashier: out.text,
    ...TRADE_OUTPUT,
    cash: out.money.meta({ description: 'Taken from customers, less refunds' }),
    banking: out.money,
    shift_count: out.count,
    difference: out.money,
  })
  .meta({ id: 'CashierFigures' });
