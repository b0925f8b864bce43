import { CASE } from '../cast/catalogue';
import { share } from '../prices';
import type { Shop } from '../shop';

const BULK_CASES = 30;

/** Wholesalers pay less for a case, and less again for a load. Restaurants and hotels get a little off everything. */
export async function addPriceLists([depot, ...branches]: readonly Shop[]): Promise<void> {
  if (!depot) return;
  const { owner } = depot.staff;
  const rows = depot.goods.flatMap(({ id: product_id, casePrice, perCase, popularity }) => [
    { product_id, unit: CASE, price: share(casePrice, 98, 500) },
    ...(popularity > 2
      ? [{ product_id, unit: CASE, min_quantity: BULK_CASES * perCase, price: share(casePrice, 97, 500) }]
      : []),
  ]);
  const tiers = [
    { buyers: /^Đại lý/, terms: { name: 'Đại lý cấp 1', rows } },
    {
      buyers: /^(Nhà hàng|Khách sạn|Tiệc cưới|Quán)/,
      terms: { name: 'Nhà hàng, khách sạn', percent_off: 1 },
    },
  ];
  const agents = [depot, ...branches].flatMap((shop) => shop.agents);
  for (const { buyers, terms } of tiers) {
    const { id: price_list_id } = await owner.post('/price-lists', { store_id: depot.id, ...terms });
    for (const { id } of agents.filter(({ name }) => buyers.test(name)))
      await owner.post('/agency/upsert', { id, price_list_id });
  }
}
