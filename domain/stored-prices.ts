import type { Dong } from './money';
import type { ProductRules, Promotion, PromotionKind } from './price-rules';
import { defaultPrice } from './pricing';
import { type Milli, ONE, type Unit } from './quantity';
import { convertedPrice } from './shared-prices';
import { uniqueKey } from './text';

// From prices and promotions as they are stored to the rules of a sale, on the server and on a device alike.

export interface StoredPrices {
  price: Dong;
  vat: number;
  unit: string;
  alt_units: readonly (Unit & { price: Dong | null })[];
  assigned?: { price: Dong; unit_prices: readonly { unit: string; price: Dong }[] } | null;
  /** Its rows in the buyer's list. */
  rows: readonly { unit_key: string; min_quantity: Milli; price: Dong }[];
}

/** Whether the prices of each include VAT. */
export interface PriceBases {
  store: boolean;
  list: boolean;
  order: boolean;
}

export interface PricedUnit extends Unit {
  list_price: Dong;
  assigned_price: Dong | null;
}

export function pricesOf(
  { price, vat, unit: base, alt_units, assigned, rows }: StoredPrices,
  bases: PriceBases,
): Omit<ProductRules, 'promotion_ids'> & { units: PricedUnit[] } {
  const units = [{ name: base, factor: ONE, price: null }, ...alt_units];
  const inOrder = (amount: Dong, from = bases.store): Dong =>
    convertedPrice(amount, vat, { from, to: bases.order });
  return {
    vat,
    units: units.map(({ name, factor, price: unitPrice }) => {
      const sources = { price, factor, unitPrice };
      const assignedUnitPrice = assigned?.unit_prices.find(({ unit }) => unit === name)?.price;
      return {
        name,
        factor,
        list_price: inOrder(defaultPrice(sources)),
        assigned_price: assigned
          ? inOrder(defaultPrice({ ...sources, assignedPrice: assigned.price, assignedUnitPrice }))
          : null,
      };
    }),
    rows: rows.flatMap(({ unit_key, min_quantity, price: listed }) => {
      const unit = units.find(({ name }) => uniqueKey(name) === unit_key)?.name;
      return unit
        ? { unit: unit === base ? null : unit, min_quantity, price: inOrder(listed, bases.list) }
        : [];
    }),
  };
}

export interface StoredPromotion {
  id: number;
  name: string;
  kind: PromotionKind;
  prices_include_vat: 0 | 1;
  per_quantity: Milli | null;
  gift_quantity: Milli | null;
  min_quantity: Milli | null;
  percent: Milli | null;
  min_amount: Dong | null;
  amount: Dong | null;
  /** These three are null unless the gift is on sale in the store. */
  gift_product_id: number | null;
  gift_name: string | null;
  gift_unit: string | null;
}

export function toPromotion(row: StoredPromotion): Promotion | [] {
  const { id, name, kind, per_quantity, gift_product_id, gift_name, gift_unit, gift_quantity, percent } = row;
  if (kind === 'percent')
    return { id, name, kind, min_quantity: row.min_quantity ?? 0, percent: percent ?? 0 };
  if (kind === 'order') {
    const includes_vat = row.prices_include_vat === 1;
    return { id, name, kind, min_amount: row.min_amount ?? 0, amount: row.amount, percent, includes_vat };
  }
  return per_quantity && gift_quantity && gift_product_id && gift_name && gift_unit
    ? { id, name, kind, per_quantity, gift_product_id, gift_name, gift_unit, gift_quantity }
    : [];
}
