import { z } from 'zod';
import { LIMITS } from '../../../../domain/limits';
import { Amount, listOf, QuantityOrZero, requiredText } from '../../../http/fields';
import { out } from '../../../http/replies';
import {
  AlreadyCounted,
  DOCUMENT_OUTPUT,
  DRAFT_INPUT,
  LINE_OUTPUT,
  LOT_INPUT,
  PRODUCT_INPUT,
} from '../../../documents';

export const OpeningStockCreate = z
  .object({
    store_id: DRAFT_INPUT.store_id,
    date: DRAFT_INPUT.date,
    note: requiredText(LIMITS.note).meta({ description: 'The reason' }),
    already_counted: AlreadyCounted,
    details: listOf(
      z.object({ ...PRODUCT_INPUT, quantity: QuantityOrZero, stock_value: Amount, ...LOT_INPUT }),
    ).meta({
      description: 'What each opening should be, in the base unit. The difference from what stands is posted',
    }),
  })
  .meta({ id: 'OpeningStockCreate' });
export type OpeningStockCreate = z.output<typeof OpeningStockCreate>;

export const OpeningStockRow = z
  .object({ ...DOCUMENT_OUTPUT, line_count: out.count, difference_value: out.cost })
  .meta({ id: 'OpeningStockRow' });

export const OpeningStock = OpeningStockRow.extend({
  details: z.array(
    z.object({
      ...LINE_OUTPUT,
      former_quantity: out.quantity.meta({ description: 'The opening quantity before this document' }),
      stock_value: out.cost.meta({ description: 'The opening value that this document set' }),
      difference_value: out.cost.meta({ description: 'What it added to the opening value' }),
    }),
  ),
}).meta({ id: 'OpeningStock' });
