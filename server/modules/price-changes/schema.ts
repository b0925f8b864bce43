import { z } from 'zod';
import { Amount, clearable, DayText, Id, listOf, VatRate } from '../../http/fields';
import { out } from '../../http/replies';
import { PRODUCT_FILTERS } from '../products';

export const PriceChangeRequest = z
  .object({
    store_id: Id.optional(),
    ids: listOf(Id)
      .optional()
      .meta({ description: 'These products, or else every one that `filter` matches' }),
    filter: z.object(PRODUCT_FILTERS).optional(),
    price: Amount.nullish().meta({ description: "The base unit's new price" }),
    percent: z
      .number()
      .min(-100)
      .max(1_000)
      .multipleOf(0.01)
      .nullish()
      .meta({ description: "Instead of `price`: raises or lowers each price, other units' too" }),
    round_to: z.literal([1, 100, 500, 1_000]).optional().meta({ description: 'For `percent`' }),
    vat: VatRate.nullish(),
    date: clearable(DayText).meta({
      description: 'The first day of the change. At once, if empty or not after today',
    }),
  })
  .meta({ id: 'PriceChangeRequest' });
export type PriceChangeRequest = z.output<typeof PriceChangeRequest>;

export const PriceChange = z
  .object({
    id: out.id,
    store_id: out.id,
    effective_date: out.day,
    product_id: out.id,
    code: out.text,
    name: out.text,
    present_price: out.money,
    present_vat: out.count,
    price: out.money.nullable().meta({ description: 'What the present price would become' }),
    vat: out.maybeNumber,
  })
  .meta({ id: 'PriceChange' });
