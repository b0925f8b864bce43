import type { TranslateFunction } from 'react-admin';
import type { Dong } from '../../../../../domain/money';
import { toMilli } from '../../../../../domain/quantity';
import { discountAt, type Totals } from '../../../../../domain/totals';
import type { Device, DeviceCustomer, DeviceProduct } from '../../../../device';
import type { ProductUnit } from '../../../../editor/lineTypes';
import { sumOfLines, totalsOf } from '../../../../editor/pricing/pricedLine';
import { orderLineOf } from '../../../catalogue/products/orderProducts';
import type { OrderLine } from '../../orders/orderType';
import { pricesByRules, type EarnedPrices } from '../../orders/prices/rulePrices';
import type { Basket } from './basket';
import { swapsIn, type Swap } from './swaps';

export interface PricedBasket {
  basket: Basket;
  customer: DeviceCustomer | undefined;
  /** At today's prices and rates, however long the basket has been on hold. */
  lines: OrderLine[];
  prices: EarnedPrices;
  totals: Totals<object>;
  swaps: Swap[];
}

export function vatOf(device: Device, productId: number): number | undefined {
  return device.setup.is_company ? device.product(productId)?.vat : 0;
}

export function priceBasket(translate: TranslateFunction, device: Device, basket: Basket): PricedBasket {
  const { agency_id, discount_amount, discount_percent, declined } = basket;
  const rules = device.rules({ agency_id, product_ids: basket.lines.map((line) => line.product_id) });
  const isDiscountTyped = Boolean(discount_amount || discount_percent);
  const prices = pricesByRules(translate, rules, basket.lines, { declined, isDiscountTyped });
  const lines = prices.lines.map((line) => ({ ...line, vat: vatOf(device, line.product_id) ?? line.vat }));
  const typed =
    discount_percent === null ? discount_amount : discountAt(toMilli(discount_percent), sumOfLines(lines));
  return {
    basket,
    lines,
    prices,
    swaps: swapsIn(device, basket),
    customer: agency_id === undefined ? undefined : device.customer(agency_id),
    totals: totalsOf(lines, {
      discount_amount: typed || prices.discount,
      prices_include_vat: device.setup.prices_include_vat === 1,
    }),
  };
}

/** What one would cost this customer, bought alone. */
export function priceOfOne(
  translate: TranslateFunction,
  device: Device,
  agency_id: number | undefined,
  product: DeviceProduct,
  unit: ProductUnit,
): Dong {
  const rules = device.rules({ agency_id, product_ids: [product.id] });
  return pricesByRules(translate, rules, [orderLineOf(product, unit)], {}).lines[0]?.unit_price ?? 0;
}
