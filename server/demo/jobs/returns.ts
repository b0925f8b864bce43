import type { Saved } from '../client';
import type { Job, Workday } from '../shop';
import type { Order } from './orders';
import { sellToAgent } from './selling';

const DAYS_APART = 16;

const CASES = [
  { note: 'Khách đặt dư, trả lại nguyên thùng', restock: true, isRefunded: false },
  { note: 'Vỡ khi vận chuyển', restock: false, isRefunded: false },
  { note: 'Giao nhầm loại, đã hoàn tiền', restock: true, isRefunded: true },
];

async function takeBack({ shop, random }: Workday, order: Order, turn: number): Promise<void> {
  const [line] = order.details;
  const story = CASES[turn % CASES.length];
  if (!line || !story) return;
  const { id, total } = await shop.staff[shop.storekeeper].post<Saved & { total: number }>(
    '/warranty_refund',
    {
      store_id: shop.id,
      order_id: order.id,
      note: story.note,
      details: [
        {
          order_detail_id: line.id,
          quantity: Math.min(random.between(1, 3), line.quantity),
          restock: story.restock,
        },
      ],
    },
  );
  const payment = story.isRefunded && total > 0 ? { value: total, payment_method: 'cash' } : null;
  await shop.staff.owner.post(`/warranty_refund/approve/${id}`, { payment });
}

/** Now and then part of a delivery comes back two days later: fit to sell, broken, or for a refund. */
export const handleReturns: Job = async (day) => {
  const turn = (day.daysLeft - 3) / DAYS_APART;
  if (!Number.isInteger(turn)) return;
  const order = await sellToAgent(day);
  if (order) day.later(2, (laterDay) => takeBack(laterDay, order, turn));
};
