import { type Api, expect, IS_POSTGRES, ok, type Reply, test as base, voucherBody } from '../testing';
import { addBranch } from '../testing/branches';
import { saleBody } from '../testing/counter';
import { guestOf } from '../testing/installation';
import { spawnServer } from '../testing/process';

type AtOnce = (count: number, send: (api: Api, index: number) => Promise<Reply>) => Promise<Reply[]>;

// On PostgreSQL the requests alternate between two processes that share nothing but the database.
const test = base.extend<{ guests: Api[]; atOnce: AtOnce }>({
  guests: [
    async ({ app }, provide) => {
      const servers = IS_POSTGRES ? [spawnServer(app.env), spawnServer(app.env)] : [];
      await provide(IS_POSTGRES ? await Promise.all(servers.map(guestOf)) : [app.guest]);
      await Promise.all(servers.map((server) => server.stop()));
    },
    { scope: 'file' },
  ],
  atOnce: async ({ guests, shop }, provide) => {
    const apis = guests.map((guest) => guest.with(shop.api.headers));
    await provide((count, send) =>
      Promise.all(Array.from({ length: count }, (_, index) => send(apis[index % apis.length], index))),
    );
  },
});

const outcomes = (replies: Reply[]) => replies.map(({ status }) => (status < 300 ? 'ok' : status)).toSorted();

test('of two sales of the last goods, one passes', async ({ shop, atOnce }) => {
  const beer = await shop.stocked(5, 100);
  const drafts = [
    await shop.draftOrder(shop.walkIn, [[beer, 5, 20_000]]),
    await shop.draftOrder(shop.walkIn, [[beer, 5, 20_000]]),
  ];
  expect(outcomes(await atOnce(2, (api, index) => api.post(`/orders/approve/${drafts[index].id}`)))).toEqual([
    422,
    'ok',
  ]);
  expect([await shop.stockOf(beer), await shop.debtOf(shop.walkIn)]).toEqual([
    { quantity: 0, value: 0 },
    100_000,
  ]);
});

test('one counter sale, sent many times at once, is made once', async ({ shop, atOnce }) => {
  const beer = await shop.stocked(5, 100);
  const body = saleBody([[beer, 2]]);
  const replies = await atOnce(8, (api, index) =>
    api.post('/counter/sales', { ...body, offline: index % 3 === 0 }),
  );
  expect(replies.map((reply) => reply.body.data.code)).toEqual(Array(8).fill('DH000001'));
  expect(await shop.stockOf(beer)).toEqual({ quantity: 3, value: 300 });
});

test('many sales with their lines in opposite orders neither oversell nor deadlock', async ({
  shop,
  atOnce,
}) => {
  const [beer, cola] = [await shop.stocked(7, 100), await shop.stocked(7, 100)];
  const drafts = await atOnce(24, (api, index) => {
    const details = (index % 2 ? [beer, cola] : [cola, beer]).map(({ id }) => ({
      product_id: id,
      quantity: 1,
    }));
    return api.post('/orders/upsert', { agency_id: shop.walkIn.id, details });
  });
  expect(new Set(drafts.map(({ body }) => body.data.order_code)).size).toBe(24);

  const replies = await atOnce(24, (api, index) => api.post(`/orders/approve/${drafts[index].body.data.id}`));
  expect(outcomes(replies)).toEqual([...Array(17).fill(422), ...Array(7).fill('ok')]);
  expect(await shop.stockOf(cola)).toEqual({ quantity: 0, value: 0 });
});

test('approving or cancelling several times at once posts once', async ({ shop, atOnce }) => {
  const beer = await shop.stocked(15, 100);
  const { id } = await shop.draftOrder(shop.walkIn, [[beer, 3]]);
  expect(outcomes(await atOnce(4, (api) => api.post(`/orders/approve/${id}`)))).toEqual([
    409,
    409,
    409,
    'ok',
  ]);
  expect((await shop.stockOf(beer)).quantity).toBe(12);
  expect(outcomes(await atOnce(4, (api) => api.post(`/orders/cancel/${id}`, { reason: 'Nhầm' })))).toEqual([
    409,
    409,
    409,
    'ok',
  ]);
  expect((await shop.stockOf(beer)).quantity).toBe(15);
});

test('of two saves of one version, one wins', async ({ shop, atOnce }) => {
  const { id, version } = await shop.draftOrder(shop.walkIn, [[await shop.addProduct(), 1]]);
  const replies = await atOnce(2, (api, index) =>
    api.post('/orders/upsert', { id, version, note: `Bản ${index}` }),
  );
  expect(outcomes(replies)).toEqual([409, 'ok']);
  expect(await shop.order({ id })).toEqual(await ok(replies.find(({ status }) => status < 300)));
});

test('two sales cannot share the last of a credit limit', async ({ shop, atOnce }) => {
  const [beer, agent] = [await shop.stocked(5, 0), await shop.addAgent({ credit_limit: 15_000 })];
  const drafts = [await shop.draftOrder(agent, [[beer, 1]]), await shop.draftOrder(agent, [[beer, 1]])];
  expect(outcomes(await atOnce(2, (api, index) => api.post(`/orders/approve/${drafts[index].id}`)))).toEqual([
    422,
    'ok',
  ]);
});

test("two stores cannot share the last of their business's credit limit", async ({ shop, atOnce }) => {
  const branch = await addBranch(shop);
  const [work, agent] = [
    await shop.addProduct({ kind: 'service' }),
    await shop.addAgent({ credit_limit: 15_000 }),
  ];
  const drafts = [
    await shop.draftOrder(agent, [[work, 1]]),
    await branch.draftOrder(await branch.agent(agent), [[await branch.product(work), 1]]),
  ];
  const callers = [shop.api.headers, branch.api.headers];
  const replies = await atOnce(2, (api, index) =>
    api.with(callers[index]).post(`/orders/approve/${drafts[index].id}`),
  );
  expect(outcomes(replies)).toEqual([422, 'ok']);
});

test('simultaneous repeats of a key all get the one voucher', async ({ shop, atOnce }) => {
  const body = voucherBody('receipt', 200_000, { agency_id: shop.walkIn.id });
  const replies = await atOnce(6, (api) =>
    api.with({ 'idempotency-key': 'double-click' }).post('/abilities', body),
  );
  expect(replies.map((reply) => reply.body.data?.code)).toEqual(Array(6).fill('PT000001'));
  expect((await shop.cash()).ending_balance).toBe(200_000);
});

test('one product code goes to one product', async ({ atOnce }) => {
  const product = { name: 'Bia', code: 'BIA', unit: 'Két', price: 1 };
  expect(outcomes(await atOnce(4, (api) => api.post('/products', product)))).toEqual([422, 422, 422, 'ok']);
});

test('the books verify while others are posting', async ({ shop, atOnce }) => {
  const body = voucherBody('receipt', 100, { agency_id: shop.walkIn.id });
  const replies = await atOnce(21, (api, index) =>
    index % 3 ? api.post('/abilities', body) : api.get('/books/verify'),
  );
  expect(replies.flatMap((reply) => reply.body.data.problems ?? [])).toEqual([]);
  expect(await shop.debtOf(shop.walkIn)).toBe(-1_400);
});
