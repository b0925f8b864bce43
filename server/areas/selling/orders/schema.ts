import { z } from 'zod';
import { ORDER_INVOICE_STATUSES } from '../../../../domain/invoices';
import { Amount, FlagField, Id, listOf, QuantityOrZero, VatRate } from '../../../http/fields';
import { out } from '../../../http/replies';
import {
  AMOUNTS_OUTPUT,
  Approval,
  DOCUMENT_OUTPUT,
  DRAFT_INPUT,
  LINE_INPUT,
  PartyRef,
  Payment,
  PRICED_LINE_OUTPUT,
} from '../../../documents';
import { TENDER_OUTPUT } from '../../money';

export const OrderLineInput = z.object({
  ...LINE_INPUT,
  unit_price: Amount.nullish(),
  default_price: Amount.optional().meta({
    description:
      "The price before any discount given on the line. By default the product's, or the assigned one",
  }),
  vat: VatRate.nullish(),
  is_gift: FlagField.optional(),
});
export type OrderLineInput = z.output<typeof OrderLineInput>;

export const OrderSave = z
  .object({
    ...DRAFT_INPUT,
    agency_id: Id.nullish(),
    discount_amount: Amount.optional(),
    discount_percent: z.number().max(100).pipe(QuantityOrZero).nullish().meta({
      description:
        'Makes the discount follow the lines. It is dropped if `discount_amount` is another figure',
    }),
    details: listOf(OrderLineInput).optional(),
  })
  .meta({ id: 'OrderSave' });
export type OrderSave = z.output<typeof OrderSave>;

export const OrderApproval = Approval.extend({
  details: listOf(z.object({ id: Id, quantity: QuantityOrZero }), { min: 0 })
    .optional()
    .meta({ description: 'Part delivery. A line not named goes in full' }),
  payment: Payment.nullish(),
  over_limit: FlagField.optional(),
}).meta({ id: 'OrderApproval' });
export type OrderApproval = z.output<typeof OrderApproval>;

export const OrderRow = z
  .object({
    ...DOCUMENT_OUTPUT,
    ...AMOUNTS_OUTPUT,
    order_code: out.text,
    payment_code: out.text.meta({ description: "For a transfer's note" }),
    agency_id: out.id,
    agency: PartyRef,
    sales_name: out.maybeText,
    prices_include_vat: out.flag,
    discount_amount: out.money,
    discount_percent: out.quantity.nullable(),
    paid: out.money,
    remaining: out.money,
    payment_status: out.flag,
    invoice_status: z.enum(ORDER_INVOICE_STATUSES),
    invoice_id: out.maybeNumber.meta({ description: 'Its standing e-invoice, or the one that is pending' }),
    invoice_no: out.maybeText,
    source_id: out.maybeNumber.meta({ description: 'For a back-order, the order that it is the rest of' }),
    source_code: out.maybeText,
  })
  .meta({ id: 'OrderRow' });

const Related = z.object({
  id: out.id,
  kind: out.text,
  code: out.text,
  status: DOCUMENT_OUTPUT.status,
  total: out.money,
});

export const Order = OrderRow.extend({
  details: z.array(
    z.object({ ...PRICED_LINE_OUTPUT, unit_price: out.money, is_gift: out.yesNo, discount_share: out.money }),
  ),
  ...TENDER_OUTPUT,
  back_order_id: out.maybeNumber,
  related: z
    .array(Related)
    .meta({ description: 'Its stock-out note, back-order, returns, vouchers and adjustments' }),
}).meta({ id: 'Order' });
