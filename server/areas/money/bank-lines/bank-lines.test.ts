import { addStore, expect, expectInvalid, ok, test } from '../../../testing';
import { daysAgo, openShop } from '../../../testing/shop';
import { exported } from '../../../testing/sheets';
import { dmy, openAccount, statement } from '../../../testing/statements';

const sale = async (shop, agent, price: number, fields?: object) =>
  shop.sell(agent, [[await shop.addProduct({ kind: 'service' }), 1, price]], fields);
const states = async (bank) => (await bank.lines()).map(({ status, reason }) => reason ?? status);
const linked = async (bank) => (await bank.lines()).map(({ vouchers }) => vouchers[0]?.id);

test('overlapping statements add only what is new, and look-alikes all count', async ({ shop }) => {
  const bank = await openAccount(shop.api);
  const alike = ['', 50_000, 'chuyen tien'];
  expect(await bank.bring([alike, alike])).toEqual([2, 0, 0]);
  expect(await bank.bring([alike, alike, alike, [...alike, daysAgo(1)]])).toEqual([2, 2, 0]);
  expect(await bank.bring([alike])).toEqual([0, 1, 0]);

  expect(await bank.bring([['FT9', 7_000, 'ck']])).toEqual([1, 0, 0]);
  expect(await bank.bring([['FT10', 7_000, 'ck']])).toEqual([1, 0, 0]);
  const withBalance = (balance: number) => `Ngày,Số tiền,Số dư,Mô tả\n${dmy(daysAgo(0))},9000,${balance},ck`;
  expect([await bank.bring(withBalance(9_000)), await bank.bring(withBalance(18_000))]).toEqual([
    [1, 0, 0],
    [1, 0, 0],
  ]);
});

test("a code becomes a receipt on the line's day, or the line says why not", async ({ shop, admin }) => {
  const bank = await openAccount(shop.api);
  const agent = await shop.addAgent();
  const [older, order, cancelled] = [
    await sale(shop, agent, 5_000),
    await sale(shop, agent, 5_000),
    await sale(shop, agent, 1),
  ];
  await shop.cancelOrder(cancelled);
  const draft = await shop.draftOrder(agent, [[await shop.addProduct({ kind: 'service' }), 1]]);
  const branch = await openShop(admin, { branch_of: shop.store_id });
  const stranger = await openShop(admin);
  const code = order.payment_code;
  const notes = [
    `MBVCB.1.${code.slice(0, 5).toLowerCase()} ${code.slice(5)}.CT tu 0071000123456`,
    `${code} ${older.payment_code}`,
    draft.payment_code,
    cancelled.payment_code,
    (await branch.addAgent()).payment_code,
    (await stranger.addAgent()).payment_code,
  ];
  const rows = [
    ...notes.map((note, at) => [`FT${at}`, 5_000, note, daysAgo(2)]),
    ['FT7', -5_000, code],
    ['FT8', 1, code, daysAgo(-1)],
  ];
  expect(await bank.bring(rows)).toEqual([8, 0, 1]);
  expect(await states(bank)).toEqual([
    'matched',
    'several_codes',
    'order_is_draft',
    'order_is_cancelled',
    'code_of_other_store',
    'open',
    'code_on_money_out',
    'dated_in_future',
  ]);
  expect(await shop.paidOn(older, order)).toEqual([0, 5_000]);
  expect(await ok(shop.api.get(`/abilities/${(await linked(bank))[0]}`))).toMatchObject({
    date: daysAgo(2),
    fund_id: bank.fund_id,
    order_id: order.id,
  });
  expect((await ok(shop.api.get('/dashboard/attention'))).open_bank_lines).toBe(7);

  await shop.approveOrder(draft);
  expect(await ok(shop.api.post('/bank-lines/retry', { fund_id: bank.fund_id }))).toEqual({ matched: 1 });
  expect(await shop.paidOn(draft)).toEqual([5_000]);
});

