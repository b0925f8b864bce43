import { z } from 'zod';
import { LIMITS } from '../../../../domain/limits';
import { PROMOTION_KINDS, RULE_STATES } from '../../../../domain/price-rules';
import { Amount, FlagField, Id, listOf, Percent, Quantity, QuantityOrZero } from '../../../http/fields';
import { Named, out } from '../../../http/replies';
import { UNIT_FIELDS } from '../products';
import { RULE_INPUT, RULE_OUTPUT } from './records';

const IdList = listOf(Id, { min: 0 }).nullish();
const IN_BASE_UNITS = { description: 'In base units' };

export const PromotionCreate = z
  .object({
    ...RULE_INPUT,
    kind: z.enum(PROMOTION_KINDS),
    status: FlagField.optional(),
    store_ids: IdList.meta({ description: 'Only in these stores. Empty is all' }),
    price_list_ids: IdList.meta({ description: 'Only for agents on these lists, and those of `agency_ids`' }),
    agency_ids: IdList,
    product_ids: listOf(Id, { min: 0, max: LIMITS.importRows })
      .nullish()
      .meta({ description: 'For `gift` and `percent`. Their quantities are summed' }),
    per_quantity: Quantity.nullish().meta(IN_BASE_UNITS),
    gift_product_id: Id.nullish(),
    gift_quantity: Quantity.nullish().meta(IN_BASE_UNITS),
    min_quantity: QuantityOrZero.nullish().meta(IN_BASE_UNITS),
    percent: Percent.nullish(),
    min_amount: Amount.nullish(),
    amount: Amount.nullish().meta({ description: 'For `order`, which has this or `percent`' }),
  })
  .meta({ id: 'PromotionCreate' });

export const PromotionUpdate = PromotionCreate.partial().meta({ id: 'PromotionUpdate' });
export type PromotionInput = z.output<typeof PromotionUpdate>;

const PromotedProduct = Named.extend({ code: out.text, ...UNIT_FIELDS }).meta({ id: 'PromotedProduct' });

export const Promotion = z
  .object({
    ...RULE_OUTPUT,
    kind: z.enum(PROMOTION_KINDS),
    status: out.flag,
    state: z.enum(RULE_STATES).meta({ description: 'Today' }),
    store_ids: z.array(out.id),
    stores: z.array(Named),
    price_list_ids: z.array(out.id),
    price_lists: z.array(Named),
    agency_ids: z.array(out.id),
    agencies: z.array(Named),
    product_ids: z.array(out.id),
    products: z.array(PromotedProduct),
    per_quantity: out.quantity.nullable(),
    gift_product_id: out.maybeNumber,
    gift_product: PromotedProduct.nullable(),
    gift_quantity: out.quantity.nullable(),
    min_quantity: out.quantity.nullable(),
    percent: out.quantity.nullable(),
    min_amount: out.money.nullable(),
    amount: out.money.nullable(),
    is_orphaned: z.boolean().meta({
      description:
        'Its gift, or all its products, stores or buyers have been deleted, so it applies to nothing',
    }),
  })
  .meta({ id: 'Promotion' });
