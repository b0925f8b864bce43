import { addDays, today } from '../../domain/dates';
import { ROLE } from '../../domain/permissions';
import { addAccount, addStore, nextSerial } from './accounts';
import { type Api, formOf, ok } from './api';

interface Saved {
  id: number;
}

/** A product, its quantity, its price, and anything else that the line sends. */
export type Line = [product: Saved, quantity: number, price?: number, fields?: object];
export type Shop = Awaited<ReturnType<typeof openShop>>;

export function daysAgo(days: number): string {
  return addDays(today(), -days);
}

export function orderBody(agent: Saved, lines: Line[], fields: object = {}) {
  const details = lines.map(([{ id }, quantity, unit_price, more]) => ({
    product_id: id,
    quantity,
    unit_price,
    ...more,
  }));
  return { agency_id: agent.id, details, ...fields };
}

export function receiptBody(supplier: Saved | null, lines: Line[], fields: object = {}) {
  const items = lines.map(([{ id }, quantity, price, more]) => ({
    product_id: id,
    quantity,
    price,
    ...more,
  }));
  return { receipt_type: 0, supplier_id: supplier?.id, items, ...fields };
}

export function voucherBody(type: 'receipt' | 'payment', value: number, fields: object = {}) {
  return { type: `${type}_voucher`, name: 'Chị Lan', value, payment_method: 'cash', ...fields };
}

/** The everyday steps, done by whoever `api` is signed in as. Each must succeed, and gives the record. */
export function stepsOf(api: Api) {
  const contact = { phone: '0905550102', address: '3 Lê Lợi, Huế' };
  const post = (path: string, body?: object) => ok(api.post(path, body));
  const get = (path: string, query?: object) => ok(api.get(path, query));
  const cancel = (path: string) => (document: Saved, fields?: object) =>
    post(`${path}/cancel/${document.id}`, { reason: 'Nhập nhầm', ...fields });

  const steps = {
    addProduct: (fields?: object) =>
      post('/products', { name: `Hàng ${nextSerial()}`, unit: 'Lon', price: 10_000, ...fields }),
    addAgent: (fields?: object) =>
      post('/agency/upsert', { name: `Đại lý ${nextSerial()}`, ...contact, ...fields }),
    addSupplier: (fields?: object) =>
      post('/supplier', { name: `Nhà máy ${nextSerial()}`, ...contact, ...fields }),

    draftReceipt: (...body: Parameters<typeof receiptBody>) =>
      post('/receipt/manual-create', receiptBody(...body)),
    draftOrder: (...body: Parameters<typeof orderBody>) => post('/orders/upsert', orderBody(...body)),
    approveReceipt: ({ id }: Saved, fields?: object) => post(`/receipt/approve/${id}`, fields),
    approveOrder: ({ id }: Saved, fields?: object) => post(`/orders/approve/${id}`, fields),
    buy: async (...body: Parameters<typeof receiptBody>) =>
      steps.approveReceipt(await steps.draftReceipt(...body)),
    sell: async (...body: Parameters<typeof orderBody>) =>
      steps.approveOrder(await steps.draftOrder(...body)),
    collect: ({ id }: Saved, value: number, fields?: object) =>
      post('/abilities', voucherBody('receipt', value, { agency_id: id, ...fields })),
    refund: ({ id }: Saved, value: number, fields?: object) =>
      post('/abilities', voucherBody('payment', value, { agency_id: id, ...fields })),
    paySupplier: ({ id }: Saved, value: number, fields?: object) =>
      post('/abilities', voucherBody('payment', value, { supplier_id: id, ...fields })),
    cancelOrder: cancel('/orders'),
    cancelReceipt: cancel('/receipt'),
    cancelVoucher: cancel('/abilities'),

    order: ({ id }: Saved) => get(`/order/${id}`),
    async stockOf({ id }: Saved) {
      const { stock_quantity, stock_value } = await get(`/products/${id}`);
      return { quantity: stock_quantity, value: stock_value };
    },
    debtOf: async ({ id }: Saved) => (await get(`/agency/${id}`)).debt,
    owedTo: async ({ id }: Saved) => (await get(`/supplier/${id}`)).debt,
    paidOn: (...orders: Saved[]) => Promise.all(orders.map(async (order) => (await steps.order(order)).paid)),
    cash: (query?: object) => get('/abilities/ability-report', query),
    sales: async (query?: object) => (await get('/sales-report', query)).total_report,
    verify: () => get('/books/verify'),
  };
  return steps;
}

/** A new store with its owner signed in. Stores share nothing, so each test may have its own. */
export async function openShop(admin: Api, storeFields: object = {}) {
  const { id: store_id } = await addStore(admin, storeFields);
  const owner = await addAccount(admin, { store_id, role: ROLE.owner });
  const api: Api = owner.api;
  const steps = stepsOf(api);
  const [[walkIn], [supplier]] = await Promise.all([ok(api.get('/agency')), ok(api.get('/supplier'))]);

  return {
    ...steps,
    store_id,
    owner,
    api,
    /** The store's built-in agent and supplier. */
    walkIn,
    supplier,
    /** A new product with stock, bought from the built-in supplier 200 days ago. */
    async stocked(quantity: number, cost: number, fields?: object) {
      const product = await steps.addProduct(fields);
      await steps.buy(supplier, [[product, quantity, cost]], { date: daysAgo(200) });
      return product;
    },
    changeStore: (fields: object) => ok(admin.put(`/stores/${store_id}`, formOf(fields))),
    /** An account of this store, with a role's id or a new role of these permissions. */
    async hire(role: number | string[], fields: object = {}) {
      if (Array.isArray(role))
        role = (await ok(admin.post('/roles', { name: `Vai trò ${nextSerial()}`, permissions: role }))).id;
      return addAccount(admin, { store_id, role: role as number, ...fields });
    },
  };
}