test('a transfer that was typed by hand is linked, each voucher to the line that it fits best', async ({
  shop,
}) => {
  const bank = await openAccount(shop.api);
  const agent = await shop.addAgent();
  const [first, second, walkIns] = [
    await sale(shop, agent, 900),
    await sale(shop, agent, 900),
    await sale(shop, shop.walkIn, 900),
  ];
  const typed = (party, value: number, fields?: object) =>
    shop.collect(party, value, { payment_method: 'banking', fund_id: bank.fund_id, ...fields });
  const [named, loose] = [
    await typed(agent, 100, { order_id: first.id }),
    await typed(agent, 100, { date: daysAgo(3) }),
  ];
  const unfit = [
    await typed(agent, 200, { order_id: first.id }),
    await typed(agent, 300, { date: daysAgo(4) }),
    await typed(agent, 400, { fund_id: null }),
    await typed(shop.walkIn, 500),
  ];
  await bank.bring([
    ['1', 100, agent.payment_code],
    ['2', 100, first.payment_code],
    ['3', 200, second.payment_code],
    ['4', 300, agent.payment_code],
    ['5', 400, agent.payment_code],
    ['6', 500, walkIns.payment_code],
  ]);
  const ids = await linked(bank);
  expect(ids.slice(0, 2)).toEqual([loose.id, named.id]);
  expect(Math.min(...ids.slice(2))).toBeGreaterThan(unfit.at(-1).id);

  // Undoing a link leaves the voucher, and the line is then left to people.
  const [line] = await bank.lines();
  const before = await bank.balance();
  await ok(bank.undo(line));
  expect(await ok(shop.api.post('/bank-lines/retry', { fund_id: bank.fund_id }))).toEqual({ matched: 0 });
  expect(await bank.balance()).toBe(before);
});

test('a line is matched, split, ignored and undone', async ({ shop }) => {
  const bank = await openAccount(shop.api);
  const agent = await shop.addAgent();
  const voucher = await shop.paySupplier(shop.supplier, 300, {
    payment_method: 'banking',
    fund_id: bank.fund_id,
  });
  const [till] = await ok(shop.api.get('/funds', { kind: 'cash' }));
  await bank.bring([
    ['1', 990, 'a', daysAgo(2)],
    ['2', -300, 'b'],
    ['3', 5_000, 'nop tien'],
    ['4', -7, 'c'],
  ]);
  const [paid, spent, deposit, small] = await bank.lines();

  await expectInvalid(bank.match(paid, {}), 'agency_id');
  await expectInvalid(bank.match(paid, { agency_id: agent.id, category: 'Khác' }), 'agency_id');
  await expectInvalid(bank.match(small, { voucher_id: voucher.id }), 'voucher_id');
  await expectInvalid(bank.match(paid, { parts: [{ agency_id: agent.id, value: 1_000 }] }), 'parts');
  await expectInvalid(
    bank.match(paid, {
      parts: [
        { agency_id: agent.id, value: 1 },
        { agency_id: 0, value: 989 },
      ],
    }),
    'parts.1.agency_id',
  );
  const parts = [
    { agency_id: agent.id, value: 1_000 },
    { category: 'Phí ngân hàng', value: -10 },
  ];
  const { vouchers } = await ok(bank.match(paid, { parts }));
  await ok(bank.match(spent, { voucher_id: voucher.id }));
  await ok(bank.match(deposit, { other_fund_id: till.id }));
  await ok(bank.ignore(small));
  expect([await states(bank), await bank.balance(), await shop.debtOf(agent)]).toEqual([
    ['matched', 'matched', 'matched', 'ignored'],
    5_690,
    -1_000,
  ]);
  expect((await shop.api.delete('/bank-lines/destroy', { ids: [paid.id] })).status).toBe(409);

  await shop.cancelVoucher(vouchers[0]);
  await shop.cancelVoucher(voucher);
  expect((await bank.lines({ status: 'open' })).map(({ remainder }) => remainder)).toEqual([1_000, -300]);
  await ok(bank.match(paid, { category: 'Thu nhập khác' }));
  for (const line of [paid, deposit, small]) await ok(bank.undo(line));
  expect([await states(bank), await bank.balance()]).toEqual([Array(4).fill('reopened'), 0]);
  expect((await bank.undo(paid)).status).toBe(409);

  const trail = await ok(shop.api.get('/audit-trail/record', { entity: 'bank_line', entity_id: paid.id }));
  expect(trail).toHaveLength(4);
  await ok(shop.api.delete('/bank-lines/destroy', { ids: [paid.id] }));
  expect(await bank.lines()).toHaveLength(3);
});

