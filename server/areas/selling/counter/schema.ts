import { z } from 'zod';
import { DEPARTURES, LISTED_STATUSES, MAX_PAYMENTS } from '../../../../domain/counter';
import { dayOf, isDay } from '../../../../domain/dates';
import { PAYMENT_METHODS } from '../../../../domain/documents';
import { PRICE_SOURCES } from '../../../../domain/price-rules';
import { Amount, ClientId, FlagField, Id, listOf, optionalText, refusedWith } from '../../../http/fields';
import { out } from '../../../http/replies';
import { Payment } from '../../../documents';
import { Order, OrderApproval, OrderLineInput, OrderSave } from '../orders';

const Instant = z.iso
  .datetime({ offset: true })
  .pipe(z.string().refine((text) => isDay(dayOf(text)), refusedWith('invalid_date')))
  .transform((text) => new Date(text).toISOString());

// By id alone, since a code may pass to another product while an offline sale waits.
const SaleLine = OrderLineInput.omit({ code: true }).extend({
  product_id: Id,
  name: optionalText().meta({ description: 'Shown to the owner if an offline sale cannot post' }),
});

const { store_id, note, agency_id, declined_promotion_ids, empties } = OrderSave.shape;
const { over_limit, allow_overdue } = OrderApproval.shape;

const CHARGED = {
  agency_id: agency_id.meta({ description: 'The walk-in agent by default' }),
  details: listOf(SaleLine),
  payments: listOf(Payment, { min: 0, max: MAX_PAYMENTS }).meta({
    description: "A walk-in sale's add up to its total. What an agent leaves unpaid is its debt",
  }),
  discount_amount: Amount.optional().meta({
    description: 'The amount that a promotion gives is no typed discount',
  }),
};

export const CounterSale = z
  .object({
    client_id: ClientId,
    store_id,
    ...CHARGED,
    note,
    declined_promotion_ids,
    empties,
    over_limit,
    allow_overdue,
    total: Amount.optional().meta({
      description: 'What the customer was told. Online, another total is refused',
    }),
    sold_at: Instant.nullish().meta({ description: 'Now by default, and never later' }),
    offline: FlagField.optional().meta({ description: 'The sale has happened, and posts as it is sent' }),
    sold_by: Id.nullish().meta({ description: 'Offline: the account that made it, if not the sender' }),
    prices_include_vat: FlagField.optional().meta({
      description: "Offline: as the store's prices then were",
    }),
  })
  .meta({ id: 'CounterSale' });
export type CounterSale = z.output<typeof CounterSale>;

export const SaleMending = z.object(CHARGED).partial().meta({ id: 'SaleMending' });
export type SaleMending = z.output<typeof SaleMending>;

const UnpostedSale = z
  .object({ status: z.enum(['held', 'dismissed']), client_id: out.text, reason: out.text })
  .meta({
    id: 'UnpostedSale',
    description: "An offline sale that is on the owner's list. Do not send it again",
  });

export const SaleOutcome = z.union([Order, UnpostedSale]);

export const QueuedDraft = OrderSave.omit({ id: true, version: true })
  .extend({ client_id: ClientId })
  .meta({ id: 'QueuedDraft' });
export type QueuedDraft = z.output<typeof QueuedDraft>;

const GoneDraft = z.object({ status: z.literal('gone'), client_id: out.text }).meta({
  id: 'GoneDraft',
  description: "It was made, and has since been deleted or left the caller's scope",
});

export const DraftOutcome = z.union([Order, GoneDraft]);

export const OfflineSaleRow = z
  .object({
    id: out.id,
    store_id: out.id,
    client_id: out.text,
    payment_code: out.text,
    status: z.enum(LISTED_STATUSES),
    sold_at: out.instant,
    created_at: out.instant.meta({ description: 'When it arrived' }),
    sold_by_name: out.text,
    order_id: out.maybeNumber,
    order_code: out.maybeText,
    total: out.money.meta({ description: "The order's, or else what was paid" }),
    findings: z.array(z.object({ kind: z.enum([...DEPARTURES, 'refusal']), text: out.text })),
    reason: out.maybeText.meta({ description: 'Why it was dismissed' }),
  })
  .meta({ id: 'OfflineSaleRow' });

const SentSale = z.object({
  agency_id: out.id.nullish(),
  discount_amount: out.money.optional(),
  details: z.array(
    z.object({
      product_id: out.id,
      name: out.text.nullish(),
      unit: out.text.nullish(),
      quantity: out.quantity,
      unit_price: out.money.nullish(),
      vat: out.count.nullish(),
      is_gift: out.flag.optional(),
      price_source: z.enum(PRICE_SOURCES).optional(),
      promotion_id: out.id.nullish(),
    }),
  ),
  payments: z.array(
    z.object({
      value: out.money,
      payment_method: z.enum(PAYMENT_METHODS).nullish(),
      fund_id: out.id.nullish(),
    }),
  ),
});

export const OfflineSale = OfflineSaleRow.extend({
  sent: SentSale.nullable().meta({ description: 'Of one that was held: what the device sent' }),
}).meta({ id: 'OfflineSale' });
