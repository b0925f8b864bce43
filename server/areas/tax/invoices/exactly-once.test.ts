import { describe, onTestFinished } from 'vitest';
import { ago } from '../../../db/instants';
import {
  createApi,
  daysAgo,
  expect,
  expectInvalid,
  expectRefused,
  formOf,
  ok,
  overHttp,
  startApp,
} from '../../../testing';
import { passMinutes } from '../../../testing/clock';
import { spawnServer } from '../../../testing/process';
import { agreed, INVOICES, loseLookUps, MOVED, openGate, type Seller, test } from '../../../testing/seller';
import { followInvoices } from '.';

const sends = ({ account }: Seller) => account.calls.filter((name) => name === 'create').length;

/** The provider has one invoice, and so do we, with its number. */
async function expectOne({ account, api }: Seller, order) {
  expect(account.invoices).toHaveLength(1);
  const [{ invoiceNo }] = account.invoices;
  expect(await ok(api.get(INVOICES))).toMatchObject([
    { status: 'issued', invoice_no: invoiceNo, total: order.total },
  ]);
  expect(await ok(api.get(`/order/${order.id}`))).toMatchObject({
    invoice_status: 'issued',
    invoice_no: invoiceNo,
  });
}

/** Another process on the same database, and the seller's client of it. */
async function secondProcess(app, seller: Seller) {
  const server = spawnServer(app.env);
  onTestFinished(async () => void (await server.stop('SIGKILL')));
  return { server, api: createApi(overHttp(await server.address()), seller.api.headers) };
}

describe('five simultaneous requests', () => {
  test.for([1, 2])('spread over %i processes make one invoice', async (count, { app, seller }) => {
    const order = await seller.sell();
    const apis = count === 1 ? [seller.api] : [seller.api, (await secondProcess(app, seller)).api];
    const gate = openGate();
    seller.account.beforeIssue = gate.hold;

    // The provider holds whoever reaches it until four have their answer.
    let answered = 0;
    const invoices = await Promise.all(
      [0, 1, 2, 3, 4].map((turn) =>
        ok(apis[turn % count].post(`${INVOICES}/create/${order.id}`)).finally(
          () => ++answered === 4 && gate.release(),
        ),
      ),
    );

    expect(invoices.map(({ status }) => status).toSorted()).toEqual([
      'issued',
      'pending',
      'pending',
      'pending',
      'pending',
    ]);
    expect(new Set(invoices.map(({ id }) => id)).size).toBe(1);
    expect(sends(seller)).toBe(1);
    await expectOne(seller, order);
  });

  test('and the background job, in two processes, resend a lost request once', async ({ app, seller }) => {
    const apis = [seller.api, (await secondProcess(app, seller)).api];
    const order = await seller.sell();
    seller.account.traps.push('lost_request');
    const { id } = await ok(seller.act('create', order));

    // All six hear "not found" at the same moment.
    const gate = openGate();
    let asked = 0;
    seller.account.beforeCall = (name) => {
      if (name === 'lookUp' && ++asked === 6) gate.release();
      return gate.hold();
    };
    // Due only now, since the other process's job may come to it first.
    const due = { send_after: ago(1), check_at: ago(1) };
    await app.database.write((db) => db.updateTable('invoices').set(due).where('id', '=', id).execute());
    await Promise.all([
      followInvoices(app.services),
      ...[0, 1, 0, 1, 0].map((turn) => ok(apis[turn].post(`${INVOICES}/create/${order.id}`))),
    ]);

    expect(sends(seller)).toBe(2);
    await expectOne(seller, order);
  });

  test.for(['replace', 'adjust'])('to %s make one correction', async (verb, { seller }) => {
    const { invoice } = await seller.invoiced();
    const made = await Promise.all(
      [1, 2, 3, 4, 5].map(() => ok(seller.act(verb, invoice, agreed({ type: 'info', buyer: MOVED })))),
    );
    expect(new Set(made.map(({ id }) => id)).size).toBe(1);
    expect(seller.account.invoices).toHaveLength(2);
  });
});

