import type { Dong } from '../../../domain/money';
import { share } from '../prices';
import type { Agent, Job, Workday } from '../shop';
import type { Order } from './orders';
import { receive } from './vouchers';

function byTransfer(agent: Agent, order: Order, value: Dong): Job {
  return ({ shop }) =>
    receive(shop, {
      agency_id: agent.id,
      name: agent.name,
      order_id: order.id,
      value,
      payment_method: 'banking',
      // Each agent keeps to one of the accounts.
      fund_id: shop.accountIds[agent.id % shop.accountIds.length],
      note: `Chuyển khoản đơn ${order.code}`,
    });
}

/** Cash that names no order. Where a sales person takes it, it is handed in a few days later. */
export function inCash(agent: Agent, value: Dong): Job {
  return async ({ shop, later }) => {
    const { id } = await receive(
      shop,
      { agency_id: agent.id, name: agent.name, value, payment_method: 'cash', note: 'Thu tiền hàng' },
      agent.seller,
    );
    if (agent.seller) later(4, () => shop.staff[shop.bookkeeper].post('/abilities/hand-in', { ids: [id] }));
  };
}

/** Plans an order's payments by its agent's habit. What falls after today is the debt that the demo shows. */
export function expectPayment({ later, random }: Workday, agent: Agent, order: Order): void {
  if (agent.habit === 'on_time') later(random.between(7, 20), byTransfer(agent, order, order.total));
  if (agent.habit === 'late') later(random.between(45, 130), byTransfer(agent, order, order.total));
  if (agent.habit !== 'in_parts') return;
  const first = share(order.total, 40, 100_000);
  if (first > 0) later(random.between(2, 8), inCash(agent, first));
  later(random.between(20, 45), byTransfer(agent, order, order.total - first));
}