test('two people at once book a transfer once', async ({ shop }) => {
  const bank = await openAccount(shop.api);
  const agent = await shop.addAgent();
  const rows = [
    ['1', 100, agent.payment_code],
    ['2', 20, 'ck'],
  ];
  expect((await Promise.all([bank.bring(rows), bank.bring(rows)])).toSorted()).toEqual([
    [0, 2, 0],
    [2, 0, 1],
  ]);
  const [, line] = await bank.lines();
  const replies = await Promise.all([1, 2].map(() => bank.match(line, { agency_id: agent.id })));
  expect([replies.map(({ status }) => status).toSorted(), await bank.balance()]).toEqual([[200, 409], 120]);
});

test('a locked period keeps its lines open, and its matches standing', async ({ shop }) => {
  const bank = await openAccount(shop.api);
  const agent = await shop.addAgent();
  await bank.bring([['1', 100, agent.payment_code, daysAgo(5)]]);
  await shop.changeStore({ books_locked_until: daysAgo(5) });
  await bank.bring([
    ['2', 20, agent.payment_code, daysAgo(5)],
    ['3', 3, agent.payment_code, daysAgo(4)],
  ]);
  expect(await states(bank)).toEqual(['matched', 'in_locked_period', 'matched']);
  const [booked, waiting] = await bank.lines();
  await expectInvalid(bank.match(waiting, { agency_id: agent.id }), 'date');
  await expectInvalid(bank.undo(booked), 'date');
  expect(await bank.balance()).toBe(103);
});

test('cancelling what a match posted needs the right to cancel vouchers', async ({ shop }) => {
  const bank = await openAccount(shop.api);
  await bank.bring([['1', 100, (await shop.addAgent()).payment_code]]);
  const clerk = await shop.hire(['abilities-list', 'abilities-create']);
  expect((await clerk.api.post(`/bank-lines/undo/${(await bank.lines())[0].id}`)).status).toBe(403);
  expect(await states(bank)).toEqual(['matched']);
});

test('suggests by voucher, number, payer, name, amount and habit', async ({ shop }) => {
  const bank = await openAccount(shop.api);
  const [mo, tao] = [
    await shop.addAgent({ name: 'Tạp hoá Trần Thị Mơ' }),
    await shop.addAgent({ name: 'Đại lý Lê Táo' }),
  ];
  const [order, owed] = [await sale(shop, mo, 70_000), await sale(shop, tao, 123_000)];
  const voucher = await shop.collect(mo, 555, { payment_method: 'banking', fund_id: bank.fund_id });
  await bank.bring([
    ['1', 1, 'x.CT tu 0071000123456 A'],
    ['2', -11, 'Phi SMS thang 03'],
  ]);
  const [first, fee] = await bank.lines();
  await ok(bank.match(first, { agency_id: tao.id }));
  await ok(bank.match(fee, { category: 'Phí ngân hàng' }));

  const cases = [
    [555, 'TRAN THI MO', 'same_voucher', { voucher_id: voucher.id }],
    [
      2,
      `tt ${order.code.slice(0, 5)} ${order.code.slice(5)}`,
      'number_in_note',
      { agency_id: mo.id, order_id: order.id },
    ],
    [3, 'y.CT tu 0071000123456 A', 'known_payer', { agency_id: tao.id }],
    [4, 'TRAN TH I MO chuyen', 'name_in_note', { agency_id: mo.id }],
    [122_999, 'tien hang', 'amount_owed', { agency_id: tao.id, order_id: owed.id }],
    [-12, 'PHI SMS THANG 04', 'same_note', { category: 'Phí ngân hàng' }],
  ];
  expect(await bank.bring(cases.map(([amount, note], at) => [`FT${at}`, amount, note]))).toEqual([6, 0, 0]);
  const best = [];
  for (const { id } of await bank.lines({ status: 'open' }))
    best.push((await ok(shop.api.get(`/bank-lines/suggestions/${id}`)))[0]);
  expect(best.map(({ clues, match }) => [clues[0], match])).toEqual(cases.map((one) => one.slice(2)));
});

