import { z } from 'zod';
import { Amount, FlagField, listOf, QuantityOrZero } from '../../../http/fields';
import { out } from '../../../http/replies';
import {
  DOCUMENT_OUTPUT,
  DRAFT_INPUT,
  LINE_INPUT,
  LINE_OUTPUT,
  LOT_INPUT,
  PRODUCT_INPUT,
} from '../../../documents';

const Count = z.object({
  ...PRODUCT_INPUT,
  unit: LINE_INPUT.unit,
  ...LOT_INPUT,
  lot: LOT_INPUT.lot.meta({
    description: 'Once a count of a product names a lot, the lots that are left out have none',
  }),
  actual_quantity: QuantityOrZero.nullable().meta({
    description: 'Null until it is counted. Counts of one product, in any units, add up',
  }),
  recount: FlagField.optional().meta({
    description: 'Counted again just now, even if the figure is the same',
  }),
  adds_to_count: FlagField.optional().meta({
    description:
      'The new figure amends the saved count, as of its moment. Once goods have moved, a changed figure needs this or `recount`',
  }),
  unit_cost: Amount.nullish().meta({
    description:
      'The cost of one `unit`, for a surplus of goods that have no average and no cost price. Left out, it stays',
  }),
});
export type Count = z.output<typeof Count>;

export const CheckSheetSave = z
  .object({ ...DRAFT_INPUT, details: listOf(Count).optional() })
  .meta({ id: 'CheckSheetSave' });
export type CheckSheetSave = z.output<typeof CheckSheetSave>;

export const CheckSheetRow = z
  .object({
    ...DOCUMENT_OUTPUT,
    line_count: out.count,
    counted_count: out.count,
    difference_count: out.count,
    difference_value: out.cost
      .nullable()
      .meta({ description: 'In a list, null until approved. Left out without `cost-list`' }),
  })
  .meta({ id: 'CheckSheetRow' });

export const CheckSheet = CheckSheetRow.extend({
  details: z.array(
    z
      .object(LINE_OUTPUT)
      .omit({ quantity: true })
      .extend({
        alt_units: z.array(z.object({ name: out.text, factor: out.quantity })),
        actual_quantity: out.quantity.nullable().meta({ description: 'In the base unit' }),
        stock_quantity: out.quantity.meta({
          description: "The book quantity of the count's moment, or of the end of a back-dated sheet's date",
        }),
        counted_on: out.day.nullable(),
        difference: out.quantity.nullable(),
        needs_cost: z.boolean().meta({ description: 'A surplus whose cost only `unit_cost` can give' }),
        unit_cost: out.cost
          .nullable()
          .meta({ description: 'Of one base unit. Left out without `cost-list`' }),
        corrections: z
          .array(
            z.object({
              document_id: out.id,
              code: out.text,
              date: out.day,
              quantity: out.quantity,
              difference_value: out.cost,
            }),
          )
          .meta({
            description:
              'What documents entered later, whose goods the count had already seen, added to the difference',
          }),
        difference_value: out.cost.meta({
          description: "As posted; on a draft, at today's average cost. Left out without `cost-list`",
        }),
      }),
  ),
}).meta({ id: 'CheckSheet' });
