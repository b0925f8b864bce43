import { addDays } from '../../../domain/dates';
import { CASE } from '../cast/catalogue';
import type { Saved } from '../client';
import { fullCases } from '../opening/catalogue';
import { caseCost } from '../prices';
import { demandOn } from '../seasons';
import type { Goods, Job, Shop, Supplier, Workday } from '../shop';
import { chargeFreight, enterBill } from './bills';
import { pay } from './vouchers';

const OVERDUE_DAYS = 24;
const ORDERED_DAYS = 45;

export interface Purchase {
  goods: Goods;
  cases: number;
}

function goodsFrom({ shop, age }: Workday, supplier: Supplier, purchases: readonly Purchase[]): object {
  return {
    store_id: shop.id,
    supplier_id: supplier.id,
    items: purchases.map(({ goods, cases }) => ({
      product_id: goods.id,
      quantity: cases,
      unit: CASE,
      price: caseCost(goods, age),
      vat: goods.vat,
    })),
  };
}

export async function orderGoods(
  day: Workday,
  supplier: Supplier,
  purchases: readonly Purchase[],
): Promise<Saved> {
  const keeper = day.shop.staff[day.shop.storekeeper];
  const { id } = await keeper.post('/purchase-orders', goodsFrom(day, supplier, purchases));
  return keeper.post(`/purchase-orders/approve/${id}`);
}

export function draftStockIn(
  day: Workday,
  supplier: Supplier,
  purchases: readonly Purchase[],
  fields: { purchase_order_id?: number } = {},
): Promise<Saved & { code: string; total: number }> {
  const body = { ...goodsFrom(day, supplier, purchases), ...fields, receipt_type: 0, has_invoice: true };
  return day.shop.staff[day.shop.storekeeper].post('/receipt/manual-create', body);
}

/** The last weeks' deliveries were ordered. One supplier falls short, and is waited for until its next delivery. */
async function orderFor(day: Workday, supplier: Supplier, purchases: Purchase[]): Promise<Saved | undefined> {
  const { shop, daysLeft } = day;
  if (daysLeft > ORDERED_DAYS) return undefined;
  if (supplier !== shop.suppliers[1]) return orderGoods(day, supplier, purchases);
  const more = purchases.map(({ goods, cases }, index) => ({
    goods,
    cases: index === 0 ? cases + 5 : cases,
  }));
  const order = await orderGoods(day, supplier, more);
  day.later(shop.deliveryCycle, () =>
    shop.staff[shop.storekeeper].post(`/purchase-orders/close/${order.id}`),
  );
  return order;
}

/** What would fill the shelves for the weeks ahead, in fives. */
export function shortfall({ shop, date }: Workday, supplier: Supplier): Purchase[] {
  return shop.goods
    .filter((goods) => supplier.brands.includes(goods.brand))
    .map((goods) => {
      const wanted = fullCases(shop, goods) * demandOn(addDays(date, 10)) - goods.stock / goods.perCase;
      return { goods, cases: Math.round(wanted / 5) * 5 };
    })
    .filter(({ cases }) => cases > 0);
}

async function takeDelivery(day: Workday, supplier: Supplier): Promise<void> {
  const { shop, random } = day;
  const purchases = shortfall(day, supplier);
  if (purchases.length === 0) return;
  const order = await orderFor(day, supplier, purchases);
  const { id, code, total } = await draftStockIn(day, supplier, purchases, { purchase_order_id: order?.id });
  await shop.staff[shop.storekeeper].post(`/receipt/approve/${id}`);
  enterBill(day, { id });
  if (supplier === shop.suppliers[1] && day.daysLeft < 90) chargeFreight(day, { id, total });
  for (const { goods, cases } of purchases) goods.stock += cases * goods.perCase;

  day.later(supplier.terms + random.between(-3, 4), () =>
    pay(shop, {
      supplier_id: supplier.id,
      name: supplier.name,
      value: total,
      payment_method: 'banking',
      note: `Thanh toán phiếu nhập ${code}`,
    }),
  );
}

/** The supplier who has missed the last deliveries, so that some shelves are low today. */
export function overdueSupplier({ suppliers }: Shop): Supplier | undefined {
  return suppliers[0];
}

/** Every supplier delivers on the first day, and then on its own day of the cycle. */
export const buyGoods: Job = async (day) => {
  const { shop, age, daysLeft } = day;
  for (const [index, supplier] of shop.suppliers.entries()) {
    if (supplier === overdueSupplier(shop) && daysLeft < OVERDUE_DAYS) continue;
    if (age === 0 || (age + 3 * index) % shop.deliveryCycle === 0) await takeDelivery(day, supplier);
  }
};
