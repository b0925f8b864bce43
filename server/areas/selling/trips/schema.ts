import { z } from 'zod';
import { DOCUMENT_STATUSES, PAYMENT_METHODS } from '../../../../domain/documents';
import { MAX_ORDERS, TRIP_STATUSES } from '../../../../domain/trips';
import {
  Amount,
  clearable,
  DayText,
  FlagField,
  Id,
  listOf,
  Note,
  optionalText,
  Quantity,
  requiredText,
} from '../../../http/fields';
import { Named, out } from '../../../http/replies';
import { Version } from '../../../http/versions';
import { AlreadyCounted, PartyRef } from '../../../documents';
import { UNIT_FIELDS } from '../../catalogue';
import { EmptiesInput, EmptiesOutput } from '../../warehouse';
import { OrderIds } from '../orders';

export const TripCreate = z
  .object({
    store_id: Id.optional().meta({ description: 'By default, that of its first order' }),
    driver: requiredText(),
    driver_id: Id.nullish().meta({ description: 'The account whose phone shows the trip' }),
    vehicle: optionalText(),
    date: clearable(DayText).meta({ description: 'Today by default' }),
    order_ids: OrderIds.meta({ description: 'Approved orders, in the order of the stops' }),
  })
  .meta({ id: 'TripCreate' });
export type TripCreate = z.output<typeof TripCreate>;

export const TripUpdate = TripCreate.omit({ store_id: true })
  .partial()
  .extend({ version: Version })
  .meta({ id: 'TripUpdate' });
export type TripUpdate = z.output<typeof TripUpdate>;

const RefusedLine = z.object({
  order_detail_id: Id,
  quantity: Quantity,
  unit: optionalText().meta({ description: "One of the line's `units`, by default the one sold" }),
  restock: FlagField.optional().meta({ description: 'False for damaged goods. True by default' }),
});
export type RefusedLine = z.output<typeof RefusedLine>;

export const StopRecord = z
  .object({
    order_id: Id,
    failed: FlagField.optional().meta({ description: 'Nothing was delivered, and nothing is posted' }),
    collected: Amount.nullish(),
    payment_method: z.enum(PAYMENT_METHODS).nullish().meta({ description: 'Cash, unless a fund is named' }),
    transferred: Amount.nullish().meta({ description: 'By bank transfer, beside `collected`' }),
    is_further_transfer: FlagField.optional().meta({
      description: 'The transfer is not the one of the same amount that the stop has as `booked`',
    }),
    returned: listOf(RefusedLine, { min: 0 }).nullish(),
    empties: EmptiesInput.nullish(),
    note: Note,
  })
  .meta({ id: 'StopRecord' });
export type StopRecord = z.output<typeof StopRecord>;

export const TripClosing = z
  .object({
    version: Version,
    date: clearable(DayText).meta({ description: 'Of all that it posts. Today by default' }),
    already_counted: AlreadyCounted,
    stops: listOf(StopRecord.extend({ fund_id: Id.nullish(), transfer_fund_id: Id.nullish() }), {
      max: MAX_ORDERS,
    }).meta({
      description: 'One for each order. They replace what the driver recorded',
    }),
  })
  .meta({ id: 'TripClosing' });
export type TripClosing = z.output<typeof TripClosing>;

export const TripRow = z
  .object({
    id: out.id,
    store_id: out.id,
    code: out.text,
    status: z.enum(TRIP_STATUSES),
    version: out.count,
    date: out.day,
    driver: out.text,
    driver_id: out.maybeNumber,
    vehicle: out.maybeText,
    stop_count: out.count,
    recorded_count: out.count,
    total: out.money.meta({ description: 'Of its orders' }),
    cash: out.money.meta({ description: 'To hand in. On an open trip, as the driver has recorded it' }),
    banking: out.money,
    closed_at: out.instant.nullable(),
    closed_by_name: out.maybeText,
  })
  .meta({ id: 'TripRow' });

const Units = UNIT_FIELDS.alt_units;

export const Goods = z.object({
  product_id: out.id,
  product_code: out.text,
  name: out.text,
  unit: out.text,
  alt_units: Units,
  quantity: out.quantity.meta({ description: 'In the base unit' }),
});

const Stop = z
  .object({
    order_id: out.id,
    order_code: out.text,
    order_note: out.maybeText,
    agency: PartyRef,
    total: out.money,
    remaining: out.money.meta({ description: 'What is owed on the order now' }),
    due_date: out.day.nullable(),
    is_due: z.boolean().meta({ description: 'The driver should collect it' }),
    details: z.array(
      z.object({
        id: out.id,
        name: out.text,
        unit: out.text,
        factor: out.quantity,
        quantity: out.quantity.meta({ description: 'As ordered' }),
        returned_base_quantity: z.number().meta({ description: 'By returns other than this stop’s' }),
        net: out.money,
        tax: out.money,
        is_gift: out.yesNo,
        units: Units,
      }),
    ),
    recorded_at: out.instant.nullable(),
    failed: out.yesNo,
    collected: out.money.meta({ description: 'In cash' }),
    transferred: out.money,
    is_further_transfer: out.yesNo,
    booked: out.money.meta({
      description: 'The transfers booked on the order during the trip, which are not posted again',
    }),
    left_to_pay: out.money.meta({ description: 'On the order, once what is recorded is posted' }),
    meanwhile: z.array(z.object({ kind: out.text, code: out.text, total: out.money })).meta({
      description: 'While the trip is open: returns and other receipts that the stop should not repeat',
    }),
    unearned_details: z
      .array(z.object({ name: out.text, unit: out.text, quantity: out.quantity }))
      .meta({ description: 'While the trip is open: the gifts that its refusals leave unearned' }),
    returned: z.array(
      z.object({
        order_detail_id: out.id,
        name: out.text,
        quantity: out.quantity,
        unit: out.text,
        restock: out.yesNo,
      }),
    ),
    returned_value: out.money,
    empties: EmptiesOutput,
    order_empties: z
      .array(EmptiesOutput.element.omit({ name: true }))
      .meta({ description: 'Those that the order itself has posted' }),
    note: out.maybeText,
    documents: z
      .array(z.object({ id: out.id, kind: out.text, code: out.text, status: z.enum(DOCUMENT_STATUSES) }))
      .meta({ description: 'What the close posted' }),
  })
  .meta({ id: 'TripStop' });

export const Trip = TripRow.extend({
  order_ids: z.array(out.id),
  stops: z.array(Stop),
  containers: z.array(Named).meta({ description: 'The kinds of empties that a stop may collect' }),
  load: z.array(Goods.extend({ delivered: out.quantity, brought_back: out.quantity })).meta({
    description: 'On an open trip, a stop that is not recorded yet counts as delivered',
  }),
}).meta({ id: 'Trip' });

export const WaitingOrder = z
  .object({
    id: out.id,
    code: out.text,
    date: out.day,
    agency: PartyRef,
    sales_name: out.maybeText,
    total: out.money,
    has_failed: out.yesNo,
  })
  .meta({ id: 'WaitingOrder' });

export const SetAside = z.object({ goods: z.array(Goods), order_codes: z.array(out.text) });
