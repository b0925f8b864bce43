import type { Client } from './client';
import { catalogueOf } from './imports';
import { report } from './report';
import { startSokho } from './servers';
import { medians } from './timing';

const [PRODUCTS, LISTS, PROMOTIONS, LINES, ROWS_A_LIST] = [20_000, 20, 50, 50, 1_000];
const KINDS = ['gift', 'percent', 'order'] as const;

/** Every line of the order has a row and a promotion, and every promotion is earned. Gives the last list. */
async function addRules(server: Client, ids: number[]): Promise<number | undefined> {
  let list;
  for (let nth = 0; nth < LISTS; nth++) {
    const rows = ids.map((product_id) => ({ product_id, min_quantity: nth % 3, price: 9_000 - nth }));
    list = await server.post('/price-lists', { name: `Bảng giá ${nth}`, percent_off: 2, rows });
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
  return list?.id;
}

async function orderIn(hasRules: boolean): Promise<(path: string) => () => Promise<unknown>> {
  const [server, body] = [await startSokho(), new FormData()];
  body.set('file', await catalogueOf(PRODUCTS));
  await server.post('/products/import', body);
  const ids = (await server.get<{ id: number }[]>(`/products?per_page=${ROWS_A_LIST}`)).map(({ id }) => id);
  const price_list_id = hasRules ? await addRules(server, ids) : null;
  const contact = { name: 'Đại lý', phone: '0905550102', address: 'Huế' };
  const agent = await server.post('/agency/upsert', { ...contact, price_list_id });
  const details = ids.slice(0, LINES).map((product_id) => ({ product_id, quantity: 6 }));
  return (path) => () => server.post(path, { agency_id: agent.id, details });
}

export async function pricing(): Promise<void> {
  const [plain, ruled] = [await orderIn(false), await orderIn(true)];
  const measures = {
    'Quoting 50 lines by lists and promotions': '/orders/quote',
    'Saving them': '/orders/upsert',
  };
  for (const [measure, path] of Object.entries(measures)) {
    const ms = await medians({ plain: plain(path), ruled: ruled(path) }, 200);
    report(measure, ms.ruled, { name: 'with none', ms: ms.plain }, 2);
  }
}
