import { z } from 'zod';
import { PRODUCT_KINDS } from '../../../../domain/documents';
import { LIMITS } from '../../../../domain/limits';
import { perDetail } from '../../../../domain/products';
import { TAX_ACTIVITIES } from '../../../../domain/tax-rules';
import {
  Amount,
  clearable,
  FlagField,
  Id,
  listOf,
  Note,
  optionalText,
  Quantity,
  QuantityOrZero,
  requiredText,
  VatRate,
} from '../../../http/fields';
import { StoreCount } from '../../../http/merged-list';
import { Named, out } from '../../../http/replies';
import { Version } from '../../../http/versions';

const AltUnitInput = z.object({
  name: requiredText(),
  factor: Quantity.meta({ description: 'Base units in one of this unit' }),
  price: Amount.nullish(),
  barcode: optionalText(),
  container_id: Id.nullish().meta({
    description: 'What each whole one comes in. Left out, it stays as it is',
  }),
});

const PreferredUnit = optionalText().meta({
  description: 'The unit that screens preselect and show: one of `alt_units`, or null for the base unit',
});

export const ProductCreate = z
  .object({
    store_id: Id.optional(),
    name: requiredText(),
    unit: requiredText().meta({ description: "The base unit's name. A new one joins the store's units" }),
    price: Amount,
    has_own_price: FlagField.optional().meta({
      description: "1 keeps this store's prices apart from the business's. 0 returns to the shared ones",
    }),
    code: optionalText(),
    ...perDetail({
      text: optionalText(),
      note: Note,
      money: Amount.nullish(),
      quantity: QuantityOrZero.nullish(),
    }),
    kind: z.enum(PRODUCT_KINDS).optional(),
    category_id: Id.nullish(),
    sub_cate_id: Id.nullish(),
    brand_id: Id.nullish(),
    quarranty_id: Id.nullish(),
    vat: VatRate.optional(),
    tax_activity: clearable(z.enum(TAX_ACTIVITIES)).meta({
      description: "For a household's tax. By default `goods`, or `services` for a service",
    }),
    cost_price: Amount.nullable()
      .transform((cost) => cost ?? 0)
      .optional(),
    is_company: FlagField.optional(),
    status: FlagField.optional(),
    tracks_lots: FlagField.optional().meta({
      description: 'Goods only. Switched off, its lots run out unseen',
    }),
    container_id: Id.nullish().meta({ description: 'What each whole base unit comes in' }),
    alt_units: listOf(AltUnitInput, { min: 0, max: LIMITS.altUnits }).optional(),
    sale_unit: PreferredUnit,
    purchase_unit: PreferredUnit,
    components: listOf(z.object({ product_id: Id, quantity: Quantity }), {
      min: 0,
      max: LIMITS.components,
    }).optional(),
  })
  .meta({ id: 'ProductCreate' });
export type ProductCreate = z.output<typeof ProductCreate>;

export const ProductUpdate = ProductCreate.partial()
  .extend({ version: Version })
  .meta({ id: 'ProductUpdate' });
export type ProductUpdate = z.output<typeof ProductUpdate>;

export const UnitConversion = z
  .object({
    unit: requiredText().meta({ description: 'The new base unit' }),
    factor: z
      .int()
      .min(2)
      .max(LIMITS.quantity)
      .meta({ description: 'How many of it the present base unit holds' }),
    price: Amount.nullish().meta({
      description: 'Its list price. By default the one that it has, or its share of the present one',
    }),
    version: Version,
  })
  .meta({ id: 'UnitConversion' });
export type UnitConversion = z.output<typeof UnitConversion>;

export const Details = z.object(
  perDetail({
    text: out.maybeText,
    note: out.maybeText,
    money: out.money.nullable(),
    quantity: out.quantity.nullable(),
  }),
);

export const Product = z
  .object({
    id: out.id,
    store_id: out.id,
    item_id: out.id.meta({ description: 'The same for this product in every store of the business' }),
    kind: z.enum(PRODUCT_KINDS),
    code: out.text,
    ...Details.shape,
    name: out.text,
    image_path: out.maybeText.meta({ description: "The image's path below the API's base" }),
    unit: out.text,
    units: Named,
    container_id: out.maybeNumber,
    container_name: out.maybeText,
    alt_units: z.array(
      z.object({
        name: out.text,
        factor: out.quantity,
        price: out.money.nullable(),
        barcode: out.maybeText,
        container_id: out.maybeNumber,
        container_name: out.maybeText,
      }),
    ),
    sale_unit: out.maybeText.meta({ description: 'Null for the base unit' }),
    purchase_unit: out.maybeText.meta({ description: 'Null for the base unit' }),
    code_unit: out.maybeText.meta({
      description: 'What a scan of `code` means: null for the base unit, or after a conversion the first one',
    }),
    components: z.array(
      z.object({
        product_id: out.id,
        code: out.text,
        name: out.text,
        kind: z.enum(PRODUCT_KINDS),
        unit: out.text,
        price: out.money,
        status: out.flag,
        quantity: out.quantity,
        stock_quantity: out.quantity,
        expired_quantity: out.quantity,
      }),
    ),
    category_id: out.maybeNumber,
    category: Named.nullable(),
    sub_cate_id: out.maybeNumber,
    sub_category: Named.nullable(),
    brand_id: out.maybeNumber,
    brand: Named.nullable(),
    quarranty_id: out.maybeNumber,
    quarranty: Named.nullable(),
    price: out.money,
    has_own_price: out.flag.meta({ description: "Its prices are this store's own, and not the shared ones" }),
    shared_price: out.money
      .nullable()
      .meta({ description: 'With `has_own_price`: what `price` would be without it' }),
    discount: z.number().meta({ description: 'Percent below the market price' }),
    cost_price: out.cost,
    vat: out.count,
    tax_activity: z.enum(TAX_ACTIVITIES),
    is_company: out.flag,
    status: out.flag,
    stock_quantity: out.quantity,
    tracks_lots: out.flag,
    expired_quantity: out.quantity.meta({ description: 'The part of `stock_quantity` that cannot be sold' }),
    stock_value: out.cost,
    average_cost: out.cost,
    unit_cost: out.cost.meta({
      description:
        "In lists: the average cost, or when sold out the last one, or else `cost_price`. A combo's is that of its goods",
    }),
    store_count: StoreCount,
    stock_by_store: z
      .array(
        z.object({
          store_id: out.id,
          store_name: out.text,
          quantity: out.quantity.meta({
            description: 'In the base unit, or the whole combos that can be made',
          }),
          own: z
            .object({ product_id: out.id, price: out.money, status: out.flag, is_short: out.flag })
            .nullable()
            .meta({
              description: "Null for a store that is not the caller's. `is_short` is below its minimum",
            }),
        }),
      )
      .optional()
      .meta({ description: 'In the product list and for an order. Empty in a business of one store' }),
    can_make: out.maybeNumber.meta({ description: 'Whole combos that the stock of its goods allows' }),
    sales_product_by_sale: z
      .object({
        price: out.money,
        discount: z.number(),
        unit_prices: z
          .array(z.object({ unit: out.text, price: out.money }))
          .meta({ description: 'The other units that have an assigned price of their own' }),
        version: out.count,
      })
      .nullable()
      .meta({ description: "The sales person's assigned price" }),
    version: out.count,
    created_at: out.instant,
  })
  .meta({ id: 'Product' });
export type Product = z.input<typeof Product>;
