import { z } from 'zod';
import { Amount, FlagField, Id, listOf, VatRate } from '../../http/fields';
import { out } from '../../http/replies';
import {
  AMOUNTS_OUTPUT,
  Approval,
  CHANGE_INVOICE_OUTPUT,
  DOCUMENT_OUTPUT,
  DRAFT_INPUT,
  LINE_INPUT,
  LINE_OUTPUT,
  PartyRef,
  Payment,
  PRICED_LINE_OUTPUT,
} from '../documents';

const ReturnLineInput = z.object({
  ...LINE_INPUT,
  order_detail_id: Id.nullish().meta({
    description: "With `order_id`: the order's line, in whose unit the quantity is",
  }),
  product_id: Id.nullish().meta({
    description: 'Without an order: goods, with their `unit_price` before VAT',
  }),
  unit_price: Amount.nullish(),
  vat: VatRate.nullish(),
  restock: FlagField.optional().meta({ description: 'False for damaged goods. True by default' }),
});
export type ReturnLineInput = z.output<typeof ReturnLineInput>;

export const ReturnSave = z
  .object({
    ...DRAFT_INPUT,
    type: z.literal('refund').optional(),
    order_id: Id.nullish(),
    agency_id: Id.nullish(),
    details: listOf(ReturnLineInput).optional(),
  })
  .meta({ id: 'ReturnSave' });
export type ReturnSave = z.output<typeof ReturnSave>;

export const ReturnApproval = Approval.extend({
  payment: Payment.nullish().meta({ description: 'Refunded at once, instead of left as credit' }),
}).meta({ id: 'ReturnApproval' });
export type ReturnApproval = z.output<typeof ReturnApproval>;

export const ReturnRow = z
  .object({
    ...DOCUMENT_OUTPUT,
    ...AMOUNTS_OUTPUT,
    ...CHANGE_INVOICE_OUTPUT,
    type: z.literal('refund'),
    agency_id: out.id,
    agency: PartyRef,
    order_id: out.maybeNumber,
    order_code: out.maybeText,
  })
  .meta({ id: 'ReturnRow' });

export const Return = ReturnRow.extend({
  details: z.array(
    z.object({
      ...PRICED_LINE_OUTPUT,
      unit_price: out.money,
      order_detail_id: out.maybeNumber,
      restock: out.yesNo,
    }),
  ),
  refunded: out.money,
}).meta({ id: 'Return' });

export const SoldOrder = z
  .object({
    id: out.id,
    store_id: out.id,
    code: out.text,
    name: out.text,
    date: out.day,
    agency: PartyRef,
    total: out.money,
  })
  .meta({ id: 'SoldOrder' });

export const ReturnableOrder = SoldOrder.extend({
  details: z.array(
    z.object({
      ...LINE_OUTPUT,
      unit_price: out.money,
      vat: out.count,
      net: out.money,
      tax: out.money,
      is_gift: out.yesNo,
      returned_quantity: out.quantity,
      returnable_quantity: out.quantity,
      covered_until: out.day.nullable().meta({ description: "The last day of the product's warranty" }),
    }),
  ),
}).meta({ id: 'ReturnableOrder' });
