import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished } from 'vitest';
import { ok, type Reply } from './api';
import { orderBody, receiptBody, type Shop, voucherBody } from './shop';

const TILLS = 4;
const [OPENING_STOCK, COST, PRICE] = [100_000, 8_000, 10_000];
const RETRY_AFTER_MS = 25;
const NO_ANSWER: Reply = { status: 0, body: {}, headers: {} };

/**
 * Tills that sell, cancel, buy and collect without a pause while a test breaks things around them. Like the
 * browser, each sends a write again under the same key until it has a definite answer.
 */
export async function startTrade(shop: Shop) {
  const products = [await shop.stocked(OPENING_STOCK, COST), await shop.stocked(OPENING_STOCK, COST)];
  const [agent, supplier] = [await shop.addAgent(), await shop.addSupplier()];
  const lines = (quantity: number, price: number) => products.map((product) => [product, quantity, price]);

  /** The books as the confirmed writes alone make them. */
  const confirmed = { orders: {}, stock: OPENING_STOCK, debt: 0, owed: 0, cash: 0 };
  const setbacks = new Set<number>();
  const events = new EventEmitter();
  let state: 'open' | 'closing' | 'abandoned' = 'open';
  onTestFinished(() => void (state = 'abandoned'));

  async function insist(send: () => Promise<Reply>) {
    for (let tries = 1; state !== 'abandoned'; tries += 1) {
      const reply = await send().catch(() => NO_ANSWER);
      if (reply.status !== 0 && reply.status < 500) return { data: await ok(reply), tries };
      setbacks.add(reply.status);
      events.emit('setback');
      await sleep(RETRY_AFTER_MS);
    }
    throw new Error('The test has ended');
  }

  function openTill() {
    let previous;
    return async function post(path: string, body: object) {
      const api = shop.api.with({ 'idempotency-key': randomUUID() });
      const send = () => api.post(path, body);
      const { data, tries } = await insist(send);
      // As if the fault had also swallowed the answer before it.
      if (tries > 1 && previous) expect((await insist(previous.send)).data).toEqual(previous.data);
      previous = { send, data };
      events.emit('confirmed');
      return data;
    };
  }

  async function sell(post) {
    const { id } = await post('/orders/upsert', orderBody(agent, lines(2, PRICE)));
    const payment = { value: PRICE, payment_method: 'cash' };
    const order = await post(`/orders/approve/${id}`, { payment });
    confirmed.orders[order.order_code] = 'approved';
    confirmed.stock -= 2;
    confirmed.debt += order.total - payment.value;
    confirmed.cash += payment.value;
    return order;
  }

  async function sellAndCancel(post) {
    const order = await sell(post);
    await post(`/orders/cancel/${order.id}`, { reason: 'Khách đổi ý' });
    confirmed.orders[order.order_code] = 'cancelled';
    confirmed.stock += 2;
    confirmed.debt -= order.total;
  }

  async function buy(post) {
    const { id } = await post('/receipt/manual-create', receiptBody(supplier, lines(3, COST)));
    await post(`/receipt/approve/${id}`, {});
    confirmed.stock += 3;
    confirmed.owed += 3 * COST * products.length;
  }

  async function collect(post) {
    await post('/abilities', voucherBody('receipt', 700, { agency_id: agent.id }));
    confirmed.debt -= 700;
    confirmed.cash += 700;
  }

  const jobs = [sell, buy, sellAndCancel, collect];
  const tills = Promise.all(
    Array.from({ length: TILLS }, async (_, first) => {
      const post = openTill();
      for (let turn = first; state === 'open'; turn += 1) await jobs[turn % jobs.length](post);
    }),
  );
  // Whoever waits for the tills hears of a failure.
  tills.catch(() => undefined);
  const next = (event: string) => Promise.race([once(events, event), tills]);

  async function statusOfOrders(page = 1) {
    const orders = await ok(shop.api.get('/orders', { page, per_page: 1_000 }));
    if (orders.length === 0) return {};
    const statuses = Object.fromEntries(orders.map((order) => [order.order_code, order.status]));
    return { ...statuses, ...(await statusOfOrders(page + 1)) };
  }

  return {
    /** The statuses after which a till tried again, with 0 for no answer. */
    setbacks: () => [...setbacks],
    untilSetback: () => next('setback'),
    async untilConfirmed(writes: number) {
      for (let count = 0; count < writes; count += 1) await next('confirmed');
    },
    /** Lets each till finish. The books must then verify, and hold each confirmed write once and nothing else. */
    async closeAndCheck() {
      state = 'closing';
      await tills;
      const { stock, ...rest } = confirmed;
      expect({
        orders: await statusOfOrders(),
        stock: await Promise.all(products.map(shop.stockOf)),
        debt: await shop.debtOf(agent),
        owed: await shop.owedTo(supplier),
        cash: (await shop.cash()).ending_balance,
      }).toEqual({ ...rest, stock: products.map(() => ({ quantity: stock, value: stock * COST })) });
      expect(await shop.verify()).toEqual({ ok: true, problems: [] });
    },
  };
}
