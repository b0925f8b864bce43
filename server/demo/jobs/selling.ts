import { randomUUID } from 'node:crypto';
import { demandOn } from '../seasons';
import type { Job, Workday } from '../shop';
import { agentBasket, counterBasket } from './baskets';
import { expectPayment } from './collecting';
import { approveOrder, draftOrder, type Order, someAgent, takeFromShelves } from './orders';

const NOTES = ['Giao trước 10 giờ sáng', 'Gọi trước khi giao', 'Giao cửa sau', 'Khách tự đến lấy'];

/** Delivers an order, which its agent pays now or later by its habit. Gives nothing when the shelves are bare. */
export async function sellToAgent(day: Workday): Promise<Order | undefined> {
  const { shop, random } = day;
  const agent = someAgent(day);
  const basket = agentBasket(day);
  if (basket.length === 0) return undefined;
  const order = await draftOrder(shop, agent.id, basket, {
    note: random.chance(0.2) ? random.pick(NOTES) : undefined,
    discount_amount: basket.length > 4 && random.chance(0.4) ? random.between(2, 6) * 50_000 : undefined,
  });
  const payment = agent.habit === 'on_delivery' ? { value: order.total, payment_method: 'cash' } : null;
  const delivered = await approveOrder(shop, order, { payment });
  takeFromShelves(basket);
  expectPayment(day, agent, order);
  return delivered;
}

export async function sellAtCounter(day: Workday): Promise<void> {
  const { shop, random } = day;
  const basket = counterBasket(day);
  if (basket.length === 0) return;
  const clerk = shop.staff[shop.clerk];
  const fund_id = random.chance(0.6) ? shop.counterTillId : shop.accountIds[0];
  if (shop.clerk === 'cashier') {
    const sale = { store_id: shop.id, agency_id: shop.walkInId, details: basket.map((line) => line.detail) };
    const { total } = await clerk.post<Order>('/orders/quote', sale);
    const client_id = randomUUID();
    await clerk.post('/counter/sales', { ...sale, client_id, payments: [{ value: total, fund_id }] });
  } else {
    const { id, total } = await draftOrder(shop, shop.walkInId, basket);
    await clerk.post(`/orders/approve/${id}`, { payment: { value: total, fund_id } });
  }
  takeFromShelves(basket);
}

export const sellGoods: Job = async (day) => {
  const { shop, date, daysLeft, random } = day;
  // Today always has some trade to look at.
  const count = (usual: number): number => Math.max(random.around(usual * demandOn(date)), daysLeft ? 0 : 1);
  for (let left = count(shop.orders.agents); left > 0; left--) await sellToAgent(day);
  for (let left = count(shop.orders.counter); left > 0; left--) await sellAtCounter(day);
};
