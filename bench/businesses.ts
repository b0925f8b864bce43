import { addDays, today } from '../domain/dates';
import { type Client, signIn } from './client';
import { OWNER, type Sokho } from './servers';
import { openShop, receive, type Shop } from './trade';

const PRODUCTS = 200;
const LOTS = 2;
/** One product in this many has each promotion, so that most orders earn a gift and a lower price. */
const PROMOTED = 5;

export function ownerOf({ address }: Sokho, business: string): Promise<Client> {
  return signIn(address, business, OWNER.password);
}

/** Another business on the same server, with its owner signed in. */
export async function openBusiness(server: Sokho, name: string): Promise<Client> {
  const { admin } = server;
  const { phone } = OWNER;
  const contact = { name, phone, address: OWNER.address, email: `${name}@example.com` };
  const company = { business_name: name, supplier_tax_code: '0100109106', is_company: true };
  const store = await admin.post('/stores', { ...contact, ...company });
  await admin.post('/accounts', { ...OWNER, ...contact, user_name: name, store_id: store.id });
  return ownerOf(server, name);
}

/**
 * A shop with every rule in use. All goods track lots, go in crates and have a row on the
 * agents' price list. Agents have a credit limit and days to pay, and get no credit once overdue.
 */
export async function openRuledShop(server: Client): Promise<Shop> {
  const shop = await openShop(server, PRODUCTS);
  const crate = await server.post('/containers', { name: 'Két', deposit: 30_000 });
  for (const id of shop.products)
    await server.put(`/products/${id}`, { tracks_lots: true, container_id: crate.id });
  const rows = shop.products.map((product_id) => ({ product_id, price: 9_500 }));
  const list = await server.post('/price-lists', { name: 'Giá sỉ', percent_off: 2, rows });
  const terms = { price_list_id: list.id, credit_limit: 10 ** 11, payment_days: 30 };
  for (const id of shop.agents) await server.post('/agency/upsert', { id, ...terms });
  const promoted = (nth: number): number[] => shop.products.filter((_, index) => index % PROMOTED === nth);
  const gift = { per_quantity: 2, gift_product_id: shop.products[0], gift_quantity: 1 };
  await server.post('/promotions', { name: 'Mua 2 tặng 1', kind: 'gift', product_ids: promoted(0), ...gift });
  await server.post('/promotions', {
    name: 'Giảm 5%',
    kind: 'percent',
    product_ids: promoted(1),
    percent: 5,
  });
  const [store] = await server.get<{ business_id: number }[]>('/stores');
  await server.put(`/businesses/${store?.business_id}`, { refuses_overdue: true });

  for (let nth = 1; nth <= LOTS; nth++) {
    const lot = { lot: `L${nth}`, expires_on: addDays(today(), 100 * nth), quantity: 50_000 };
    await receive(
      shop,
      shop.products.map((product_id) => ({ product_id, ...lot })),
    );
  }
  return shop;
}
