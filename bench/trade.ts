import { randomUUID } from 'node:crypto';
import type { Day } from '../domain/dates';
import type { Client } from './client';

export interface Shop {
  server: Client;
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
const PRODUCT_COST = 7_000;

export const cycle = <Item>(items: readonly Item[], index: number): Item =>
  items[index % items.length] as Item;

export const productName = (nth: number): string => `${cycle(KINDS, nth)} ${cycle(MAKERS, nth)} ${nth}`;

async function addMany(count: number, add: (index: number) => Promise<{ id: number }>): Promise<number[]> {
  const ids = [];
  for (let index = 0; index < count; index++) ids.push((await add(index)).id);
  return ids;
}

export async function openShop(server: Client, productCount: number): Promise<Shop> {
  const contact = { phone: '0900000000', address: 'Huế' };
  return {
    server,
    products: await addMany(productCount, (index) =>
      server.post('/products', {
        name: productName(index),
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

export interface Item {
  product_id: number;
  quantity: number;
}

export interface Approved {
  id: number;
  total: number;
}

export async function receive({ server, supplier }: Shop, goods: Item[], date?: Day): Promise<Approved> {
  const items = goods.map((item) => ({ ...item, price: PRODUCT_COST }));
  const { id } = await server.post('/receipt/manual-create', {
    receipt_type: 0,
    supplier_id: supplier,
    date,
    items,
  });
  return server.post(`/receipt/approve/${id}`);
}

export function linesOfOrder({ products }: Shop, nth: number): Item[] {
  return [0, 1, 2, 3, 4].map((line) => ({
    product_id: cycle(products, nth * 7 + line * 31),
    quantity: 1 + line,
  }));
}

export interface Sale extends Approved {
  agency_id: number;
  details: { id: number }[];
}

/** Saves and approves the shop's nth five-line order. */
export async function sell(
  shop: Shop,
  nth: number,
  { date, headers }: { date?: Day; headers?: () => Record<string, string> } = {},
): Promise<Sale> {
  const order = { agency_id: cycle(shop.agents, nth), date, details: linesOfOrder(shop, nth) };
  const { id } = await shop.server.post('/orders/upsert', order, headers?.());
  return shop.server.post(`/orders/approve/${id}`, {}, headers?.());
}

const PAYMENT = { value: 100_000, payment_method: 'cash' };

/** The nth order with a payment, in two calls as the order screen sends it, or in the counter's one. */
export async function sellPaid(shop: Shop, nth: number, way: 'order' | 'counter'): Promise<Sale> {
  const { server } = shop;
  const order = { agency_id: cycle(shop.agents, nth), details: linesOfOrder(shop, nth) };
  if (way === 'counter')
    return server.post('/counter/sales', { ...order, client_id: randomUUID(), payments: [PAYMENT] });
  const { id } = await server.post('/orders/upsert', order);
  return server.post(`/orders/approve/${id}`, { payment: PAYMENT });
}
