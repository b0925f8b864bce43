import { type Api, ok } from './api';
import { nextSerial } from './accounts';
import { orderBody, type Shop } from './shop';

export const CARTON = { unit: 'Thùng' };

/** Beer at 12,000 a can and 276,000 a carton of 24, which cost 8,000 a can. */
export function stockBeer(shop: Shop, fields?: object) {
  const alt_units = [{ name: 'Thùng', factor: 24, price: 276_000 }];
  return shop.stocked(2_000, 8_000, { price: 12_000, vat: 0, alt_units, ...fields });
}

export function pricingOf(api: Api) {
  const add = (path: string) => (fields?: object) =>
    ok(api.post(path, { name: `Tên ${nextSerial()}`, ...fields }));
  const quote = (...body: Parameters<typeof orderBody>) => ok(api.post('/orders/quote', orderBody(...body)));
  const promote = add('/promotions');
  return {
    quote,
    promote,
    addList: add('/price-lists'),
    prices: async (...body: Parameters<typeof orderBody>) =>
      (await quote(...body)).details.map((line) => line.unit_price),
    /** One free for every ten, unless `fields` say otherwise. */
    giveWith: (product, fields?: object) =>
      promote({
        kind: 'gift',
        product_ids: [product.id],
        per_quantity: 10,
        gift_product_id: product.id,
        gift_quantity: 1,
        ...fields,
      }),
    percentOff: (product, percent: number, fields?: object) =>
      promote({ kind: 'percent', product_ids: [product.id], percent, ...fields }),
    save: (order, fields?: object) => ok(api.post('/orders/upsert', { id: order.id, ...fields })),
  };
}

/** Each line as its quantity, its price and where that came from. */
export const linesOf = (order) =>
  order.details.map((line) => [line.quantity, line.unit_price, line.price_source]);
