import { scale, sumBy } from './arithmetic';
import type { Dong } from './money';
import type {
  GiftPromotion,
  ListRow,
  OrderPromotion,
  PercentPromotion,
  PriceRules,
  PriceSource,
  Promotion,
} from './price-rules';
import { amountOf, type Milli, multiplyQuantity } from './quantity';
import { convertedPrice } from './shared-prices';
import { discountAt } from './totals';

export interface LineToPrice {
  product_id: number;
  unit: string;
  factor: Milli;
  quantity: Milli;
  is_gift: boolean;
  typed_price: Dong | null;
  /** The unit's price in the catalogue, and the sales person's for it. */
  list_price: Dong;
  assigned_price: Dong | null;
}

export interface LinePrice {
  unit_price: Dong;
  /** What the rules give, whether or not another price was typed. The next three explain it. */
  rule_price: Dong;
  /** Before the promotion. */
  default_price: Dong;
  source: Exclude<PriceSource, 'typed' | 'gift'>;
  promotion: PercentPromotion | undefined;
}

export interface EarnedGift {
  promotion: GiftPromotion;
  quantity: Milli;
}

export interface PricedOrder<Line> {
  lines: { line: Line; price: LinePrice }[];
  gifts: EarnedGift[];
  /** For an order on which no discount is typed. */
  discount: { promotion: OrderPromotion; amount: Dong } | undefined;
  /** In base units and without gifts: by product, and by promotion. */
  ordered: ReadonlyMap<number, Milli>;
  counted: ReadonlyMap<number, Milli>;
}

export function lessPercent(price: Dong, percent: Milli): Dong {
  return scale(price, 100_000 - percent, 100_000);
}

/** The first of those that are worth most, if any is worth something. */
function best<Item>(items: readonly Item[], worth: (item: Item) => number): Item | undefined {
  return items.reduce<Item | undefined>(
    (held, item) => (worth(item) > (held === undefined ? 0 : worth(held)) ? item : held),
    undefined,
  );
}

export function promotionsOf(rules: PriceRules, productId: number): Promotion[] {
  const ids = rules.products.get(productId)?.promotion_ids ?? [];
  return ids.length === 0 ? [] : rules.promotions.filter(({ id }) => ids.includes(id));
}

export function rowsFor(rules: PriceRules, line: LineToPrice): ListRow[] {
  const rows = (rules.list && rules.products.get(line.product_id)?.rows) ?? [];
  return rows.filter(({ unit }) => unit === null || unit === line.unit);
}

/** A line's price before promotions, where the order holds `ordered` of its product. */
export function listedPrice(
  rules: PriceRules,
  line: LineToPrice,
  ordered: Milli,
): Pick<LinePrice, 'default_price' | 'source'> {
  const row = best(
    rowsFor(rules, line).filter(({ min_quantity }) => min_quantity <= ordered),
    ({ min_quantity, unit }) => 2 * min_quantity + (unit === null ? 1 : 2),
  );
  if (row)
    return {
      default_price: row.unit === null ? amountOf(line.factor, row.price) : row.price,
      source: 'price_list',
    };
  const percent = rules.list?.percent_off ?? null;
  if (percent !== null)
    return { default_price: lessPercent(line.list_price, percent), source: 'list_percent' };
  return line.assigned_price === null
    ? { default_price: line.list_price, source: 'product' }
    : { default_price: line.assigned_price, source: 'assigned' };
}

/** The lines' sum as the order states it, and with or without VAT as a promotion's amounts are. */
export function subTotalsFor(
  rules: PriceRules,
  lines: PricedOrder<LineToPrice>['lines'],
): (promotion: OrderPromotion) => { own: Dong; stated: Dong } {
  const sumAs = (to: boolean): Dong =>
    sumBy(lines, ({ line, price }) =>
      convertedPrice(
        amountOf(line.quantity, price.unit_price),
        rules.products.get(line.product_id)?.vat ?? 0,
        { from: rules.includes_vat, to },
      ),
    );
  const [own, other] = [sumAs(rules.includes_vat), sumAs(!rules.includes_vat)];
  return ({ includes_vat }) => ({ own, stated: includes_vat === rules.includes_vat ? own : other });
}

function orderDiscount(
  rules: PriceRules,
  lines: PricedOrder<LineToPrice>['lines'],
): PricedOrder<LineToPrice>['discount'] {
  const promotions = rules.promotions.filter((promotion) => promotion.kind === 'order');
  if (promotions.length === 0) return undefined;
  const subTotals = subTotalsFor(rules, lines);
  const earned = promotions.flatMap((promotion) => {
    const { own, stated } = subTotals(promotion);
    if (stated === 0 || stated < promotion.min_amount) return [];
    const amount =
      promotion.amount === null
        ? discountAt(promotion.percent ?? 0, own)
        : scale(promotion.amount, own, stated);
    return { promotion, amount: Math.min(amount, own) };
  });
  return best(earned, ({ amount }) => amount);
}

/** The one pricing of an order, for the server and the screens alike. `lines` hold no promotion's gifts. */
export function priceByRules<Line extends LineToPrice>(
  rules: PriceRules,
  lines: readonly Line[],
): PricedOrder<Line> {
  const [ordered, counted] = [new Map<number, Milli>(), new Map<number, Milli>()];
  for (const { product_id, quantity, factor } of lines.filter((line) => !line.is_gift)) {
    const base = multiplyQuantity(quantity, factor);
    ordered.set(product_id, (ordered.get(product_id) ?? 0) + base);
    for (const id of rules.products.get(product_id)?.promotion_ids ?? [])
      counted.set(id, (counted.get(id) ?? 0) + base);
  }

  const priced = lines.map((line) => {
    const listed = listedPrice(rules, line, ordered.get(line.product_id) ?? 0);
    const promotion = best(
      promotionsOf(rules, line.product_id).filter((offer) => offer.kind === 'percent'),
      ({ id, min_quantity, percent }) => (min_quantity <= (counted.get(id) ?? 0) ? percent : 0),
    );
    const rule_price = lessPercent(listed.default_price, promotion?.percent ?? 0);
    const unit_price = line.is_gift ? 0 : (line.typed_price ?? rule_price);
    return { line, price: { ...listed, promotion, rule_price, unit_price } };
  });

  const gifts = rules.promotions.flatMap((promotion) => {
    if (promotion.kind !== 'gift') return [];
    const times = Math.floor((counted.get(promotion.id) ?? 0) / promotion.per_quantity);
    return times > 0 ? { promotion, quantity: times * promotion.gift_quantity } : [];
  });
  return { lines: priced, gifts, discount: orderDiscount(rules, priced), ordered, counted };
}

export function withoutDeclined(rules: PriceRules, declined: readonly number[]): PriceRules {
  return { ...rules, promotions: rules.promotions.filter(({ id }) => !declined.includes(id)) };
}

/** A back-order earns no discount. It keeps its share of the original's, which shrinks with its lines. */
export function carriedDiscount(saved: { discount_amount: Dong; sub_total: Dong }, subTotal: Dong): Dong {
  return subTotal >= saved.sub_total
    ? saved.discount_amount
    : scale(saved.discount_amount, subTotal, saved.sub_total);
}
