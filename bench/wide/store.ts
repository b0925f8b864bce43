import { addDays, today } from '../../domain/dates';
import { FEATURES } from '../../domain/features';
import { LIMITS } from '../../domain/limits';
import { ROLE } from '../../domain/permissions';
import { chunked } from '../../server/db/rows';
import { MOCK_PASSWORD } from '../../server/viettel/mock';
import { allOf, type Client, csvOf, formOf, idsOf, signIn } from '../client';
import { kept } from '../kept';
import { OWNER, type Sokho, startSokho } from '../servers';
import type { Engine, Storage } from '../storage';
import { cycle, openShop, receive, sell, type Shop } from '../trade';
import { statementOf } from './bank-lines';
import { catalogueOf, importCatalogue } from './catalogue';
import { addPriceRules } from './price-rules';

/** The wide store's numbers. A narrow one has the same trade among a tenth of the products and agents. */
const [PRODUCTS, AGENTS, SUPPLIERS] = [20_000, 5_000, 200];
const [DAYS, ORDERS, INVOICES, ON_TRIPS, STOPS, BANK_LINES] = [20, 600, 200, 200, 20, 2_000];

export const NEIGHBOUR = { ...OWNER, user_name: 'neighbour', email: 'neighbour@example.com' };

export const STORE = {
  business_name: 'Công ty TNHH Thử Nghiệm',
  email: 'shop@example.com',
  phone: '0905550100',
  address: '1 Lê Lợi, Huế',
  supplier_tax_code: '1809990017',
  is_company: 1,
  bank_bin: '970436',
  bank_account_number: '0071000123456',
  bank_account_name: 'CONG TY THU NGHIEM',
};

type Ids = Omit<Shop, 'server'>;

interface Facts extends Ids {
  store_id: number;
  priceLists: number[];
  /** The first has every agent. */
  salesStaff: number[];
  /** A small store of another business. */
  neighbour: Ids & { store_id: number };
}

export interface WideStore extends Facts {
  server: Sokho;
  storage: Storage;
  neighbour: Facts['neighbour'] & Shop;
}

async function setUp(server: Sokho): Promise<number> {
  const { store_id } = await server.get<{ store_id: number }>('/auth/get-user');
  const invoicing = {
    invoice_username: 'wide',
    invoice_password: MOCK_PASSWORD,
    template_code: '1/001',
    invoice_series: `C${today().slice(2, 4)}TAA`,
  };
  await server.admin.put(`/stores/${store_id}`, formOf({ ...STORE, ...invoicing }));
  const { business_id } = await server.get<{ business_id: number }>(`/stores/${store_id}`);
  await server.put(`/businesses/${business_id}`, { features: FEATURES });
  return store_id;
}

async function hireSalesStaff(server: Client): Promise<number[]> {
  const hire = (user_name: string): Promise<{ id: number }> =>
    server.post('/accounts', {
      ...OWNER,
      user_name,
      email: `${user_name}@example.com`,
      role: ROLE.salesStaff,
    });
  return idsOf([await hire('sales1'), await hire('sales2')]);
}

async function importParties(
  server: Client,
  path: string,
  headings: string[],
  rows: (string | number)[][],
  date: string,
): Promise<void> {
  await server.post(`${path}/import`, formOf({ file: csvOf([headings, ...rows]), date }));
}

async function addParties(server: Client, share: number, date: string): Promise<void> {
  const phoneOf = (nth: number): string => `09${String(nth).padStart(8, '0')}`;
  await importParties(
    server,
    '/agents',
    ['Mã khách hàng', 'Tên khách hàng', 'Điện thoại', 'Địa chỉ', 'Nợ đầu kỳ', 'Chính sách giá mặc định'],
    Array.from({ length: AGENTS * share }, (_, nth) => [
      `KH${nth}`,
      `Đại lý ${nth}`,
      phoneOf(nth),
      `${nth} Lê Lợi`,
      nth % 2 ? 0 : 1_000_000 + nth,
      nth % 4 ? '' : `Bảng giá ${nth % 20}`,
    ]),
    date,
  );
  await importParties(
    server,
    '/supplier',
    ['Mã NCC', 'Tên NCC', 'Điện thoại', 'Địa chỉ'],
    Array.from({ length: SUPPLIERS * share }, (_, nth) => [
      `NCC${nth}`,
      `Nhà máy ${nth}`,
      phoneOf(nth),
      'Huế',
    ]),
    date,
  );
}

