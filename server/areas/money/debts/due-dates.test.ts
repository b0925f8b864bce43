import { describe } from 'vitest';
import { formatDay, today } from '../../../../domain/dates';
import { ROLE } from '../../../../domain/permissions';
import {
  daysAgo,
  expect,
  expectInvalid,
  expectRefused,
  ok,
  orderBody,
  receiptBody,
  test,
} from '../../../testing';
import { addBranch } from '../../../testing/branches';
import { adjustmentsOf } from '../../../testing/documents';
import { LACKS_POPPLER, printedText } from '../../../testing/papers';
import { exported } from '../../../testing/sheets';
import { upload } from '../../../testing/workbooks';

const inDays = (days: number) => daysAgo(-days);
const addService = (shop) => shop.addProduct({ kind: 'service', vat: 0 });
const move = (api, { id }, due_date, fields?) =>
  api.post(`/debt/due-date/${id}`, { due_date, reason: 'Khách xin khất', ...fields });

async function refuseOverdue(shop) {
  const { business_id } = await ok(shop.api.get(`/stores/${shop.store_id}`));
  await ok(shop.api.put(`/businesses/${business_id}`, { refuses_overdue: true }));
}

test('approval stores the due date: a given one, else by the days of credit, else the date', async ({
  shop,
}) => {
  const [agent, service] = [await shop.addAgent({ payment_days: 15 }), await addService(shop)];
  const lines = [[service, 1]];
  const draft = await shop.draftOrder(agent, lines, { date: daysAgo(20) });
  expect(draft.due_date).toBeNull();
  const given = await shop.draftOrder(agent, lines, { due_date: inDays(3) });
  await ok(shop.api.post('/orders/upsert', { id: given.id, note: 'Giao sáng' }));
  const orders = [
    await shop.approveOrder(draft),
    await shop.approveOrder(given),
    await shop.approveOrder(await shop.draftOrder(agent, lines), { due_date: inDays(40) }),
    await shop.sell(shop.walkIn, lines),
  ];
  await shop.addAgent({ id: agent.id, payment_days: 60 });
  expect((await Promise.all(orders.map(shop.order))).map(({ due_date }) => due_date)).toEqual([
    daysAgo(5),
    inDays(3),
    inDays(40),
    today(),
  ]);

  const [supplier, beer] = [await shop.addSupplier({ payment_days: 30 }), await shop.addProduct()];
  const goods = [[beer, 5, 1_000]];
  const back = { receipt_type: 1, reason: 'supplier_return' };
  const receipts = [
    await shop.buy(supplier, goods),
    await shop.buy(supplier, goods, { due_date: inDays(7) }),
    await shop.buy(supplier, goods, back),
  ];
  expect(receipts.map(({ due_date }) => due_date)).toEqual([inDays(30), inDays(7), null]);
  const dated = receiptBody(supplier, goods, { ...back, due_date: today() });
  await expectInvalid(shop.api.post('/receipt/manual-create', dated), 'due_date');
});

test('a due date is not before its document, and a back-order keeps only a given one', async ({
  app,
  shop,
}) => {
  const [agent, service] = [await shop.addAgent({ payment_days: 15 }), await addService(shop)];
  const lines = [[service, 2]];
  for (const due_date of [daysAgo(1), inDays(4_000), '2027-02-30'])
    await expectInvalid(shop.api.post('/orders/upsert', orderBody(agent, lines, { due_date })), 'due_date');
  for (const payment_days of [-1, 1.5, 4_000])
    await expectInvalid(shop.api.post('/agency/upsert', { id: agent.id, payment_days }), 'payment_days');

  const restOf = async (fields) => {
    const draft = await shop.draftOrder(agent, lines, fields);
    const details = [{ id: draft.details[0].id, quantity: 1 }];
    return { id: (await shop.approveOrder(draft, { details })).back_order_id };
  };
  expect((await shop.approveOrder(await restOf({ date: daysAgo(9) }))).due_date).toBe(inDays(15));
  const late = await restOf({ date: daysAgo(9), due_date: daysAgo(2) });
  await ok(shop.api.post('/orders/upsert', { ...late, note: 'Chờ xe', date: null, due_date: daysAgo(2) }));
  expect((await shop.approveOrder(late)).due_date).toBe(inDays(15));
  expect((await shop.approveOrder(await restOf({ due_date: inDays(3) }))).due_date).toBe(inDays(3));

  const { id } = await shop.draftOrder(agent, lines, { due_date: daysAgo(0) });
  await app.services.database.write((db) =>
    db
      .updateTable('documents')
      .set({ due_date: daysAgo(2) })
      .where('id', '=', id)
      .execute(),
  );
  const approval = shop.api.post(`/orders/approve/${id}`);
  expect(await expectInvalid(approval, 'due_date')).toContain(formatDay(daysAgo(2)));
});

