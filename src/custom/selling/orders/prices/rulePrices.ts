import type { TranslateFunction } from 'react-admin';
import { formatMoney, type Dong } from '../../../../../domain/money';
import { nextLineOffer, nextOrderOffer, type LineOffer } from '../../../../../domain/next-offers';
import {
  priceByRules,
  withoutDeclined,
  type EarnedGift,
  type LineToPrice,
} from '../../../../../domain/order-pricing';
import { formatMilli, formatQuantity, toMilli } from '../../../../../domain/quantity';
import { isQuantity } from '../../../../editor/lines/line';
import { isPrice } from '../../../../editor/pricing/pricedLine';
import { isTyped, type Order, type OrderLine } from '../orderType';
import type { OrderRules } from './priceRules';

export type Translate = TranslateFunction;

/** What a promotion gives the order. */
export interface Reward {
  id: number;
  name: string;
  text: string;
}

export interface RulePrices {
  /** As they are shown: each untyped one at what the rules give. */
  lines: OrderLine[];
  rewards: Reward[];
  /** What a promotion takes off, where no discount is typed. */
  discount: Dong;
  /** How near the order is to a larger discount. */
  hint?: string;
  hasFailed?: boolean;
}

export const takesOff = (translate: Translate, amount: Dong): string =>
  translate('prices.takes_off', { amount: formatMoney(amount) });

export interface EarnedPrices extends RulePrices {
  /** Less those that were declined. */
  gifts: EarnedGift[];
  discountPromotionId?: number;
}

function hintOf(translate: Translate, { unit, factor }: OrderLine, offer: LineOffer): string {
  const count =
    factor === 1 ? formatMilli(offer.missing) : formatQuantity(Math.ceil(offer.missing / toMilli(factor)));
  const more = `${count} ${unit}`;
  if (offer.kind === 'price')
    return translate('prices.next.price', { more, reward: formatMoney(offer.price) });
  if (offer.kind === 'percent')
    return translate('prices.next.discount', { more, reward: `${formatMilli(offer.percent)}%` });
  const reward = `${formatMilli(offer.gift_quantity)} ${offer.gift_unit} ${offer.gift_name}`;
  return translate('prices.next.gift', { more, reward });
}

/** A line is `isHeld` at its own price while its product's rules load, and in a back-order that already had it. */
function toPrice(
  shown: OrderLine,
  rules: OrderRules,
  backOrder?: Order,
): LineToPrice & { shown: OrderLine; isHeld: boolean } {
  const { product_id, unit, factor, quantity, unit_price, is_gift = false } = shown;
  const prices = rules.products.get(product_id)?.units.find(({ name }) => name === unit);
  const twin = backOrder?.details.find(
    (line) => line.product_id === product_id && line.unit === unit && !line.is_gift,
  );
  const isHeld = !prices || twin !== undefined;
  return {
    shown,
    isHeld,
    product_id,
    unit,
    is_gift,
    factor: toMilli(factor),
    quantity: isQuantity(quantity) ? toMilli(quantity) : 0,
    typed_price: isHeld || isTyped(shown) ? (isPrice(unit_price) ? unit_price : 0) : null,
    list_price: prices?.list_price ?? 0,
    assigned_price: prices?.assigned_price ?? null,
  };
}

interface Choices {
  declined?: readonly number[];
  isDiscountTyped?: boolean;
  /** It earns nothing. */
  backOrder?: Order;
}

/** Prices and explains the lines of an order or of the counter, with the function that the server saves them with. */
export function pricesByRules(
  translate: Translate,
  data: OrderRules,
  lines: readonly OrderLine[],
  { declined = [], isDiscountTyped, backOrder }: Choices,
): EarnedPrices {
  const offered = { ...data, promotions: backOrder ? [] : data.promotions };
  const rules = withoutDeclined(offered, declined);
  const priced = priceByRules(
    rules,
    lines.map((line) => toPrice(line, data, backOrder)),
  );
  const shown = priced.lines.map((entry): OrderLine => {
    const { shown: line, isHeld } = entry.line;
    if (isHeld || line.is_gift) return line;
    const { rule_price, default_price, source, promotion } = entry.price;
    const offer = nextLineOffer(rules, priced, entry);
    const hint = offer && hintOf(translate, line, offer);
    if (isTyped(line)) return { ...line, rule_price, hint, why: translate('prices.typed') };
    const why = [
      (source === 'price_list' || source === 'list_percent') &&
        translate('prices.from_list', { name: data.list?.name }),
      source === 'assigned' && translate('prices.assigned'),
      promotion && translate('prices.from_promotion', { name: promotion.name }),
    ];
    return {
      ...line,
      rule_price,
      hint,
      unit_price: rule_price,
      reference_price: default_price,
      why: why.filter(Boolean).join(' · '),
    };
  });

  // What was declined stays in view, so that it can be taken after all.
  const all =
    declined.length > 0
      ? priceByRules(
          offered,
          priced.lines.map(({ line }) => line),
        )
      : priced;
  const gifts = all.gifts.map(({ promotion: { id, name, gift_unit, gift_name }, quantity }) => {
    const gift = `${formatMilli(quantity)} ${gift_unit} ${gift_name}`;
    return { id, name, text: translate('prices.gives', { gift }) };
  });
  if (isDiscountTyped) return { lines: shown, rewards: gifts, gifts: priced.gifts, discount: 0 };
  const passedOver = all.discount?.promotion.id === priced.discount?.promotion.id ? undefined : all.discount;
  const discounts = [priced.discount, passedOver].flatMap((earned) =>
    earned ? { ...earned.promotion, text: takesOff(translate, earned.amount) } : [],
  );
  const next = nextOrderOffer(rules, priced);
  const reward =
    next && (next.amount === null ? `${formatMilli(next.percent ?? 0)}%` : formatMoney(next.amount));
  return {
    lines: shown,
    rewards: [...gifts, ...discounts],
    gifts: priced.gifts,
    discount: priced.discount?.amount ?? 0,
    discountPromotionId: priced.discount?.promotion.id,
    hint: next && translate('prices.next.discount', { more: formatMoney(next.missing), reward }),
  };
}
