import { CASE } from '../cast/catalogue';
import { fullCases } from '../opening/catalogue';
import type { Goods, Job, Shop } from '../shop';

const DAYS_APART = 18;
const CASES_SENT = 5;
const BROKEN = 2;

interface Sent {
  items: { id: number; base_unit: string; base_quantity_sent: number }[];
}

function fullness(shop: Shop, goods: Goods): number {
  return goods.stock / goods.perCase / fullCases(shop, goods);
}

/** The stores send each other a few cases of what that one is shortest of. They arrive the next day. Today's is a draft. */
export const transferGoods: Job = async ({ shop, shops, daysLeft, later }) => {
  const receiver = shops.find((other) => other !== shop);
  if (!receiver || (daysLeft + shops.indexOf(shop) * (DAYS_APART - 1)) % DAYS_APART !== 0) return;
  const loads = receiver.goods
    .toSorted((a, b) => fullness(receiver, a) - fullness(receiver, b))
    .flatMap((there) => {
      const here = shop.goods.find(({ code }) => code === there.code);
      return here && here.stock >= 3 * CASES_SENT * here.perCase ? [{ here, there }] : [];
    })
    .slice(0, 3);
  if (loads.length === 0) return;

  const { id } = await shop.staff.owner.post('/transfers', {
    store_id: shop.id,
    to_store_id: receiver.id,
    note: 'Bù hàng sắp hết',
    items: loads.map(({ here }) => ({ product_id: here.id, quantity: CASES_SENT, unit: CASE })),
  });
  if (daysLeft === 0) return;
  const { items } = await shop.staff.owner.post<Sent>(`/transfers/approve/${id}`, { receive_later: true });
  for (const { here } of loads) here.stock -= CASES_SENT * here.perCase;
  // The last load is still on the road today.
  if (daysLeft < DAYS_APART) return;
  later(1, async () => {
    const broken = daysLeft % (3 * DAYS_APART) === 0 ? BROKEN : 0;
    const short = items
      .slice(0, 1)
      .map((line) => ({ id: line.id, unit: line.base_unit, quantity: line.base_quantity_sent - broken }));
    await shop.staff.owner.post(`/transfers/receive/${id}`, {
      items: short,
      note: broken ? 'Vỡ khi vận chuyển' : null,
    });
    for (const [index, { there }] of loads.entries())
      there.stock += CASES_SENT * there.perCase - (index === 0 ? broken : 0);
  });
};
