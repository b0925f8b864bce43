import { describe, onTestFinished } from 'vitest';
import { pollDueFeeds } from '.';
import { daysAgo, expect, expectInvalid, ok, startApp } from '../../../testing';
import { test } from '../../../testing/bank-feed';
import { passMinutes } from '../../../testing/clock';
import { openGate } from '../../../testing/seller';

const on = (days: number) => ({ transaction_date: `${daysAgo(days)} 09:00:00` });
const asked = (feed, name: string) =>
  feed.company.calls
    .filter(({ url }) => url.pathname.endsWith('/transactions'))
    .map(({ url }) => url.searchParams.get(name));

test('books what has a code, from the first day on, and then asks only for what is new', async ({
  app,
  shop,
  feed,
}) => {
  const order = await shop.sell(await shop.addAgent(), [[await shop.stocked(5, 1_000), 1, 50_000]]);
  feed.arrive(1, 'too old', on(3));
  feed.arrive(-2, 'phi', on(2));
  await feed.connect({ starts_on: daysAgo(2) });
  feed.arrive(order.total, `MBVCB.1.${order.payment_code.toLowerCase()}.CT tu 1`);
  feed.arrive(0);
  await feed.poll();
  feed.arrive(3, 'heard of late', on(1));
  await feed.poll();
  await pollDueFeeds(app.services);

  expect(await feed.lines()).toMatchObject([
    { amount: -2, status: 'open' },
    { amount: order.total, status: 'matched' },
    { amount: 3 },
  ]);
  expect((await ok(feed.api.get(`/order/${order.id}`))).remaining).toBe(0);
  expect(asked(feed, 'since_id')).toEqual([null, feed.company.rows[3].id]);
  expect(await feed.state()).toMatchObject({ read_at: expect.any(String), failure: null });
});

test('the hourly reading by date finds what the short way missed', async ({ feed }) => {
  const withOverlap = `${daysAgo(4)} 00:00:00`;
  await feed.connect({ starts_on: daysAgo(30) });
  feed.arrive(1, 'x', on(1));
  await feed.poll();
  feed.arrive(2, 'x', on(2));
  feed.company.rows.reverse();
  await feed.poll();
  expect(await feed.amounts()).toEqual([1]);
  passMinutes(61);
  await feed.poll();
  expect(await feed.amounts()).toEqual([1, 2]);
  expect(asked(feed, 'transaction_date_from').at(-1)).toBe(withOverlap);
});

test('waits out Retry-After between pages, and a new process goes on at the next page', async ({
  app,
  feed,
}) => {
  for (let n = 1; n <= 205; n++) feed.arrive(n);
  const { id } = await feed.connect();
  feed.company.intercept = (url) =>
    url.searchParams.get('page') === '2'
      ? { status: 429, body: {}, headers: { 'retry-after': '120' } }
      : undefined;
  await expect.poll(async () => (await feed.poll(), (await feed.state()).failure)).toBe('busy');
  feed.company.intercept = undefined;
  passMinutes(1);
  await feed.poll();
  await expectInvalid(feed.api.put(`/bank-feeds/${id}`, {}), 'provider');
  expect(asked(feed, 'page')).toEqual(['1', '2']);

  passMinutes(1.1);
  const restarted = await startApp(app.env);
  onTestFinished(restarted.close);
  await pollDueFeeds(restarted.services);
  await pollDueFeeds(restarted.services);
  expect(asked(feed, 'page')).toEqual(['1', '2', '2', '3']);
  expect((await feed.reconciled()).open).toEqual({ count: 205, total: (205 * 206) / 2 });
});

test('processes share the rate limit', async ({ app, feed }) => {
  const { id } = await feed.connect();
  const apps = [];
  for (const _ of [1, 2]) apps.push(await startApp({ ...app.env, SEPAY_CALLS_PER_SECOND: '10' }));
  onTestFinished(async () => void (await Promise.all(apps.map((one) => one.close()))));
  const start = Date.now();
  for (const { guest } of [...apps, ...apps])
    await ok(guest.with(feed.api.headers).put(`/bank-feeds/${id}`, {}));
  expect(feed.company.calls.at(-1).at - start).toBeGreaterThanOrEqual(295);
});

test('one process reads a feed at a time, and another takes over from one that hangs', async ({
  app,
  shop,
  feed,
}) => {
  const other = await startApp(app.env);
  onTestFinished(other.close);
  await feed.connect();
  feed.arrive(100, (await shop.addAgent()).payment_code);
  const gate = openGate();
  feed.company.intercept = gate.hold;
  const hanging = feed.poll();
  await gate.reached;
  feed.company.intercept = undefined;
  await pollDueFeeds(other.services);
  expect(asked(feed, 'page')).toHaveLength(1);

  passMinutes(2);
  await pollDueFeeds(other.services);
  expect(await feed.balance()).toBe(100);
  gate.release();
  await hanging;
  expect([await feed.balance(), await feed.amounts()]).toEqual([100, [100]]);
});

describe('a failure loses nothing, and shows on the dashboard once it lasts', () => {
  const FAULTS = {
    'a revoked token': [{ status: 401, body: {} }, 'token_refused'],
    'a gateway error': [{ status: 502, body: '<html>' }, 'no_answer'],
    'a dropped connection': [{ status: 0 }, 'no_answer'],
    "a router's sign-in page": [{ status: 200, body: '<html>' }, 'unreadable'],
    'JSON of another shape': [{ status: 200, body: { data: [{ id: 1 }] } }, 'unreadable'],
  };
  for (const [name, [reply, failure]] of Object.entries(FAULTS))
    test(name, async ({ feed }) => {
      await feed.connect();
      feed.arrive(100);
      feed.company.intercept = () => reply;
      await feed.poll();
      expect(await feed.state()).toMatchObject({ failure, read_at: null });
      expect(await feed.troubles()).toEqual(failure === 'token_refused' ? [failure] : []);
      passMinutes(11);
      await feed.poll();
      expect(await feed.troubles()).toEqual([failure]);
      feed.company.intercept = undefined;
      await feed.poll();
      expect([await feed.amounts(), await feed.troubles()]).toEqual([[100], []]);
    });
});

test('an unreadable amount stops the feed only in a connected account', async ({ feed }) => {
  await feed.connect();
  feed.arrive(10.5, 'dollars', { account_number: '77' });
  feed.arrive(1);
  await feed.poll();
  feed.arrive(2);
  feed.arrive(10.5);
  await feed.poll();
  expect([await feed.amounts(), (await feed.state()).failure]).toEqual([[1], 'unreadable']);
});

describe('the transfers of an account on hold come in afterwards', () => {
  const HOLDS = {
    store_is_closed: (shop, _, isOn) => shop.changeStore({ expired_at: isOn ? daysAgo(1) : '' }),
    fund_is_inactive: (_, feed, isOn) => ok(feed.api.put(`/funds/${feed.fund_id}`, { status: !isOn })),
    other_number: (_, feed, isOn) =>
      ok(feed.api.put(`/funds/${feed.fund_id}`, { account_number: isOn ? '1' : feed.account_number })),
  };
  for (const [hold, set] of Object.entries(HOLDS))
    test(hold, async ({ shop, feed }) => {
      await feed.connect({ starts_on: daysAgo(20) });
      await set(shop, feed, true);
      feed.arrive(1, 'x', on(15));
      feed.arrive(2);
      await feed.poll();
      expect([await feed.amounts(), await feed.troubles()]).toEqual([[], [hold]]);
      await set(shop, feed, false);
      await feed.poll();
      expect([await feed.amounts(), await feed.troubles()]).toEqual([[1, 2], []]);
    });
});