describe.each(['lost_reply', 'error_after_issue', 'html_after_issue', 'being_processed'] as const)(
  '%s',
  (trap) => {
    test('is settled at once by a look-up', async ({ seller }) => {
      const order = await seller.sell();
      seller.account.traps.push(trap);
      expect(await ok(seller.act('create', order))).toMatchObject({
        status: 'issued',
        failure_message: null,
      });
      await expectOne(seller, order);
    });

    test('is not resent while look-ups fail, even once the provider has forgotten the uuid', async ({
      seller,
    }) => {
      const order = await seller.sell();
      seller.account.traps.push(trap);
      loseLookUps(seller.account);
      const invoice = await ok(seller.act('create', order));
      expect(invoice).toMatchObject({ status: 'pending', invoice_no: null });

      await seller.runJobAfter(4 * 24 * 60);
      expect(await ok(seller.act('create', order))).toMatchObject({
        id: invoice.id,
        status: 'pending',
        failure_message: expect.stringContaining('Gateway Time-out'),
      });
      seller.account.down = [];
      await seller.runJobAfter(6);

      expect(sends(seller)).toBe(1);
      await expectOne(seller, order);
    });
  },
);

test.for(['error', 'no_result', 'empty_array'] as const)(
  'a lost request is resent with the same body after 90 seconds, when "not found" is %s',
  async (notFoundShape, { app, seller, shop }) => {
    const order = await seller.sell();
    Object.assign(seller.account, { traps: ['lost_request'], notFoundShape });
    const { id } = await ok(seller.act('create', order));
    const stored = await app.database.reader
      .selectFrom('invoices')
      .selectAll()
      .where('id', '=', id)
      .executeTakeFirstOrThrow();
    await ok(shop.api.post('/agency/upsert', { id: seller.agent.id, name: 'Tên mới' }));

    await seller.runJobAfter(0.6);
    expect(await ok(seller.act('create', order))).toMatchObject({ id, status: 'pending' });
    expect(sends(seller)).toBe(1);

    await seller.runJobAfter(1);
    expect(seller.account.calls.filter((name) => name !== 'download').slice(-3)).toEqual([
      'lookUp',
      'create',
      'lookUp',
    ]);
    expect(seller.account.invoices[0].body).toEqual(JSON.parse(stored.body));
    expect(stored.transaction_uuid).toMatch(/^[0-9a-f-]{36}$/);
    await expectOne(seller, order);
  },
);

test('an empty number is waited for and never resent, even if a look-up misses the invoice', async ({
  seller,
}) => {
  const order = await seller.sell();
  seller.account.traps.push('empty_number');
  expect(await ok(seller.act('create', order))).toMatchObject({ status: 'pending', invoice_no: null });

  const hidden = seller.account.invoices.splice(0);
  await seller.runJobAfter(10);
  seller.account.invoices.push(...hidden);
  await seller.runJobAfter(10);

  expect(sends(seller)).toBe(1);
  await expectOne(seller, order);
});

test.for([
  ['http_401', 'issued'],
  ['xml', 'issued'],
  // A 500 might also mean that the invoice was issued, so the repeat has to wait.
  ['http_500', 'pending'],
] as const)('an expired token that shows as %s', async ([expiryShape, status], { seller }) => {
  const order = await seller.sell();
  seller.account.expiryShape = expiryShape;
  // The token ends between the look-up and the send.
  seller.account.beforeCall = async () => {
    seller.account.tokens.clear();
    seller.account.beforeCall = undefined;
  };

  expect(await ok(seller.act('create', order))).toMatchObject({ status });
  await seller.runJobAfter(2);
  await expectOne(seller, order);
});

test.for([
  ['refusal', 'Tiền thuế không đúng · VAT_AMOUNT_INVALID'],
  ['refusal_as_200', 'Ngày lập hóa đơn không hợp lệ'],
  ['rate_limit', 'Too Many Requests'],
] as const)('a %s and then a retry', async ([trap, reason], { seller, shop }) => {
  const order = await seller.sell();
  seller.account.traps.push(trap);
  expect(await expectInvalid(seller.act('create', order), 'provider')).toContain(reason);
  expect(await shop.order(order)).toMatchObject({ invoice_status: 'none', invoice_id: null });
  expect(await ok(seller.api.get(INVOICES))).toMatchObject([
    { status: 'refused', failure_reason: expect.stringContaining(reason) },
  ]);

  await seller.runJobAfter(10);
  expect(sends(seller)).toBe(1);
  await ok(seller.act('create', order));
  await expectOne(seller, order);
});

