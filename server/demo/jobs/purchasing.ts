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

interface Purchase {
  goods: Goods;
  cases: number;
}

export function draftStockIn(
  { shop, age }: Workday,
  supplier: Supplier,
  purchases: readonly Purchase[],
  note?: string,
): Promise<Saved & { code: string; total: number }> {
  return shop.staff[shop.storekeeper].post('/receipt/manual-create', {
    store_id: shop.id,
    receipt_type: 0,
    supplier_id: supplier.id,
    note,
    has_invoice: true,
    items: purchases.map(({ goods, cases }) => ({
      product_id: goods.id,
      quantity: cases,
      unit: CASE,
      price: caseCost(goods, age),
      vat: goods.vat,
    })),
  });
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
  const { id, code, total } = await draftStockIn(day, supplier, purchases);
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
