import { addMonths, firstOfMonth } from '../../../domain/dates';
import type { Saved } from '../client';
import { share } from '../prices';
import type { Job } from '../shop';

interface Product extends Saved {
  price: number;
  brand_id: number | null;
}

/** Today each sales person gets the price list, and one brand's rise is set for next month. */
export const setPrices: Job = async ({ shop, shops, date, daysLeft }) => {
  if (daysLeft > 0 || shop !== shops[0]) return;
  const { owner } = shop.staff;
  const store_id = shop.id;
  const products = await owner.get<Product[]>(`/products?store_id=${store_id}&status=1&per_page=1000`);
  const sellers = await owner.get<{ data: Saved[] }>(`/common/get-sales-options?store_id=${store_id}`);
  for (const [index, { id: sales_id }] of sellers.data.entries()) {
    const selected_prods = products.map(({ id, price }) => ({ id, price: share(price, 92 + index, 100) }));
    await owner.post('/assign-products', { store_id, sales_id, selected_prods });
  }

  const brand_id = products.findLast((product) => product.brand_id !== null)?.brand_id;
  const rise = { percent: 4, round_to: 500, date: addMonths(firstOfMonth(date), 1) };
  await owner.post('/price-changes', { store_id, filter: { brand_id }, ...rise });
};
