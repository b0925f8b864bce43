import { CASE } from '../cast/catalogue';
import { fullCases } from '../opening/catalogue';
import type { Goods, Job, Shop } from '../shop';

const DAYS_APART = 18;
const CASES_SENT = 5;

function fullness(shop: Shop, goods: Goods): number {
  return goods.stock / goods.perCase / fullCases(shop, goods);
}

/** Each store in turn sends the other a few cases of what that one is shortest of. Today's is still a draft. */
export const transferGoods: Job = async ({ shop, shops, daysLeft }) => {
  const receiver = shops.find((other) => other !== shop);
  if (!receiver || (daysLeft + (shops.indexOf(shop) * DAYS_APART) / 2) % DAYS_APART !== 0) return;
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
  await shop.staff.owner.post(`/transfers/approve/${id}`);
  for (const { here, there } of loads) {
    here.stock -= CASES_SENT * here.perCase;
    there.stock += CASES_SENT * there.perCase;
  }
};
