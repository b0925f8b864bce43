import { byId, distinct } from '../../domain/collections';
import { dayOf } from '../../domain/dates';
import { isOfferedTo, isRunning, type Promotion } from '../../domain/price-rules';
import { fromMilli, type Milli, toMilli } from '../../domain/quantity';
import { includesVat } from '../../domain/shared-prices';
import { pricesOf, toPromotion } from '../../domain/stored-prices';
import type { Schemas } from '../providers/apiTypes';
import { serverNow } from '../providers/connection';
import type { Contents } from './contents';
import type { Catalogue, DeviceRules } from './types';

type Terms = Schemas['CopiedTerms'];

function milli(quantity: number | null): Milli | null {
  return quantity && toMilli(quantity);
}

function promotionOf(contents: Contents, promotion: Terms['promotions'][number]): Promotion | [] {
  const gift = contents.onSaleAs(promotion.gift_item_id);
  return toPromotion({
    ...promotion,
    per_quantity: milli(promotion.per_quantity),
    gift_quantity: milli(promotion.gift_quantity),
    min_quantity: milli(promotion.min_quantity),
    percent: milli(promotion.percent),
    gift_product_id: gift?.id ?? null,
    gift_name: gift?.name ?? null,
    gift_unit: gift?.unit ?? null,
  });
}

/** What `GET /orders/price-rules` would answer. */
export function rulesOf(
  contents: Contents,
  terms: Terms,
  store_id: number,
  { agency_id, day = dayOf(serverNow()), product_ids }: Parameters<Catalogue['rules']>[0],
): DeviceRules {
  const { customers } = contents;
  const customer = agency_id === undefined ? customers.withKey('walk-in')[0] : customers.get(agency_id);
  const price_list_id = customer?.price_list_id ?? terms.price_list_id;
  const buyer = { store_id, contact_id: customer?.contact_id ?? null, price_list_id };
  const list = terms.lists.find((own) => own.id === price_list_id && isRunning(own, day));
  const promotions = terms.promotions
    .filter((promotion) => isRunning(promotion, day) && isOfferedTo(promotion.audience, buyer))
    .flatMap((promotion) => promotionOf(contents, promotion));
  const gifts = promotions.flatMap((own) => (own.kind === 'gift' ? own.gift_product_id : []));

  const includes_vat = includesVat(terms);
  const bases = { store: includes_vat, order: includes_vat, list: list?.prices_include_vat === 1 };
  const products = distinct([...product_ids, ...gifts])
    .flatMap((id) => contents.products.get(id) ?? [])
    .map((product) => {
      const alt_units = product.alt_units.map((unit) => ({ ...unit, factor: toMilli(unit.factor) }));
      const rows = product.list_rows
        .filter(({ list_id }) => list_id === list?.id)
        .map((row) => ({ ...row, min_quantity: toMilli(row.min_quantity) }));
      const prices = pricesOf({ ...product, alt_units, rows }, bases);
      return {
        ...prices,
        id: product.id,
        units: prices.units.map((unit) => ({ ...unit, factor: fromMilli(unit.factor) })),
        promotion_ids: product.promotion_ids.filter((id) => promotions.some((own) => own.id === id)),
      };
    });
  return {
    includes_vat,
    list: list ? { id: list.id, name: list.name, percent_off: milli(list.percent_off) } : null,
    promotions,
    products: byId(products),
  };
}
