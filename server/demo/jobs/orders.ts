import type { Dong } from '../../../domain/money';
import type { Saved } from '../client';
import type { Agent, Shop, Workday } from '../shop';
import type { BasketLine } from './baskets';

export interface Order extends Saved {
  code: string;
  total: Dong;
  details: (Saved & { quantity: number })[];
}

export function someAgent({ shop, random }: Workday): Agent {
  return random.pick(shop.agents, (agent) => agent.weight);
}

export function draftOrder(
  shop: Shop,
  agency_id: number,
  basket: readonly BasketLine[],
  fields: { note?: string; discount_amount?: Dong; external_id?: string; delivery_address?: string } = {},
): Promise<Order> {
  const details = basket.map((line) => line.detail);
  return shop.staff[shop.clerk].post('/orders/upsert', { store_id: shop.id, agency_id, details, ...fields });
}

export function takeFromShelves(basket: readonly BasketLine[]): void {
  for (const { goods, quantity } of basket.flatMap((line) => line.takes)) goods.stock -= quantity;
}

/** The owner approves agents' orders, and lets an old customer pass its limit. */
export function approveOrder(shop: Shop, order: Order, fields: object = {}): Promise<Order> {
  return shop.staff.owner.post(`/orders/approve/${order.id}`, { over_limit: true, ...fields });
}
