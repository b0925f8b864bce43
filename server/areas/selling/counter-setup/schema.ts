import { z } from 'zod';
import { LIMITS } from '../../../../domain/limits';
import { isPhone } from '../../../../domain/phone';
import { fitsLabel, SCALE_DIGITS } from '../../../../domain/scale-codes';
import { Id, listOf, refusedWith, requiredText } from '../../../http/fields';
import { Named, out } from '../../../http/replies';
import { FundOption } from '../../money';

const Digits = z.int().min(SCALE_DIGITS.min).max(SCALE_DIGITS.max);

const ScaleLayout = z.object({
  item_digits: Digits,
  weight_digits: Digits,
  decimals: z.int().min(0).max(3).meta({ description: 'Of the weight, in kilograms' }),
});

export const CounterSettings = z
  .object({
    store_id: Id.optional(),
    favourite_ids: listOf(Id, { min: 0, max: LIMITS.favourites })
      .optional()
      .meta({ description: 'Products, in the order of their tiles. Needs `product-update`' }),
    scale_layout: ScaleLayout.refine(fitsLabel, refusedWith('scale_layout_too_long'))
      .nullish()
      .meta({ description: 'Null reads no weights. Needs `store-update`' }),
  })
  .meta({ id: 'CounterSettings' });
export type CounterSettings = z.output<typeof CounterSettings>;

export const CounterSetup = z
  .object({
    store_id: out.id,
    letterhead: z.object({
      name: out.text,
      details: z.array(out.text),
      logo: out.maybeText.meta({ description: 'A data URL' }),
    }),
    walk_in_id: out.id,
    walk_in_name: out.text,
    is_company: out.flag,
    prices_include_vat: out.flag,
    funds: z
      .array(
        FundOption.extend({
          bank_bin: out.maybeText,
          bank_name: out.maybeText,
          account_number: out.maybeText,
          account_name: out.maybeText,
          note_prefix: out.text.meta({
            description: "What a transfer's note must start with, for the bank feed",
          }),
          qr_image: out.maybeText.meta({ description: "The bank's own QR picture, as a data URL" }),
        }),
      )
      .meta({ description: "The active ones, each kind's default first" }),
    favourites: z.array(Named),
    scale_layout: ScaleLayout.nullable(),
  })
  .meta({ id: 'CounterSetup' });
export type CounterSetup = z.input<typeof CounterSetup>;

export const CounterCustomerCreate = z
  .object({
    store_id: Id.optional(),
    name: requiredText(),
    phone: requiredText().refine(isPhone, refusedWith('invalid_phone')),
  })
  .meta({ id: 'CounterCustomerCreate' });
export type CounterCustomerCreate = z.output<typeof CounterCustomerCreate>;

export const CounterCustomer = z
  .object({ id: out.id, name: out.text, phone: out.text, debt: out.money })
  .meta({ id: 'CounterCustomer' });
