import type { Client } from '../client';

const [LISTS, PROMOTIONS, ROWS_A_LIST] = [20, 50, 1_000];
const KINDS = ['gift', 'percent', 'order'] as const;

/** Each of the first thousand products gets a row in every list, and a promotion. Gives the lists. */
export async function addPriceRules(server: Client, products: number[]): Promise<number[]> {
  const ids = products.slice(0, ROWS_A_LIST);
  const lists = [];
  for (let nth = 0; nth < LISTS; nth++) {
    const rows = ids.map((product_id) => ({ product_id, min_quantity: nth % 3, price: 9_000 - nth }));
    lists.push((await server.post('/price-lists', { name: `Bảng giá ${nth}`, percent_off: 2, rows })).id);
  }
  for (let nth = 0; nth < PROMOTIONS; nth++)
    await server.post('/promotions', {
      name: `Khuyến mãi ${nth}`,
      kind: KINDS[nth % KINDS.length],
      product_ids: ids.filter((_, index) => index % PROMOTIONS === nth || index % PROMOTIONS === nth + 1),
      per_quantity: 10,
      gift_product_id: ids[nth],
      gift_quantity: 1,
      percent: 1 + (nth % 7),
    });
  return lists;
}
