import type { Dong } from './money';
import {
  type LineToPrice,
  listedPrice,
  type PricedOrder,
  promotionsOf,
  rowsFor,
  subTotalsFor,
} from './order-pricing';
import type { GiftPromotion, OrderPromotion, PercentPromotion, PriceRules } from './price-rules';
import type { Milli } from './quantity';
import { discountAt } from './totals';

/** What `missing` more base units would earn: a promotion, or a lower price in the list. */
export type LineOffer = { missing: Milli } & (
  | GiftPromotion
  | PercentPromotion
  | { kind: 'price'; price: Dong }
);

type Order = PricedOrder<LineToPrice>;

function nearest<Offer extends { missing: number }>(offers: Offer[]): Offer | undefined {
  return offers.filter(({ missing }) => missing > 0).toSorted((a, b) => a.missing - b.missing)[0];
}

export function nextLineOffer(
  rules: PriceRules,
  order: Order,
  { line, price }: Order['lines'][number],
): LineOffer | undefined {
  if (line.is_gift) return undefined;
  const ordered = order.ordered.get(line.product_id) ?? 0;
  const breaks = rowsFor(rules, line).flatMap(({ min_quantity }): LineOffer[] => {
    const then = listedPrice(rules, line, min_quantity).default_price;
    return then < price.default_price
      ? [{ kind: 'price', price: then, missing: min_quantity - ordered }]
      : [];
  });
  const promoted = promotionsOf(rules, line.product_id).flatMap((promotion): LineOffer[] => {
    const counted = order.counted.get(promotion.id) ?? 0;
    if (promotion.kind === 'gift')
      return [{ ...promotion, missing: promotion.per_quantity - (counted % promotion.per_quantity) }];
    return promotion.kind === 'percent' && promotion.percent > (price.promotion?.percent ?? 0)
      ? [{ ...promotion, missing: promotion.min_quantity - counted }]
      : [];
  });
  const isTyped = line.typed_price !== null;
  return nearest([...promoted, ...breaks].filter(({ kind }) => kind === 'gift' || !isTyped));
}

/** The nearest promotion that would take more off the order, with what the lines lack for it. */
export function nextOrderOffer(
  rules: PriceRules,
  order: Order,
): (OrderPromotion & { missing: Dong }) | undefined {
  const subTotals = subTotalsFor(rules, order.lines);
  return nearest(
    rules.promotions.flatMap((promotion) => {
      if (promotion.kind !== 'order') return [];
      const { min_amount, amount, percent } = promotion;
      const { own, stated } = subTotals(promotion);
      const isBetter = (amount ?? discountAt(percent ?? 0, min_amount)) > (order.discount?.amount ?? 0);
      return isBetter && stated > 0
        ? { ...promotion, missing: Math.ceil(((min_amount - stated) * own) / stated) }
        : [];
    }),
  );
}
