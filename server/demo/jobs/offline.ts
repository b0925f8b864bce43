import { randomUUID } from 'node:crypto';
import type { Job } from '../shop';

const PRICE = 12_000;

/** The network was down this morning, while the counter sold a snack whose stock-in is still to be entered. */
export const sellOffline: Job = async ({ shop }) => {
  if (shop.clerk !== 'cashier') return;
  const { id: store_id, staff, counterTillId } = shop;
  const snack = { code: 'KHO-GA', name: 'Khô gà lá chanh 50g', unit: 'Gói', price: PRICE, cost_price: 8_500 };
  const { id: product_id } = await staff.owner.post('/products', { store_id, ...snack, vat: 0 });
  const sell = (quantity: number, unit: string, unit_price: number) =>
    staff.cashier.post('/counter/sales', {
      store_id,
      client_id: randomUUID(),
      offline: true,
      details: [{ product_id, quantity, unit, unit_price }],
      payments: [{ value: quantity * unit_price, fund_id: counterTillId }],
    });
  await sell(2, snack.unit, PRICE);
  // An old price, which is listed, and a unit that the product lacks, which is held.
  await sell(3, snack.unit, 10_000);
  await sell(1, 'Bịch', PRICE);
};