test('an account explains the difference between the bank and the books', async ({ shop }) => {
  const bank = await openAccount(shop.api);
  const agent = await shop.addAgent();
  const typed = { payment_method: 'banking', fund_id: bank.fund_id };
  const file = (...rows: string[]) =>
    ['Ngày,Số tiền,Số dư,Mô tả', ...rows.map((row) => `${daysAgo(1)},${row}`)].join('\n');
  // The afternoon comes in before the morning.
  await bank.bring(file('-30,1470,phi', '8,1478,lai'));
  await bank.bring(file(`500,1500,${agent.payment_code}`));
  await ok(bank.ignore((await bank.lines())[1]));
  const voucher = await shop.paySupplier(shop.supplier, 200, typed);
  expect(await bank.reconciled()).toMatchObject({
    bank_balance: 1_478,
    book_balance: 300,
    open: { count: 1, total: -30 },
    ignored: { count: 1, total: 8 },
    unlinked: { count: 1, total: -200 },
    unexplained: 1_000,
  });
  await ok(
    shop.api.post('/abilities', {
      ...typed,
      type: 'receipt_voucher',
      name: 'a',
      value: 1_000,
      category: 'Số dư đầu kỳ',
    }),
  );
  expect((await bank.reconciled()).unexplained).toBe(0);
  expect(await ok(shop.api.get('/bank-lines/vouchers', { fund_id: bank.fund_id }))).toMatchObject([
    { id: voucher.id, amount: -200 },
  ]);
});

test('a note is exported as text', async ({ shop }) => {
  const bank = await openAccount(shop.api);
  await ok(bank.send(statement([['1', 5, '=SUM(A1:A9)']])));
  expect(await exported(shop.api, '/bank-lines/export')).toMatchObject([
    { Note: '=SUM(A1:A9)', Status: 'Open' },
  ]);
});

test('verify finds a line that its vouchers do not book', async ({ app, admin }) => {
  const shop = await openShop(admin);
  const bank = await openAccount(shop.api);
  const { payment_code } = await shop.addAgent();
  await bank.bring([
    ['1', 100, payment_code],
    ['2', 20, payment_code],
    ['3', 3, 'ck'],
  ]);
  const [first, second, third] = await bank.lines();
  await app.database.write(async (db) => {
    await db.updateTable('bank_lines').set({ amount: 101 }).where('id', '=', first.id).execute();
    await db.updateTable('bank_links').set({ amount: 21 }).where('line_id', '=', second.id).execute();
    await db.updateTable('bank_lines').set({ status: 'matched' }).where('id', '=', third.id).execute();
  });
  const { problems } = await shop.verify();
  expect(problems.map(({ check }) => check)).toEqual([
    'bank_lines.status',
    'bank_links.amount',
    'bank_lines.status',
  ]);
});

test('lines keep their account, and go with their store', async ({ shop, admin }) => {
  const { id: store_id } = await addStore(admin, { branch_of: shop.store_id });
  const bank = await openAccount(admin, { store_id });
  await bank.bring([['1', 5, 'ck']]);
  expect((await admin.delete(`/funds/${bank.fund_id}`)).status).toBe(409);
  expect((await ok(admin.get(`/stores/${store_id}/deletion`))).effects).toContainEqual(
    expect.objectContaining({ kind: 'deleted_bank_lines', count: 1 }),
  );
  await ok(admin.delete(`/stores/${store_id}`));
});
