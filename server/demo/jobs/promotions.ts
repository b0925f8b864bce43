import { addDays } from '../../../domain/dates';
import type { Job, Shop } from '../shop';

const DAYS_APART = 61;
const DAYS_LONG = 21;
/** How long before its first day a promotion is entered. */
const NOTICE = 7;
const CASES_FOR_A_GIFT = 20;

const GIVEN = ['CG-LAGER', 'SM-COLA', 'MAY-500'];
const BRANDS = ['Đồi Sương', 'Sếu Đỏ', 'Vườn Nam'];

function offersOf({ goods }: Shop, round: number): object[] {
  const gift = goods.find(({ code }) => code === GIVEN[round % GIVEN.length]);
  const brand = BRANDS[round % BRANDS.length];
  if (!gift) return [];
  return [
    {
      name: `${gift.brand}: mua ${CASES_FOR_A_GIFT} tặng 1`,
      kind: 'gift',
      product_ids: [gift.id],
      per_quantity: CASES_FOR_A_GIFT * gift.perCase,
      gift_product_id: gift.id,
      gift_quantity: gift.perCase,
    },
    {
      name: `${brand} giảm 3%`,
      kind: 'percent',
      product_ids: goods.filter((own) => own.brand === brand).map(({ id }) => id),
      percent: 3,
    },
    {
      name: 'Ưu đãi đơn lớn',
      kind: 'order',
      min_amount: 25_000_000,
      ...(round % 2 ? { percent: 1 } : { amount: 200_000 }),
    },
  ];
}

/** Every two months, three weeks of one promotion of each kind. Today is within the last, and one more is to come. */
export const runPromotions: Job = async ({ shop, shops, date, daysLeft }) => {
  const daysToRun = daysLeft + NOTICE;
  const round = Math.floor((daysToRun - 1) / DAYS_APART);
  const place = daysToRun - round * DAYS_APART;
  for (const goods of shop.goods) {
    const isGiven = place <= DAYS_LONG && goods.code === GIVEN[round % GIVEN.length];
    goods.casesForGift = isGiven ? CASES_FOR_A_GIFT : undefined;
  }
  if (shop !== shops[0]) return;

  async function announce(offers: object[], inDays: number): Promise<void> {
    const starts_on = addDays(date, inDays);
    const period = { store_id: shop.id, starts_on, ends_on: addDays(starts_on, DAYS_LONG - 1) };
    for (const offer of offers) await shop.staff.owner.post('/promotions', { ...period, ...offer });
  }
  if (place === DAYS_LONG + NOTICE) await announce(offersOf(shop, round), NOTICE);
  if (daysLeft === 0) await announce(offersOf(shop, 1).slice(1, 2), 2 * NOTICE);
};
