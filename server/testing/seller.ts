import { today } from '../../domain/dates';
import { followInvoices } from '../areas/tax/invoices';
import type { MockViettel } from '../viettel/mock';
import { type Api, ok } from './api';
import type { TestApp } from './app';
import { passMinutes } from './clock';
import { test as base } from './index';
import { invoicingFields } from './invoicing';
import type { Shop } from './shop';

export const INVOICES = '/viettel-invoices';

interface Saved {
  id: number;
}

export function agreed(fields: object = {}) {
  return { reason: 'Ghi sai địa chỉ', agreement: 'Biên bản số 7', agreement_date: today(), ...fields };
}

/** The seller's agent at a new address. */
export const MOVED = {
  name: 'Công ty Ví Dụ',
  tax_code: '0300000025',
  address: '8 Lê Lợi',
  email: 'mua@example.com',
};

async function openSeller(app: TestApp, shop: Shop, viettel: MockViettel) {
  const fields = invoicingFields();
  await shop.changeStore(fields);
  const api: Api = shop.api.with({ 'accept-language': 'en' });
  const agent = await shop.addAgent({ name: 'Công ty Ví Dụ', tax: '0300000025', email: 'mua@example.com' });
  const beer = await shop.stocked(1_000, 8_000, { name: 'Bia lon', vat: 10 });
  const act = (verb: string, { id }: Saved, body?: object) => api.post(`${INVOICES}/${verb}/${id}`, body);
  const sell = () => shop.sell(agent, [[beer, 10, 10_000]]);

  return {
    api,
    agent,
    beer,
    act,
    /** The store's account at the provider. */
    account: viettel.account(fields.invoice_username),
    /** An approved order of 110,000. */
    sell,
    attention: async () => (await ok(api.get('/dashboard/attention'))).invoices,
    read: ({ id }: Saved) => ok(api.get(`${INVOICES}/${id}`)),
    async invoiced() {
      const order = await sell();
      return { order, invoice: await ok(act('create', order)) };
    },
    /** Moves the clock on, and runs the background job once. */
    async runJobAfter(minutes: number) {
      passMinutes(minutes);
      await followInvoices(app.services);
    },
  };
}

export type Seller = Awaited<ReturnType<typeof openSeller>>;

/** `seller` is the test's `shop` with e-invoicing on. */
export const test = base.extend<{ seller: Seller }>({
  seller: async ({ app, shop, viettel }, provide) => {
    await provide(await openSeller(app, shop, viettel));
  },
});

/** A hook for the mock that holds its callers until `release`. */
export function openGate() {
  let arrive: () => void;
  let release: () => void;
  const reached = new Promise<void>((resolve) => (arrive = resolve));
  const released = new Promise<void>((resolve) => (release = resolve));
  function hold() {
    arrive();
    return released;
  }
  return { hold, reached, release };
}

/** Look-ups fail from the next send on. */
export function loseLookUps(account: Seller['account']): void {
  account.beforeCall = async (name) => {
    if (name !== 'create') return;
    Object.assign(account, { down: ['lookUp'], beforeCall: undefined });
  };
}
