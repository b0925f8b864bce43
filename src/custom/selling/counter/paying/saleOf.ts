import { fromMilli } from '../../../../../domain/quantity';
import { counterCode } from '../../../../../domain/payment-codes';
import type { Device, Sale } from '../../../../device';
import { subTotalOf } from '../../../../editor/pricing/pricedLine';
import { serverNow } from '../../../../providers/connection';
import { isTyped } from '../../orders/orderType';
import type { Basket } from '../basket/basket';
import { vatOf, type PricedBasket } from '../basket/pricedBasket';
import type { Settlement } from './settlement';

export type Waivers = Pick<Sale, 'over_limit' | 'allow_overdue'>;

interface Closing {
  settlement: Settlement;
  tillId: number | undefined;
  accountId: number | undefined;
  seller: string;
  waivers?: Waivers;
}

/** What is sent and what is printed, from the same figures. */
export function saleOf(
  device: Device,
  { basket, lines, prices, totals, customer, swaps }: PricedBasket,
  { settlement: { cash, transfer, change, credit }, tillId, accountId, seller, waivers }: Closing,
): NonNullable<Basket['sent']> {
  const { store_id, walk_in_name, prices_include_vat } = device.setup;
  const { sub_total, discount_amount, total_vat, total } = totals;
  const sold_at = serverNow().toISOString();
  const bought = lines.map((line) => ({
    name: line.name,
    sub_total: subTotalOf(line) ?? 0,
    detail: {
      product_id: line.product_id,
      unit: line.unit,
      quantity: line.quantity ?? 0,
      unit_price: line.unit_price ?? 0,
      vat: line.vat,
      is_gift: false,
      is_typed: isTyped(line),
    },
  }));
  const gifts = prices.gifts.map(({ promotion, quantity }) => ({
    name: promotion.gift_name,
    sub_total: 0,
    detail: {
      product_id: promotion.gift_product_id,
      unit: promotion.gift_unit,
      quantity: fromMilli(quantity),
      unit_price: 0,
      vat: vatOf(device, promotion.gift_product_id) ?? 0,
      is_gift: true,
      is_typed: false,
      promotion_id: promotion.id,
    },
  }));
  const all = [...bought, ...gifts];
  const back = swaps.filter(({ quantity }) => quantity > 0);
  const tendered = change > 0 ? cash + change : undefined;
  const payments: Sale['payments'] = [
    { value: cash, payment_method: 'cash', fund_id: tillId, tendered },
    { value: transfer, payment_method: 'banking', fund_id: accountId },
  ];

  return {
    sale: {
      ...waivers,
      client_id: basket.id,
      store_id,
      agency_id: basket.agency_id,
      sold_at,
      details: all.map(({ detail }) => detail),
      discount_amount,
      discount_promotion_id: prices.discountPromotionId,
      declined_promotion_ids: basket.declined,
      empties: back.map(({ container_id, quantity }) => ({ container_id, quantity })),
      total,
      payments: payments.filter(({ value }) => value > 0),
    },
    receipt: {
      payment_code: counterCode(basket.id),
      sold_at,
      seller,
      customer: { name: customer?.name ?? walk_in_name, phone: customer?.phone },
      lines: all.map(({ detail: { unit, quantity, unit_price, is_gift }, ...line }) => ({
        ...line,
        unit,
        quantity,
        unit_price,
        is_gift,
      })),
      amounts: { sub_total, discount_amount, total_vat, total, prices_include_vat },
      exchange: basket.exchange,
      remarks: back.map(({ name, quantity }) => ({ label: name, value: `trả ${quantity} vỏ` })),
      cash,
      transfer,
      change,
      paid: total - credit,
    },
  };
}
