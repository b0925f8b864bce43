import { formatMoney } from '../../../../domain/money';
import type { Context } from '../../../http/context';
import type { StoreRules } from '../../../http/scope';
import { found, invalid } from '../../../messages/refusals';
import type { UnpricedLine } from '../../../documents';
import { orderOf, type OrderSave, priceOrder, priceRequest } from '../orders';
import { departure, type Finding } from './findings';
import type { CounterSale } from './schema';

type Request = CounterSale & Pick<OrderSave, 'date'>;

/** As an order is priced. */
export async function priceOnline(context: Context, store: StoreRules, sale: Request) {
  const { agent, draft, priced } = await priceRequest(context, store, sale);
  const discount_amount = sale.discount_amount === priced.discount?.amount ? undefined : sale.discount_amount;
  const order = orderOf(context.actor, { discount_amount }, draft, priced);
  if ((sale.total ?? order.total) !== order.total)
    throw invalid('total', 'total_differs', { total: formatMoney(order.total) });
  return { agent, order, terms: priced.terms };
}

/** Takes a gift out of what the sale has earned. Without that it is a gift by hand. */
function claimed(gift: UnpricedLine, promotionId: number, earned: UnpricedLine[]): UnpricedLine {
  const own = earned.find(
    ({ promotion_id, product_id, base_quantity }) =>
      promotion_id === promotionId && product_id === gift.product_id && base_quantity >= gift.base_quantity,
  );
  if (!own) return gift;
  own.base_quantity -= gift.base_quantity;
  return { ...gift, promotion_id: promotionId, rule_name: own.rule_name };
}

/** A price that is said to be typed is judged by the floor, as it is online. */
function priceDepartures(
  sent: CounterSale['details'][number],
  line: UnpricedLine,
  usualVat: number,
): Finding[] {
  const { name, unit, unit_price, rule_price, vat } = line;
  if (line.is_gift)
    return sent.promotion_id == null || line.promotion_id
      ? []
      : [departure('price', 'gift_not_earned', { name })];
  const prices = { name, unit, price: formatMoney(unit_price), usual: formatMoney(rule_price ?? 0) };
  return [
    sent.price_source === 'typed' || unit_price === rule_price
      ? []
      : departure('price', 'sold_at_other_price', prices),
    vat === usualVat
      ? []
      : departure('price', 'sold_at_other_vat', {
          name,
          vat: Math.max(vat, 0),
          usual: Math.max(usualVat, 0),
        }),
  ].flat();
}

/** As it was charged. The rules of its day only explain its prices, and say where it departed from them. */
export async function priceAsSent(context: Context, store: StoreRules, sale: Request, findings: Finding[]) {
  const { prices_include_vat = store.prices_include_vat, discount_amount = 0 } = sale;
  if (prices_include_vat !== store.prices_include_vat)
    findings.push(departure('price', 'sold_on_other_basis'));
  const details = sale.details.map(({ vat: _vat, promotion_id, ...line }) => ({
    ...line,
    ...(promotion_id != null && ({ is_gift: 1 } as const)),
    price_source: line.price_source ?? 'product',
  }));
  const { agent, priced } = await priceRequest(
    context,
    { ...store, prices_include_vat },
    { ...sale, details },
  );

  const earned = priced.lines.slice(details.length);
  const lines = sale.details.map((sent, index) => {
    const usual = found(priced.lines[index]);
    const charged = { ...usual, vat: sent.vat ?? usual.vat };
    const line = sent.promotion_id == null ? charged : claimed(charged, sent.promotion_id, earned);
    findings.push(...priceDepartures(sent, line, usual.vat));
    return line;
  });
  const { discount } = priced;
  const discount_promotion_id = discount?.amount === discount_amount ? discount.promotion.id : null;
  return {
    agent,
    order: priceOrder(lines, {
      discount_amount,
      discount_percent: null,
      discount_promotion_id,
      prices_include_vat,
    }),
    terms: priced.terms.filter((term) => lines.some((line) => line.promotion_id === term.promotion_id)),
  };
}
