import { z } from 'zod';
import { PROMOTION_KINDS } from '../../../../domain/price-rules';
import { Named, out } from '../../../http/replies';
import { Product } from '../../catalogue';

// A device stores all of this, so no cost belongs here, whoever asks.

const Ids = z.array(out.id).readonly();

export const CopiedProduct = Product.pick({
  id: true,
  item_id: true,
  kind: true,
  code: true,
  barcode: true,
  name: true,
  image_path: true,
  unit: true,
  container_id: true,
  container_name: true,
  alt_units: true,
  sale_unit: true,
  code_unit: true,
  price: true,
  vat: true,
})
  .extend({
    off_sale: out.maybeText.meta({
      description: 'Its name if it is inactive, or else that of an inactive part',
    }),
    twin_ids: Ids.meta({ description: "Its ids in the business's other stores, which their labels carry" }),
    promotion_ids: Ids,
    list_rows: z.array(
      z.object({ list_id: out.id, unit_key: out.text, min_quantity: out.quantity, price: out.money }),
    ),
    assigned: z
      .object({ price: out.money, unit_prices: z.array(z.object({ unit: out.text, price: out.money })) })
      .nullable()
      .meta({ description: "A sales person's own prices" }),
  })
  .meta({ id: 'CopiedProduct' });

export const CopiedCustomer = z
  .object({
    id: out.id,
    contact_id: out.id,
    is_default: out.yesNo,
    status: out.flag,
    code: out.text,
    name: out.text,
    phone: out.text,
    address: out.text,
    debt: out.money,
    credit_limit: out.money.nullable(),
    price_list_id: out.maybeNumber,
  })
  .meta({ id: 'CopiedCustomer' });

const Dated = Named.extend({
  starts_on: out.day.nullable(),
  ends_on: out.day.nullable(),
  prices_include_vat: out.flag,
});

export const CopiedTerms = z
  .object({
    is_company: out.flag,
    prices_include_vat: out.flag,
    price_list_id: out.maybeNumber,
    lists: z.array(Dated.extend({ percent_off: out.quantity.nullable() })),
    promotions: z.array(
      Dated.extend({
        kind: z.enum(PROMOTION_KINDS),
        audience: z.object({ store_ids: Ids, price_list_ids: Ids, contact_ids: Ids }),
        per_quantity: out.quantity.nullable(),
        gift_item_id: out.maybeNumber,
        gift_quantity: out.quantity.nullable(),
        min_quantity: out.quantity.nullable(),
        percent: out.quantity.nullable(),
        min_amount: out.money.nullable(),
        amount: out.money.nullable(),
      }),
    ),
    units: z.array(Named).meta({ description: "Of the whole business, since labels' bars carry their ids" }),
  })
  .meta({ id: 'CopiedTerms' });

export const CounterChanges = z
  .object({
    cursor: out.text.meta({ description: 'The next `after`' }),
    has_more: z.boolean(),
    terms: CopiedTerms.nullable().meta({
      description: 'Null unless they or `/counter/setup` may have changed',
    }),
    products: z.array(CopiedProduct),
    customers: z.array(CopiedCustomer),
    gone_product_ids: Ids.meta({ description: "Deleted, or not the caller's" }),
    gone_customer_ids: Ids,
  })
  .meta({ id: 'CounterChanges' });
