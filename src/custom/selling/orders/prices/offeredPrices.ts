import type { Dong } from '../../../../../domain/money';
import { priceByRules } from '../../../../../domain/order-pricing';
import { ONE, toMilli } from '../../../../../domain/quantity';
import type { PricedLine } from '../../../../editor/pricing/pricedLine';
import type { ProductSource } from '../../../../editor/products/source';
import { type OrderProduct, orderProducts, usualPrice } from '../../../catalogue/products/orderProducts';
import { loadRules, type OrderRules, type Sale } from './priceRules';

type Offered = OrderProduct & { offered?: Record<string, Dong | undefined> };

/** By unit: what one of it costs on an order of its own. */
function pricesOfOne(rules: OrderRules, product_id: number): Offered['offered'] {
  const units = rules.products.get(product_id)?.units ?? [];
  return Object.fromEntries(
    units.map(({ name: unit, factor, ...prices }) => {
      const one = { product_id, unit, factor: toMilli(factor), quantity: ONE };
      const { lines } = priceByRules(rules, [{ ...one, ...prices, is_gift: false, typed_price: null }]);
      return [unit, lines[0]?.price.rule_price];
    }),
  );
}

/** An order's products, which a search shows at this buyer's prices. */
export function offeredProducts(sale: Sale): ProductSource<PricedLine, Offered> {
  const { date, ...scope } = sale;
  const source = orderProducts(scope);
  return {
    ...source,
    key: [...source.key, date],
    async find(search, signal) {
      const page = await source.find(search, signal);
      // What is scanned, or is on the order already, is not shown as an offer.
      if (search.ids || search.code || search.label_id || page.data.length === 0) return page;
      const ids = page.data.map(({ id }) => id);
      const rules = await loadRules(sale, ids, signal);
      return { ...page, data: page.data.map((own) => ({ ...own, offered: pricesOfOne(rules, own.id) })) };
    },
    priceOf: (product, unit) => product.offered?.[unit.name] ?? usualPrice(product, unit),
  };
}
