import type { Job } from '../shop';
import { draftOrder } from './orders';

/** What a web shop's customers have ordered for home delivery, by the days that are left. */
const ORDERS = [
  { customer: 'Anh Khoa, 0900 000 213', street: '27 Lý Tự Trọng' },
  { customer: 'Chị Thảo, 0900 000 148', street: '112/5 Trần Hưng Đạo' },
  { customer: 'Cô Bảy, 0900 000 376', street: '9 Nguyễn Trãi' },
];

export const takeWebOrders: Job = async ({ shop, shops, daysLeft }) => {
  if (daysLeft === ORDERS.length && shop === shops[0])
    await shop.staff.owner.post('/api-keys', {
      name: 'Trang web bán hàng',
      permissions: ['product-list', 'customer-create', 'order-create'],
    });
  const order = ORDERS[daysLeft];
  if (!order) return;
  const basket = shop.goods
    .filter(({ stock }) => stock >= 6)
    .slice(daysLeft * 2, daysLeft * 2 + 2)
    .map(({ id }) => ({ detail: { product_id: id, quantity: 6 }, takes: [] }));
  if (basket.length === 0) return;
  await draftOrder(shop, shop.walkInId, basket, {
    external_id: `WEB-${1_048 - daysLeft}`,
    delivery_address: order.street,
    note: order.customer,
  });
};
