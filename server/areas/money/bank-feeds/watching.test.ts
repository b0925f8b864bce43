import { onTestFinished } from 'vitest';
import { today } from '../../../../domain/dates';
import { paymentCode } from '../../../../domain/payment-codes';
import { ROLE } from '../../../../domain/permissions';
import { expect, expectRefused, ok, startApp } from '../../../testing';
import { test } from '../../../testing/bank-feed';
import { passMinutes } from '../../../testing/clock';

/** The second reply has what the first one's poll found, however slow that was. */
async function watch(app, feed, code: string, api = feed.api) {
  const ask = () => ok(api.get('/bank-feeds/payment', { fund_id: feed.fund_id, code }));
  passMinutes(0.1);
  await ask().finally(app.services.background.idle);
  return ask().finally(app.services.background.idle);
}

const draftOf = async (shop) =>
  shop.draftOrder(await shop.addAgent(), [[await shop.stocked(5, 1_000), 1, 50_000]]);

test('a screen that waits makes the feed read, for a code whose order does not exist yet', async ({
  app,
  shop,
  feed,
}) => {
  const code = paymentCode('order', { id: 9_000_000, created_at: new Date().toISOString() });
  expect(await watch(app, feed, code)).toMatchObject({ feed: 'none' });
  await feed.connect();
  expect(await watch(app, feed, code)).toMatchObject({ feed: 'live', received: 0 });
  feed.arrive(300, code);
  feed.arrive(-40, code);
  feed.arrive(5, 'another');
  const seller = await shop.hire(ROLE.salesStaff);
  expect(await watch(app, feed, code, seller.api)).toMatchObject({ received: 300, unbooked: 300 });
  expect(await watch(app, feed, 'another')).toMatchObject({ received: 0 });
  feed.company.intercept = () => ({ status: 500, body: '' });
  expect(await watch(app, feed, code)).toMatchObject({ feed: 'failing', received: 300 });
});

test.for([
  ['with that payment, it is linked', 1, [1], 1, 'matched'],
  ['with no payment, it is posted', 0, [1], 1, 'matched'],
  ['with a payment that came in halves, it is left to people', 1, [0.5, 0.5], 1, 'open'],
])(
  'a transfer for a draft that is then approved %s',
  async ([, typed, shares, booked, status], { app, shop, feed }) => {
    const { id, total, payment_code } = await draftOf(shop);
    await feed.connect();
    for (const share of shares) feed.arrive(total * share, payment_code);
    expect(await watch(app, feed, payment_code)).toMatchObject({ received: total, unbooked: total });
    const payment = typed ? { value: total, fund_id: feed.fund_id } : undefined;
    await ok(feed.api.post(`/orders/approve/${id}`, { payment }));
    await feed.poll();
    expect(await feed.lines()).toMatchObject(
      shares.map(() => ({ status, reason: status === 'open' ? 'may_be_typed' : null })),
    );
    expect(await feed.balance()).toBe(total * booked);
  },
);

test('a sample transfer comes by the feed, and only in the demo', async ({ app, shop, feed }) => {
  const { payment_code: note } = await shop.addAgent();
  await feed.connect();
  const real = await startApp({ ...app.env, SAMPLE_TRANSFERS: '' });
  onTestFinished(real.close);
  const body = { fund_id: feed.fund_id, amount: 700, note };
  await expectRefused(real.guest.with(feed.api.headers).post('/bank-feeds/sample', body), 409);
  await ok(feed.api.post('/bank-feeds/sample', body));
  expect(await watch(app, feed, note)).toMatchObject({ received: 700, unbooked: 0 });
});

test("a connected VietinBank account's QR has the word that SePay needs", async ({ shop, feed }) => {
  const { id, payment_code } = await draftOf(shop);
  await ok(feed.api.put(`/funds/${feed.fund_id}`, { bank_bin: '970415' }));
  feed.company.accounts[0].bank_name = 'VietinBank';
  const qr = () => ok(feed.api.get(`/order/${id}/payment-qr`, { fund_id: feed.fund_id }));
  expect((await qr()).payload).not.toContain('SEVQR');
  await feed.connect();
  const wanted = expect.stringContaining(`SEVQR ${payment_code}`);
  expect(await qr()).toMatchObject({ note: wanted, payload: wanted });
});

test('a line that the feed would bring back is not deleted, and midnight is no time', async ({ feed }) => {
  await feed.connect();
  feed.arrive(500, 'ck', { transaction_date: `${today()} 00:00:00` });
  await feed.poll();
  const [{ id, time }] = await feed.lines();
  expect(time).toBeNull();
  await expectRefused(feed.api.delete('/bank-lines/destroy', { ids: [id] }), 409);
});