async function trade(shop: Shop, codes: string[]): Promise<void> {
  const { server } = shop;
  const orders = [];
  for (let nth = 0; nth < ORDERS; nth++) {
    const date = addDays(today(), 1 - DAYS + Math.floor((nth * DAYS) / ORDERS));
    orders.push((await sell(shop, nth * 7, { date })).id);
  }
  for (const order_ids of chunked(orders.slice(-INVOICES), 50))
    await server.post('/viettel-invoices/create-many', { order_ids, confirm_zero_vat: true });
  for (const [nth, order_ids] of chunked(orders.slice(-ON_TRIPS), STOPS).entries()) {
    const { id } = await server.post('/trips', { driver: `Tài xế ${nth}`, order_ids });
    const stops = order_ids.map((order_id) => ({ order_id, collected: 10_000 }));
    if (nth % 2) await server.post(`/trips/close/${id}`, { stops });
  }
  await (
    await statementOf(server, codes, BANK_LINES)
  )();
}

async function addNeighbour({ admin, address }: Sokho): Promise<Facts['neighbour']> {
  const { id: store_id } = await admin.post(
    '/stores',
    formOf({ ...STORE, name: 'Hàng xóm', supplier_tax_code: '0100109106' }),
  );
  await admin.post('/accounts', { ...NEIGHBOUR, store_id });
  const shop = await openShop(await signIn(address, NEIGHBOUR.user_name, NEIGHBOUR.password), 200);
  await receive(
    shop,
    shop.products.map((product_id) => ({ product_id, quantity: 1_000_000 })),
  );
  return { store_id, products: shop.products, agents: shop.agents, supplier: shop.supplier };
}

async function build(storage: Storage, share: number): Promise<Facts> {
  const server = await startSokho(storage);
  const date = addDays(today(), -DAYS);
  const store_id = await setUp(server);
  const salesStaff = await hireSalesStaff(server);
  const products = await importCatalogue(server, await catalogueOf(PRODUCTS * share, { hasLots: true }), {
    date,
    vat: 10,
  });
  const priceLists = await addPriceRules(server, products);
  await addParties(server, share, date);
  const agents = await allOf<{ id: number; payment_code: string }>(server, '/agency');
  const ids = {
    products,
    agents: idsOf(agents).slice(-AGENTS * share),
    supplier: cycle(idsOf(await allOf(server, '/supplier')), SUPPLIERS * share - 1),
  };
  for (const some of chunked(ids.agents, LIMITS.lines))
    await server.post('/agents/hand-over', { ids: some, sales_id: salesStaff[0] });
  await trade(
    { ...ids, server },
    agents.slice(-AGENTS * share).map(({ payment_code }) => payment_code),
  );
  return { ...ids, store_id, priceLists, salesStaff, neighbour: await addNeighbour(server) };
}

/** A fresh copy, with its server running and both owners signed in. */
export async function openWide(engine: Engine, width: 'wide' | 'narrow' = 'wide'): Promise<WideStore> {
  const store = await kept(width, engine, (storage) => build(storage, width === 'wide' ? 1 : 0.1));
  const server = await startSokho(store.storage);
  const neighbour = await signIn(server.address, NEIGHBOUR.user_name, NEIGHBOUR.password);
  return { ...store, server, neighbour: { ...store.neighbour, server: neighbour } };
}