test('an opening debt may be overdue already, and a rise of price is due with its order', async ({
  shop,
}) => {
  const agent = await shop.addAgent({ payment_days: 10 });
  const order = await shop.sell(agent, [[await addService(shop), 1]], { due_date: inDays(45) });
  const { post, trySave } = adjustmentsOf(shop.api);
  const agency_id = agent.id;
  const posted = [
    await post('opening', 500, { agency_id }),
    await post('opening', 500, { agency_id, due_date: daysAgo(100) }),
    await post('price', 500, { agency_id, order_id: order.id }),
    await post('price', -500, { agency_id }),
  ];
  expect(posted.map(({ due_date }) => due_date)).toEqual([inDays(10), daysAgo(100), inDays(45), null]);
  await expectInvalid(trySave('price', 500, { agency_id, due_date: daysAgo(1) }), 'due_date');
  await expectInvalid(trySave('price', -500, { agency_id, due_date: today() }), 'due_date');
});

test('a due date is moved with a reason, on the trail, even in a locked month', async ({ shop }) => {
  const [agent, service] = [await shop.addAgent({ payment_days: 5 }), await addService(shop)];
  const order = await shop.sell(agent, [[service, 1]], { date: daysAgo(40) });
  await shop.changeStore({ books_locked_until: daysAgo(10) });
  await expectInvalid(move(shop.api, order, daysAgo(41)), 'due_date');
  await expectInvalid(move(shop.api, order, inDays(5), { reason: ' ' }), 'reason');
  await expectRefused(move((await shop.hire(['order-update'])).api, order, inDays(5)), 403);

  await ok(move(shop.api, order, inDays(5), { version: order.version }));
  await expectRefused(move(shop.api, order, inDays(6), { version: order.version }), 409);
  await ok(move(shop.api, order, inDays(9)));
  expect(await shop.order(order)).toMatchObject({ due_date: inDays(9), first_due_date: daysAgo(35) });
  expect(await ok(shop.api.get('/agency/dues'))).toMatchObject([{ due_date: inDays(9), days_overdue: 0 }]);
  const [latest] = await ok(shop.api.get('/audit-trail', { entity: 'order' }));
  expect(latest.changes).toEqual([
    { field: 'due_date', old: inDays(5), new: inDays(9) },
    { field: 'due_date_reason', old: null, new: 'Khách xin khất' },
  ]);

  await expectRefused(move(shop.api, await shop.draftOrder(agent, [[service, 1]]), inDays(5)), 409);
  await expectRefused(move(shop.api, await shop.cancelOrder(order), inDays(5)), 409);
});

