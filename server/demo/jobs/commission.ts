import { addMonths, firstOfMonth } from '../../../domain/dates';
import type { Saved } from '../client';
import { PEOPLE } from '../cast/people';
import type { Job } from '../shop';

const RAISED_AFTER_DAYS = 180;
const TARGET_STEP = 10_000_000;

type Named = Saved & { name: string };

/** One sales person earns on sales, and the other on money. Each month's target is a little above the last's sales. */
export const setSalesTerms: Job = async ({ shop, shops, date, age }) => {
  const isFirst = date === firstOfMonth(date);
  if (shop !== shops[0] || (age !== 0 && age !== RAISED_AFTER_DAYS && !isFirst)) return;
  const { owner } = shop.staff;
  const since = `date[startDate]=${addMonths(firstOfMonth(date), -1)}&date[endDate]=${date}`;
  const people = await owner.get<(Named & { net_sales: number })[]>(
    `/commission?store_id=${shop.id}&${since}`,
  );
  const term = { store_id: shop.id, starts_on: date };
  const rate = (person: keyof typeof PEOPLE, terms: object) =>
    owner.post('/commission-rates', {
      ...term,
      sales_id: people.find(({ name }) => name === PEOPLE[person].name)?.id,
      ...terms,
    });

  if (age === 0) {
    const brands = await owner.get<Named[]>(`/brands/all?store_id=${shop.id}`);
    await rate('sales1', { basis: 'net_sales', percent: 0.8 });
    await rate('sales1', {
      basis: 'net_sales',
      percent: 2,
      brand_id: brands.find(({ name }) => name === 'Đồi Sương')?.id,
    });
    await rate('sales2', { basis: 'collected', percent: 1 });
  }
  if (age === RAISED_AFTER_DAYS) await rate('sales1', { basis: 'net_sales', percent: 1 });
  if (!isFirst || age < 31) return;
  for (const { id, net_sales } of people) {
    const amount = Math.ceil((net_sales * 1.05) / TARGET_STEP) * TARGET_STEP;
    await owner.post('/sales-targets', { ...term, sales_id: id, amount });
  }
};
