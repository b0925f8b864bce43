import { addDays } from '../../../domain/dates';
import { CASE } from '../cast/catalogue';
import type { Saved } from '../client';
import { switchOn } from '../features';
import type { Job, Workday } from '../shop';
import { approveOrder, type Order } from './orders';

const FIRST_DAYS_LEFT = 56;
const PER_CASE = 48;
const DAIRY = [
  {
    code: 'SUA-CHUA',
    name: 'Sữa chua uống Đồng Xanh 180ml',
    casePrice: 264_000,
    life: 38,
    bought: 9,
    sold: 5,
  },
  { code: 'SUA-TUOI', name: 'Sữa tươi Đồng Xanh 180ml', casePrice: 336_000, life: 120, bought: 12, sold: 10 },
];
type Dairy = (typeof DAIRY)[number] & Saved;

/** A delivery and a sale, both paid at once. The yoghurt sells more slowly than it comes, so some of it expires. */
async function tradeForAWeek({ shop, date, daysLeft, later }: Workday, goods: Dairy[]): Promise<void> {
  const { owner } = shop.staff;
  const paid = (value: number) => ({ payment: { value, payment_method: 'cash' } });
  const receipt = await owner.post<Order>('/receipt/manual-create', {
    store_id: shop.id,
    receipt_type: 0,
    supplier_id: shop.suppliers.at(-1)?.id,
    items: goods.map(({ id, casePrice, life, bought }) => ({
      product_id: id,
      unit: CASE,
      quantity: bought,
      price: casePrice * 0.875,
      vat: 8,
      lot: `DX${date.slice(2).replaceAll('-', '')}`,
      expires_on: addDays(date, life - 20),
    })),
  });
  await owner.post(`/receipt/approve/${receipt.id}`, paid(receipt.total));
  const order = await owner.post<Order>('/orders/upsert', {
    store_id: shop.id,
    agency_id: shop.agents[daysLeft % shop.agents.length]?.id,
    details: goods.map(({ id, sold }) => ({ product_id: id, unit: CASE, quantity: sold })),
  });
  await approveOrder(shop, order, paid(order.total));
  later(7, (day) => tradeForAWeek(day, goods));
}

/** Eight weeks ago the main store took on dairy goods, which it keeps by lot. */
export const keepLots: Job = async (day) => {
  const { shop, shops, daysLeft } = day;
  if (shop !== shops[0] || daysLeft !== FIRST_DAYS_LEFT) return;
  await switchOn(shop, 'lots');
  const goods: Dairy[] = [];
  for (const plan of DAIRY) {
    const { code, name, casePrice } = plan;
    const { id } = await shop.staff.owner.post('/products', {
      store_id: shop.id,
      code,
      name,
      unit: 'Hộp',
      vat: 8,
      price: casePrice / PER_CASE + 500,
      alt_units: [{ name: CASE, factor: PER_CASE, price: casePrice }],
      sale_unit: CASE,
      purchase_unit: CASE,
      tracks_lots: 1,
    });
    goods.push({ ...plan, id });
  }
  await tradeForAWeek(day, goods);
};
