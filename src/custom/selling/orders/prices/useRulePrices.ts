import { useTranslate } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { isDay } from '../../../../../domain/dates';
import type { Dong } from '../../../../../domain/money';
import { carriedDiscount } from '../../../../../domain/order-pricing';
import { formatQuantity } from '../../../../../domain/quantity';
import type { DocumentEditor } from '../../../../editor/frame/useDocumentEditor';
import { sumOfLines } from '../../../../editor/pricing/pricedLine';
import type { Order, OrderLine, OrderValues } from '../orderType';
import { usePriceRules } from './priceRules';
import { pricesByRules, takesOff, type Reward, type RulePrices, type Translate } from './rulePrices';

/** Those that the server gave, for a back-order and while the rules load. */
function savedRewards(translate: Translate, order: Order | undefined, discount: Dong): Reward[] {
  const gifts = (order?.details ?? []).flatMap(
    ({ promotion_id: id, rule_name, quantity, unit, inventory_name }) => {
      const gift = `${formatQuantity(quantity)} ${unit} ${inventory_name}`;
      return id ? { id, name: rule_name ?? '', text: translate('prices.gives', { gift }) } : [];
    },
  );
  const [id, name] = [order?.discount_promotion_id, order?.discount_promotion_name ?? ''];
  return id && discount > 0 ? [...gifts, { id, name, text: takesOff(translate, discount) }] : gifts;
}

/** Prices the order on screen. */
export function useRulePrices(
  { document: order, editor, lines, readOnly }: DocumentEditor<Order, OrderValues>,
  followsRules: boolean,
): RulePrices {
  const translate = useTranslate();
  const [store_id, agencyId, date, amount, percent, declined = []] = useWatch({
    control: editor.form.control,
    name: ['store_id', 'agency_id', 'date', 'discount_amount', 'discount_percent', 'declined_promotion_ids'],
  });
  const { data, isError: hasFailed } = usePriceRules(
    {
      store_id,
      agency_id: agencyId ?? undefined,
      order_id: order?.id,
      date: date && isDay(date) ? date : undefined,
    },
    lines.all.map((line) => line.product_id),
    followsRules,
  );
  const isDiscountTyped = !readOnly && Boolean(amount || percent);
  function asSaved(shown: OrderLine[]): RulePrices {
    const id = order?.discount_promotion_id;
    const discount = order && id && !isDiscountTyped ? carriedDiscount(order, sumOfLines(shown)) : 0;
    const rewards = savedRewards(translate, order, discount);
    return { lines: shown, rewards, discount: id && declined.includes(id) ? 0 : discount, hasFailed };
  }
  if (!followsRules || !data) return asSaved(lines.all);

  const backOrder = order?.source_id ? order : undefined;
  const prices = pricesByRules(translate, data, lines.all, { declined, isDiscountTyped, backOrder });
  return backOrder ? asSaved(prices.lines) : { ...prices, hasFailed };
}
