import { addDays, type Day, today } from '../domain/dates';
import type { Server } from './servers';

export interface Shop {
  server: Server;
  products: number[];
  agents: number[];
  supplier: number;
}

const KINDS = [
  'Bia',
  'Nước ngọt',
  'Nước suối',
  'Sữa tươi',
  'Trà xanh',
  'Cà phê',
  'Bánh quy',
  'Kẹo dừa',
  'Nước mắm',
  'Dầu ăn',
  'Gạo thơm',
];
const MAKERS = ['Đồng Xanh', 'Sao Mai', 'Hương Việt', 'Cửu Giang', 'An Phú', 'Thiên Ân', 'Bình Minh'];
const AGENTS = 50;
export const ORDERS_A_DAY = 20;

const cycle = <Item>(items: readonly Item[], index: number): Item => items[index % items.length] as Item;

async function addMany(count: number, add: (index: number) => Promise<{ id: number }>): Promise<number[]> {
  const ids = [];
  for (let index = 0; index < count; index++) ids.push((await add(index)).id);
  return ids;
}

export async function openShop(server: Server, productCount: number): Promise<Shop> {
  const contact = { phone: '0900000000', address: 'Huế' };
  return {
    server,
    products: await addMany(productCount, (index) =>
      server.post('/products', {
        name: `${cycle(KINDS, index)} ${cycle(MAKERS, index)} ${index}`,
        barcode: `893${index}`,
        unit: 'Lon',
        price: 10_000 + index,
        vat: 10,
      }),
    ),
    agents: await addMany(AGENTS, (index) =>
      server.post('/agency/upsert', { name: `Đại lý ${index}`, ...contact }),
    ),
    supplier: (await server.post('/supplier', { name: 'Nhà máy', ...contact })).id,
  };
}

export async function restock(
  { server, products, supplier }: Shop,
  quantity: number,
  date?: Day,
): Promise<void> {
  const items = products.map((product_id) => ({ product_id, quantity, price: 7_000 }));
  const { id } = await server.post('/receipt/manual-create', {
    receipt_type: 0,
    supplier_id: supplier,
    date,
    items,
  });
  await server.post(`/receipt/approve/${id}`);
}

/** Saves and approves the shop's nth five-line order. */
export async function sell(
  { server, products, agents }: Shop,
  nth: number,
  { date, headers }: { date?: Day; headers?: () => Record<string, string> } = {},
): Promise<number> {
  const details = [0, 1, 2, 3, 4].map((line) => ({
    product_id: cycle(products, nth * 7 + line * 31),
    quantity: 1 + line,
  }));
  const { id } = await server.post(
    '/orders/upsert',
    { agency_id: cycle(agents, nth), date, details },
    headers?.(),
  );
  return (await server.post<{ total: number }>(`/orders/approve/${id}`, {}, headers?.())).total;
}

/** The same trade each day up to today: orders, and payment for those of ten days before. */
export async function tradeFor(shop: Shop, days: number): Promise<void> {
  const totals: number[] = [];
  for (let day = 0; day < days; day++) {
    const date = addDays(today(), day + 1 - days);
    if (day % 7 === 0) await restock(shop, 100, date);
    for (let order = 0; order < ORDERS_A_DAY; order++) {
      const nth = totals.length;
      totals.push(await sell(shop, nth, { date }));
      const due = nth - 10 * ORDERS_A_DAY;
      if (due < 0) continue;
      await shop.server.post('/abilities', {
        type: 'receipt_voucher',
        name: 'Thu nợ',
        agency_id: cycle(shop.agents, due),
        value: totals[due],
        payment_method: 'cash',
        date,
      });
    }
  }
}
