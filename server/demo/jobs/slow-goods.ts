import type { Shop } from '../shop';
import type { Order } from './orders';

const SLOW_GOODS = [
  {
    daysLeft: 230,
    code: 'HOP-TET',
    name: 'Hộp quà Tết Sum Vầy (vỏ)',
    unit: 'Hộp',
    quantity: 120,
    cost: 28_000,
  },
  {
    daysLeft: 170,
    code: 'THUNG-DA',
    name: 'Thùng giữ lạnh 25 lít',
    unit: 'Cái',
    quantity: 14,
    cost: 310_000,
  },
  { daysLeft: 100, code: 'DU-QUAN', name: 'Dù che quán 2,5 m', unit: 'Cái', quantity: 6, cost: 420_000 },
];

/** Now and then the main store tries something that nobody buys, which ends as dead stock. */
export async function buySlowGoods(shop: Shop, daysLeft: number): Promise<void> {
  const plan = SLOW_GOODS.find((goods) => goods.daysLeft === daysLeft);
  if (!plan) return;
  const { code, name, unit, quantity, cost } = plan;
  const { owner } = shop.staff;
  const { id } = await owner.post('/products', {
    store_id: shop.id,
    code,
    name,
    unit,
    vat: 10,
    price: cost * 1.25,
  });
  const receipt = await owner.post<Order>('/receipt/manual-create', {
    store_id: shop.id,
    receipt_type: 0,
    supplier_id: shop.suppliers.at(-1)?.id,
    items: [{ product_id: id, quantity, price: cost }],
  });
  await owner.post(`/receipt/approve/${receipt.id}`, {
    payment: { value: receipt.total, payment_method: 'cash' },
  });
}
