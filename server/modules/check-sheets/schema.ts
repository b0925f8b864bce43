import { z } from 'zod';
import { FlagField, listOf, QuantityOrZero } from '../../http/fields';
import { out } from '../../http/replies';
import { DOCUMENT_OUTPUT, DRAFT_INPUT, LINE_INPUT, LINE_OUTPUT } from '../documents';

const Count = z.object({
  product_id: LINE_INPUT.product_id,
  unit: LINE_INPUT.unit,
  actual_quantity: QuantityOrZero.nullable().meta({
    description: 'Null until it is counted. Counts of one product, in any units, add up',
  }),
  recount: FlagField.optional().meta({
    description: 'Counted again just now, even if the figure is the same',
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
    difference_value: out.money
      .nullable()
      .optional()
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
          description: 'The book quantity when the count was saved; until then, the present one',
        }),
        difference: out.quantity.nullable(),
        difference_value: out.cost.meta({
          description: "As posted; on a draft, at today's average cost. Left out without `cost-list`",
        }),
      }),
  ),
}).meta({ id: 'CheckSheet' });
