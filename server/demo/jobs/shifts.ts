import type { Saved } from '../client';
import { switchOn } from '../features';
import type { Job, Shop } from '../shop';
import { sellAtCounter } from './selling';

const DAYS_WITH_SHIFTS = 6;
const OPENING_CASH = 1_000_000;
/** By the days that are left. */
const DIFFERENCES: Record<number, number> = { 1: -5_000, 4: 2_000 };

const tillAtOpening = new WeakMap<Shop, number>();

async function inTill({ staff, counterTillId }: Shop): Promise<number> {
  return (await staff.owner.get<{ balance: number }>(`/funds/${counterTillId}`)).balance;
}

/** The cashier has worked in shifts for the last week. */
export const startShift: Job = async (day) => {
  const { shop, daysLeft } = day;
  if (daysLeft > DAYS_WITH_SHIFTS || shop.clerk !== 'cashier') return;
  if (daysLeft === DAYS_WITH_SHIFTS) await switchOn(shop, 'shifts');
  tillAtOpening.set(shop, await inTill(shop));
  const opening = { store_id: shop.id, fund_id: shop.counterTillId, opening_cash: OPENING_CASH };
  await shop.staff.cashier.post('/shifts', opening);
  for (let left = 3; left > 0; left--) await sellAtCounter(day);
};

/** Today's stays open. */
export const endShift: Job = async ({ shop, daysLeft }) => {
  const atOpening = tillAtOpening.get(shop);
  if (atOpening === undefined || daysLeft === 0) return;
  const { cashier } = shop.staff;
  const { id } = await cashier.get<Saved>(`/shifts/current?store_id=${shop.id}`);
  const categories = await cashier.get<(Saved & { name: string })[]>(
    `/voucher-categories/all?store_id=${shop.id}`,
  );
  const voucher_category_id = categories.find(({ name }) => name === 'Chi phí khác')?.id;
  await cashier.post(`/shifts/cash-out/${id}`, { value: 20_000, reason: 'Mua đá cây', voucher_category_id });
  const counted_cash = OPENING_CASH + (await inTill(shop)) - atOpening + (DIFFERENCES[daysLeft] ?? 0);
  await cashier.post(`/shifts/close/${id}`, { counted_cash });
};
