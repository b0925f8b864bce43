import { report } from './report';
import { medians } from './timing';
import { openCatalogue } from './wide/catalogue';
import { addPriceRules } from './wide/price-rules';

const [PRODUCTS, LINES] = [20_000, 50];

/** With rules, every line of the order has a row and a promotion, and every promotion is earned. */
async function orderIn(hasRules: boolean): Promise<(path: string) => () => Promise<unknown>> {
  const { server, products } = await openCatalogue(PRODUCTS);
  const price_list_id = hasRules ? (await addPriceRules(server, products)).at(-1) : null;
  const contact = { name: 'Đại lý', phone: '0905550102', address: 'Huế' };
  const agent = await server.post('/agency/upsert', { ...contact, price_list_id });
  const details = products.slice(0, LINES).map((product_id) => ({ product_id, quantity: 6 }));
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
