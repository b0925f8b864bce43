import { CASE } from '../cast/catalogue';
import type { Extra, Goods, Workday } from '../shop';

export interface BasketLine {
  /** As the API takes it. */
  detail: { product_id: number; quantity: number; unit?: string; is_gift?: boolean };
  /** In base units. */
  takes: Extra['parts'];
}

function loose(goods: Goods, quantity: number, is_gift = false): BasketLine {
  return { detail: { product_id: goods.id, quantity, is_gift }, takes: [{ goods, quantity }] };
}

function cases(goods: Goods, quantity: number): BasketLine {
  const free = Math.floor(quantity / (goods.casesForGift ?? Infinity));
  return {
    detail: { product_id: goods.id, quantity, unit: CASE },
    takes: [{ goods, quantity: (quantity + free) * goods.perCase }],
  };
}

function extra({ id, parts }: Extra, quantity: number): BasketLine {
  return {
    detail: { product_id: id, quantity: parts.length > 0 ? quantity : 1 },
    takes: parts.map((part) => ({ goods: part.goods, quantity: part.quantity * quantity })),
  };
}

function someGoods({ shop, random }: Workday, count: number): Goods[] {
  return [
    ...new Set(Array.from({ length: count }, () => random.pick(shop.goods, (goods) => goods.popularity))),
  ];
}

/** Leaves out the lines that the shelves cannot fill. */
function inStock(lines: readonly BasketLine[]): BasketLine[] {
  const taken = new Map<Goods, number>();
  return lines.filter(({ takes }) => {
    for (const { goods, quantity } of takes) taken.set(goods, (taken.get(goods) ?? 0) + quantity);
    return takes.every(({ goods }) => (taken.get(goods) ?? 0) <= goods.stock);
  });
}

export function agentBasket(day: Workday): BasketLine[] {
  const { shop, random } = day;
  const lines = inStock([
    ...someGoods(day, random.between(2, 7)).map((goods) => cases(goods, random.around(shop.casesPerLine))),
    ...(random.chance(0.15) ? [extra(random.pick(shop.extras), random.between(2, 8))] : []),
    ...(random.chance(0.06) ? [loose(random.pick(shop.goods), 6, true)] : []),
  ]);
  // A gift alone would be an order with nothing to pay.
  return lines.some(({ detail }) => !detail.is_gift) ? lines : [];
}

export function counterBasket(day: Workday): BasketLine[] {
  const { random } = day;
  return inStock(
    someGoods(day, random.between(1, 3)).map((goods) =>
      random.chance(0.6) ? cases(goods, random.between(1, 4)) : loose(goods, random.between(2, 10)),
    ),
  );
}