test('nothing is sent while the provider cannot say whether it has the invoice', async ({ seller }) => {
  seller.account.down = ['lookUp'];
  await expectInvalid(seller.act('create', await seller.sell()), 'provider');
  expect([sends(seller), await ok(seller.api.get(INVOICES))]).toEqual([0, []]);
});

test('three unanswered sends end in a refusal, and a retry works once the series is right', async ({
  seller,
  shop,
}) => {
  const order = await seller.sell();
  await shop.changeStore({ invoice_series: 'C26TZZ' });
  const invoice = await ok(seller.act('create', order));
  for (const minutes of [2, 2, 2, 2]) await seller.runJobAfter(minutes);
  expect(sends(seller)).toBe(3);
  expect(await seller.read(invoice)).toMatchObject({
    status: 'refused',
    failure_message: expect.stringMatching(/NullPointerException.*template and series/),
  });

  await shop.changeStore({ invoice_series: 'C26TAA' });
  seller.account.down = ['lookUp'];
  await expectInvalid(seller.act('create', order), 'provider');
  expect(sends(seller)).toBe(3);
  seller.account.down = [];
  await ok(seller.act('create', order));
  await expectOne(seller, order);
});

test('an invoice that turns up after it was given up is still recorded', async ({ seller }) => {
  const order = await seller.sell();
  seller.account.traps.push('lost_reply', 'error_before_issue', 'error_before_issue');
  loseLookUps(seller.account);
  const invoice = await ok(seller.act('create', order));
  const hidden = seller.account.invoices.splice(0);
  seller.account.down = [];
  for (const minutes of [2, 2, 2]) await seller.runJobAfter(minutes);
  expect(await seller.read(invoice)).toMatchObject({ status: 'refused' });

  seller.account.invoices.push(...hidden);
  await seller.runJobAfter(60);
  await expectOne(seller, order);
});

test.for(['issues', 'drops'])(
  'the process is killed in mid-call, and the provider %s the invoice',
  async (outcome, { app, seller, shop }) => {
    const order = await seller.sell();
    const { server, api: doomed } = await secondProcess(app, seller);
    const gate = openGate();
    seller.account.beforeIssue = gate.hold;
    const call = doomed.post(`${INVOICES}/create/${order.id}`).catch(() => 'cut');
    await gate.reached;
    await server.stop('SIGKILL');
    expect(await call).toBe('cut');

    // The dead process's claim still holds.
    seller.account.beforeIssue = undefined;
    expect(await ok(seller.act('create', order))).toMatchObject({ status: 'pending' });
    expect(await shop.order(order)).toMatchObject({ invoice_status: 'pending' });
    if (outcome === 'issues') gate.release();

    passMinutes(4);
    // A start runs the job.
    await (await startApp(app.env)).close();
    expect(sends(seller)).toBe(outcome === 'issues' ? 1 : 2);
    await expectOne(seller, order);
  },
);

test('while the provider is being called the store sells on, but keeps the order and its account', async ({
  seller,
  shop,
}) => {
  const order = await seller.sell();
  const gate = openGate();
  seller.account.beforeIssue = gate.hold;
  const call = seller.act('create', order);
  await gate.reached;

  expect(await seller.sell()).toMatchObject({ status: 'approved' });
  expect(
    await expectRefused(seller.api.post(`/orders/cancel/${order.id}`, { reason: 'Thôi' }), 409),
  ).toContain('awaits');
  await expectInvalid(
    seller.api.put(`/stores/${shop.store_id}`, formOf({ invoice_username: 'other' })),
    'invoice_username',
  );

  gate.release();
  await ok(call);
  await expectOne(seller, order);
});

test('of a cancellation and an invoice at the same moment, only one happens', async ({ seller }) => {
  for (let round = 0; round < 4; round++) {
    const order = await seller.sell();
    const replies = await Promise.all([
      seller.act('create', order),
      seller.api.post(`/orders/cancel/${order.id}`, { reason: 'Thôi' }),
    ]);
    expect(replies.map(({ status }) => status).toSorted()).toEqual([200, 409]);
  }
});

test("an expired store's pending invoice still settles, and downloads", async ({ seller, shop }) => {
  const order = await seller.sell();
  seller.account.traps.push('lost_request');
  await ok(seller.act('create', order));
  await shop.changeStore({ expired_at: daysAgo(1) });

  await seller.runJobAfter(2);
  await expectOne(seller, order);
  expect(String(await ok(seller.act('download', order)))).toMatch(/^%PDF/);
});
