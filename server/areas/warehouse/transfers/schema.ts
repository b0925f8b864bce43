import { z } from 'zod';
import {
  clearable,
  DayText,
  FlagField,
  Id,
  listOf,
  Note,
  optionalText,
  QuantityOrZero,
} from '../../../http/fields';
import { out } from '../../../http/replies';
import {
  AlreadyCounted,
  Approval,
  DOCUMENT_OUTPUT,
  DRAFT_INPUT,
  LINE_INPUT,
  LINE_OUTPUT,
} from '../../../documents';

export const TransferSave = z
  .object({ ...DRAFT_INPUT, to_store_id: Id.nullish(), items: listOf(z.object(LINE_INPUT)).optional() })
  .meta({ id: 'TransferSave' });
export type TransferSave = z.output<typeof TransferSave>;

export const TransferApproval = Approval.extend({
  receive_later: FlagField.optional().meta({
    description: 'Only sends the goods, which are on the road until the other store receives them',
  }),
  matches: listOf(z.object({ product_id: Id, to_product_id: Id }))
    .optional()
    .meta({
      description: "Between businesses: the receiver's product for each of the refusal's `mismatches`",
    }),
});
export type TransferApproval = z.output<typeof TransferApproval>;

/** A product whose code means something else in the receiving store. */
export interface Mismatch {
  product_id: number;
  position: number;
  unit: string;
}

export const TransferReceiving = z
  .object({
    date: clearable(DayText).meta({ description: "Today by default, and not before the transfer's date" }),
    note: Note,
    already_counted: AlreadyCounted,
    items: listOf(
      z.object({
        id: Id.meta({ description: "The transfer's line" }),
        quantity: QuantityOrZero.meta({ description: 'What arrived' }),
        unit: optionalText().meta({
          description: "The line's `unit`, which is the default, or its `base_unit`",
        }),
      }),
    )
      .optional()
      .meta({ description: 'A line that is left out arrived whole' }),
  })
  .meta({ id: 'TransferReceiving' });
export type TransferReceiving = z.output<typeof TransferReceiving>;

export const TransferRow = z
  .object({
    ...DOCUMENT_OUTPUT,
    store_name: out.text,
    to_store_id: out.id,
    to_store_name: out.text,
    line_count: out.count,
    receive_later: out.yesNo,
    is_on_road: out.yesNo,
    received_on: out.day.nullable(),
    cost: out.cost.meta({
      description:
        'The value moved; 0 on a draft. Left out without `cost-list`, and for the receiver until the goods arrive',
    }),
  })
  .meta({ id: 'TransferRow' });

export const Transfer = TransferRow.extend({
  receipt: z
    .object({
      id: out.id,
      code: out.text,
      note: out.maybeText,
      created_by_name: out.text,
      loss_value: out.cost,
    })
    .nullable(),
  items: z.array(
    z.object({
      ...LINE_OUTPUT,
      cost: out.cost,
      base_unit: out.text,
      base_quantity_sent: out.quantity,
      missing_quantity: out.quantity.nullable().meta({ description: 'In `base_unit`. Null until received' }),
    }),
  ),
}).meta({ id: 'Transfer' });
