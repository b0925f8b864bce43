import { z } from 'zod';
import { ORDER_INVOICE_STATUSES } from '../../../../domain/invoices';
import { PRICE_SOURCES } from '../../../../domain/price-rules';
import { DELIVERY_STATUSES } from '../../../../domain/trips';
import {
  Amount,
  FlagField,
  Id,
  listOf,
  optionalText,
  Percent,
  QuantityOrZero,
  VatRate,
} from '../../../http/fields';
import { out } from '../../../http/replies';
import {
  AMOUNTS_OUTPUT,
  Approval,
  DOCUMENT_OUTPUT,
  DRAFT_INPUT,
  DUE_DATE_INPUT,
  DUE_DATE_OUTPUT,
  LINE_INPUT,
  PartyRef,
  Payment,
  PRICED_LINE_OUTPUT,
} from '../../../documents';
import { TENDER_OUTPUT } from '../../money';
import { EmptiesInput, EmptiesOutput } from '../../warehouse';

export const OrderLineInput = z.object({
  ...LINE_INPUT,
  unit_price: Amount.nullish(),
  default_price: Amount.optional().meta({
    description:
      "The price before any discount given on the line. By default the product's, or the assigned one",
  }),
  vat: VatRate.nullish(),
  is_gift: FlagField.optional(),
  price_source: z.enum(PRICE_SOURCES).optional().meta({
    description:
      'As it was read. Then a `unit_price` that is still what the rules give does not count as typed',
  }),
  promotion_id: Id.nullish().meta({
    description: 'A line that has one is ignored, since gifts are worked out again',
  }),
});
export type OrderLineInput = z.output<typeof OrderLineInput>;

/** Many programs number their orders. */
const ExternalId = z.preprocess((id) => (Number.isSafeInteger(id) ? String(id) : id), optionalText());

export const OrderSave = z
  .object({
    ...DRAFT_INPUT,
    ...DUE_DATE_INPUT,
    agency_id: Id.nullish(),
    external_id: ExternalId.optional().meta({
      description:
        'Its id in your program, unique in the store. Sent again without `id`, it answers with that order and changes nothing',
    }),
    delivery_address: optionalText().meta({ description: "The agent's address by default" }),
    discount_amount: Amount.optional().meta({
      description: '0, or the amount that a promotion gave, is no typed discount',
    }),
    declined_promotion_ids: listOf(Id, { min: 0 }).nullish(),
    discount_percent: Percent.nullish().meta({
      description:
        'Makes the discount follow the lines. It is dropped if `discount_amount` is another figure',
    }),
    details: listOf(OrderLineInput).optional(),
    empties: EmptiesInput.optional(),
  })
  .meta({ id: 'OrderSave' });
export type OrderSave = z.output<typeof OrderSave>;

export const OrderApproval = Approval.extend({
  details: listOf(z.object({ id: Id, quantity: QuantityOrZero }), { min: 0 })
    .optional()
    .meta({ description: 'Part delivery. A line not named goes in full' }),
  payment: Payment.nullish(),
  empties: EmptiesInput.optional().meta({ description: "In place of the draft's" }),
  ...DUE_DATE_INPUT,
  over_limit: FlagField.optional(),
  allow_overdue: FlagField.optional().meta({
    description: 'Gives credit to an overdue agent where the business refuses it. Needs `debt-update`',
  }),
}).meta({ id: 'OrderApproval' });
export type OrderApproval = z.output<typeof OrderApproval>;

export const OrderRow = z
  .object({
    ...DOCUMENT_OUTPUT,
    ...AMOUNTS_OUTPUT,
    ...DUE_DATE_OUTPUT,
    order_code: out.text,
    payment_code: out.text.meta({ description: "For a transfer's note" }),
    agency_id: out.id,
    agency: PartyRef,
    external_id: out.maybeText,
    delivery_address: out.maybeText.meta({ description: "Null where it goes to the agent's address" }),
    sales_name: out.maybeText,
    prices_include_vat: out.flag,
    discount_amount: out.money,
    discount_percent: out.quantity.nullable(),
    paid: out.money,
    remaining: out.money,
    payment_status: out.flag,
    delivery_status: z
      .enum(DELIVERY_STATUSES)
      .nullable()
      .meta({ description: 'Null where it needs no trip' }),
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

const OrderLine = z.object({
  ...PRICED_LINE_OUTPUT,
  unit_price: out.money,
  is_gift: out.yesNo,
  discount_share: out.money,
  price_source: z
    .enum(PRICE_SOURCES)
    .nullable()
    .transform((source) => source ?? 'typed')
    .pipe(z.enum(PRICE_SOURCES)),
  price_list_id: out.maybeNumber,
  price_promotion_id: out.maybeNumber.meta({ description: 'The promotion that lowered `default_price`' }),
  promotion_id: out.maybeNumber.meta({ description: 'On a gift that a promotion gave' }),
  rule_name: out.maybeText.meta({ description: 'The name of either promotion, or else of the list' }),
});

const PROMOTED_OUTPUT = {
  discount_promotion_id: out.maybeNumber.meta({ description: 'The promotion that gave `discount_amount`' }),
  declined_promotion_ids: z.array(out.id),
};

export const PriceChange = z.object({
  kind: z
    .enum(['price', 'gift'])
    .meta({ description: "Whether the figures are a line's price or a gift's quantity" }),
  name: out.text,
  unit: out.text,
  before: z.number(),
  after: z.number(),
});

export const OrderQuote = OrderRow.pick({
  store_id: true,
  agency_id: true,
  prices_include_vat: true,
  discount_amount: true,
  discount_percent: true,
})
  .extend({
    ...AMOUNTS_OUTPUT,
    ...PROMOTED_OUTPUT,
    details: z.array(OrderLine.omit({ id: true, product_code: true, image_path: true })),
    changes: z
      .array(PriceChange)
      .meta({ description: 'With `id` and no `details`: how this differs from the draft' }),
  })
  .meta({ id: 'OrderQuote' });

export const Order = OrderRow.extend({
  details: z.array(OrderLine),
  ...PROMOTED_OUTPUT,
  discount_promotion_name: out.maybeText,
  ...TENDER_OUTPUT,
  empties: EmptiesOutput,
  container_remarks: z
    .array(z.object({ label: out.text, value: out.text }))
    .optional()
    .meta({
      description:
        "On a counter sale that moves an agent's containers: the balances, as its receipt prints them",
    }),
  back_order_id: out.maybeNumber,
  client_id: out.maybeText.meta({ description: 'On a counter sale, like the next two' }),
  sold_at: out.instant.nullable(),
  reservation_code: out.maybeText.meta({ description: "The look-up code of the order's e-invoice" }),
  sold_by_name: out.maybeText,
  warning: out.text
    .optional()
    .meta({ description: 'For the cashier, as a counter sale posts: its goods may have expired' }),
  related: z
    .array(Related)
    .meta({ description: 'Its stock-out note, back-order, returns, vouchers and adjustments' }),
}).meta({ id: 'Order' });
