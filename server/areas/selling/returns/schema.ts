import { z } from 'zod';
import { Amount, FlagField, Id, listOf, VatRate } from '../../../http/fields';
import { out } from '../../../http/replies';
import {
  AMOUNTS_OUTPUT,
  Approval,
  DOCUMENT_OUTPUT,
  DRAFT_INPUT,
  LINE_INPUT,
  LINE_OUTPUT,
  PartyRef,
  Payment,
  PRICED_LINE_OUTPUT,
} from '../../../documents';
import { CHANGE_INVOICE_OUTPUT } from '../../money';

const ReturnLineInput = z.object({
  ...LINE_INPUT,
  order_detail_id: Id.nullish().meta({ description: "With `order_id`: the order's line" }),
  product_id: Id.nullish().meta({ description: 'Without an order: goods, with their `unit_price`' }),
  unit: LINE_INPUT.unit.meta({
    description:
      "With an order: one of its line's `units`, by default the one sold. Else the base unit by default",
  }),
  unit_price: Amount.nullish().meta({
    description: 'Before VAT, unless the return has `prices_include_vat`',
  }),
  unit_cost: Amount.nullish().meta({
    description:
      'Without an order: the cost of one `unit`, for goods that have no other. Left out, a saved one stays',
  }),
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
    prices_include_vat: FlagField.optional().meta({
      description: 'Without an order: whether `unit_price` holds the VAT. False on a new return by default',
    }),
    waives_gifts: FlagField.optional().meta({
      description: 'The customer may keep its `unearned_gifts`. Sending `details` without it ends the waiver',
    }),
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
    prices_include_vat: out.flag,
  })
  .meta({ id: 'ReturnRow' });

export const Return = ReturnRow.extend({
  details: z.array(
    z.object({
      ...PRICED_LINE_OUTPUT,
      unit_price: out.money,
      order_detail_id: out.maybeNumber,
      restock: out.yesNo,
      unit_cost: out.cost.nullable(),
      needs_cost: z.boolean().meta({ description: 'On a draft: goods whose cost only `unit_cost` can give' }),
      has_unit_cost: z.boolean(),
    }),
  ),
  refunded: out.money,
  unearned_gifts: z.array(z.object({ product_id: out.id, quantity: out.quantity })).meta({
    description: "Promotions' gifts that what the customer keeps no longer earns, in base units",
  }),
  unearned_details: z
    .array(
      z.object({
        name: out.text,
        unit: out.text,
        quantity: out.quantity,
        order_detail_id: out.maybeNumber.meta({ description: "The gift's line, if it is on this order" }),
        returnable_quantity: out.quantity.meta({
          description: 'The part of `quantity` that is on that line',
        }),
      }),
    )
    .meta({ description: 'The same, by promotion' }),
  waives_gifts: out.yesNo,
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
      units: z
        .array(z.object({ name: out.text, factor: out.quantity }))
        .meta({ description: 'Those in which it can come back, with the factors that it was sold with' }),
      returned_quantity: out.quantity.meta({ description: "In the line's unit, rounded down" }),
      returnable_quantity: out.quantity.meta({
        description:
          "Neither returned nor exchanged, in the line's unit. Rounded up: returning this takes just the rest",
      }),
      returned_base_quantity: z.number().meta({ description: 'In the base unit, not rounded' }),
      exchanged_base_quantity: z.number().meta({ description: 'Under warranty, likewise' }),
      covered_until: out.day.nullable().meta({ description: "The last day of the product's warranty" }),
    }),
  ),
}).meta({ id: 'ReturnableOrder' });