test('a business may refuse credit to an agent that is overdue in any of its stores', async ({ shop }) => {
  const [agent, service] = [await shop.addAgent({ payment_days: 15 }), await addService(shop)];
  const branch = await addBranch(shop);
  const [there, lines] = [await branch.agent(agent), [[await branch.product(service), 2]]];
  expect(there.payment_days).toBe(15);
  const late = await shop.sell(agent, [[service, 3]], { date: daysAgo(16) });
  await branch.sell(there, lines);
  expect((await ok(branch.api.get('/common/get-agency-options', { id: there.id }))).data).toMatchObject([
    { overdue: 0, overdue_elsewhere: 30_000 },
  ]);

  await refuseOverdue(shop);
  const approve = async (fields?, api = branch.api) =>
    api.post(`/orders/approve/${(await branch.draftOrder(there, lines)).id}`, fields);
  const paying = (value) => ({ payment: { value, payment_method: 'cash' } });
  const refusal = await expectInvalid(approve(paying(19_999)), 'allow_overdue');
  expect(refusal).toContain('30,000');
  expect(refusal).not.toContain(late.code);
  await ok(approve(paying(20_000)));
  const cashier = await shop.hire(['order-update'], { store_id: branch.store_id });
  await expectRefused(approve({ allow_overdue: true }, cashier.api), 403);
  await ok(approve({ allow_overdue: true }));

  await shop.collect(agent, 30_000);
  await ok(approve());
  // Neither is an order held up by itself, nor one walk-in customer by another.
  await shop.sell(agent, [[service, 1]], { date: daysAgo(30) });
  for (const date of [daysAgo(3), today()]) await shop.sell(shop.walkIn, [[service, 1]], { date });
});

test('sales staff set neither the days of credit nor a due date', async ({ shop }) => {
  const seller = await shop.hire(ROLE.salesStaff);
  const agent = await shop.addAgent({ sales_id: seller.id, payment_days: 7 });
  const draft = await shop.draftOrder(agent, [[await addService(shop), 1]], { due_date: inDays(3) });
  await ok(seller.api.post('/agency/upsert', { id: agent.id, payment_days: 7, label: 'Sỉ' }));
  await expectRefused(seller.api.post('/agency/upsert', { id: agent.id, payment_days: 90 }), 403);
  await expectInvalid(seller.api.post('/orders/upsert', { id: draft.id, due_date: inDays(90) }), 'due_date');
});

test('the days of credit are imported as people write them, exported, and put back by an undo', async ({
  shop,
}) => {
  await shop.addAgent({ agency_code: 'A', name: 'An', payment_days: 7 });
  const send = (rows: string) =>
    upload(shop.api, '/agents', `Mã khách hàng,Tên khách hàng,Số ngày được nợ\n${rows}`);
  const days = async () =>
    (await exported(shop.api, '/agents/export', { sort_by: 'name' }))
      .filter((row) => row['Days of credit'] !== null)
      .map((row) => row['Days of credit']);
  for (const bad of ['cuối tháng', '-3', '9999']) await expectRefused(send(`B,Bình,${bad}`), 422);
  const { import_id } = await ok(send('A,An,15\nB,Bình,30 ngày\nC,Cúc,Net 45'));
  expect(await days()).toEqual([15, 30, 45]);
  await ok(shop.api.post(`/agents/import/undo/${import_id}`));
  expect(await days()).toEqual([7]);
});

describe.skipIf(LACKS_POPPLER)('on paper', () => {
  test('the due date shows unless it is the date, and a moved one follows it', async ({ shop }) => {
    const [agent, service] = [await shop.addAgent({ payment_days: 15 }), await addService(shop)];
    const atOnce = await shop.sell(shop.walkIn, [[service, 1]]);
    expect(await printedText(shop.api, '/orders', { id: atOnce.id })).not.toContain('Hạn thanh toán');
    const order = await shop.sell(agent, [[service, 1]]);
    await ok(move(shop.api, order, inDays(20)));
    expect(await printedText(shop.api, '/orders', { id: order.id })).toContain(
      `Hạn thanh toán: ${formatDay(inDays(15))} Hạn thanh toán mới: ${formatDay(inDays(20))}`,
    );
    const { id } = await shop.buy(shop.supplier, [[await shop.addProduct(), 1, 100]], {
      due_date: inDays(4),
    });
    expect(await printedText(shop.api, '/receipt', { id })).toContain(
      `Hạn thanh toán: ${formatDay(inDays(4))}`,
    );
  });
});
