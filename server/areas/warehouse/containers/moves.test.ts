import { ROLE } from '../../../../domain/permissions';
import { expect, expectInvalid, ok, test } from '../../../testing';
import { containersOf, IN_CRATES, stockCrates } from '../../../testing/containers';
import { adjustmentsOf } from '../../../testing/documents';
import { daysAgo } from '../../../testing/shop';
import { openAccount } from '../../../testing/statements';

test('a deposit moves cash and the drawer, and is no revenue, profit or debt', async ({ shop }) => {
  const { crates, crate, agent, ofAgent, ofSupplier } = await stockCrates(shop);
  // Whatever the store says of the category.
  await ok(shop.api.post('/voucher-categories', { name: 'Tiền cược vỏ', counts_in_profit: 1 }));
  const owed = await shop.owedTo(shop.supplier);
  const shift = await ok(shop.api.post('/shifts', { opening_cash: 500_000 }));
  await crates.move(crate, { ...ofAgent, quantity: 4, deposit: 200_000 });
  await crates.move(crate, { ...ofAgent, quantity: -3, deposit: -150_000 });
  await crates.move(crate, { ...ofSupplier, deposit: 80_000 });
  await crates.move(crate, { ...ofSupplier, quantity: -6, deposit: -30_000, payment_method: 'banking' });

  expect([await crates.held(ofAgent), await crates.held(ofSupplier)]).toEqual([
    [[1, 50_000]],
    [[44, 50_000]],
  ]);
  expect(await ok(shop.api.get('/container-stock'))).toMatchObject([
    { empties: -7, with_agents: 1, deposit_taken: 50_000, of_suppliers: 44, deposit_paid: 50_000 },
  ]);
  expect(await shop.cash()).toMatchObject({ funds: { cash: -30_000, banking: 30_000 } });
  expect([await shop.debtOf(agent), await shop.owedTo(shop.supplier)]).toEqual([0, owed]);
  expect(await ok(shop.api.get('/month-end'))).toMatchObject({ revenue: 0, profit: 0 });
  expect((await shop.api.get('/sales-report/collections')).body.paginate_data.data).toEqual([]);
  const closed = await ok(shop.api.post(`/shifts/close/${shift.id}`, { counted_cash: 470_000 }));
  expect(closed).toMatchObject({ expected_cash: 470_000 });
});

test('a refund is at most what is held, on its own day and since', async ({ shop }) => {
  const { crates, crate, ofAgent } = await stockCrates(shop);
  const refund = (deposit: number, age: number) =>
    crates.tryMove(crate, { ...ofAgent, deposit, date: daysAgo(age) });
  const first = await crates.move(crate, { ...ofAgent, deposit: 100_000, date: daysAgo(9) });
  const refunded = await ok(refund(-70_000, 5));
  await crates.move(crate, { ...ofAgent, deposit: 50_000, date: daysAgo(1) });

  await expectInvalid(refund(-1, 10), 'deposit');
  expect((await refund(-30_001, 7)).body.errors.deposit[0]).toContain('30,000');
  await expectInvalid(refund(-80_001, 0), 'deposit');
  expect((await crates.tryCancel(first)).body.errors.deposit[0]).toContain('huỷ phiếu hoàn');

  const lone = await shop.api.post(`/abilities/cancel/${refunded.voucher_id}`, { reason: 'Nhầm' });
  expect(lone).toMatchObject({ status: 409, body: { message: expect.stringContaining(refunded.code) } });
  await crates.cancel(refunded);
  await crates.cancel(first);
  expect([await crates.held(ofAgent), (await shop.cash()).ending_balance]).toEqual([[[0, 50_000]], 50_000]);
});

test('of two refunds at once, only one is paid', async ({ shop }) => {
  const { crates, crate, ofAgent } = await stockCrates(shop);
  await crates.move(crate, { ...ofAgent, deposit: 100_000 });
  const replies = await Promise.all(
    [1, 2].map(() => crates.tryMove(crate, { ...ofAgent, deposit: -60_000 })),
  );
  expect(replies.map(({ status }) => status).toSorted()).toEqual([200, 422]);
  expect(await crates.held(ofAgent)).toEqual([[0, 40_000]]);
});

test("a deposit's transfer is booked once, and only for somebody", async ({ shop }) => {
  const { crates, crate, agent, ofAgent } = await stockCrates(shop);
  const bank = await openAccount(shop.api);
  await crates.move(crate, {
    ...ofAgent,
    deposit: 200_000,
    payment_method: 'banking',
    fund_id: bank.fund_id,
  });
  await bank.bring([['1', 200_000, agent.payment_code, daysAgo(0)]]);
  expect(await bank.lines()).toMatchObject([{ status: 'matched' }]);
  expect([await bank.balance(), await shop.debtOf(agent)]).toEqual([200_000, 0]);

  const loose = { type: 'receipt_voucher', name: 'Lan', value: 50_000, payment_method: 'cash' };
  await expectInvalid(shop.api.post('/abilities', { ...loose, category: 'tiền cược vỏ' }), 'category');
});

test('lost containers are charged, taken from the deposit or written off', async ({ shop }) => {
  const { crates, crate, beer, agent, ofAgent, ofSupplier } = await stockCrates(shop);
  await shop.sell(agent, [[beer, 10, 120_000, IN_CRATES]]);
  await crates.move(crate, { ...ofAgent, deposit: 80_000 });
  const figures = async () => {
    const { profit, revenue } = await ok(shop.api.get('/month-end'));
    return [
      ...(await crates.held(ofAgent))[0],
      (await shop.debtOf(agent)) - revenue,
      profit,
      (await shop.cash()).ending_balance,
    ];
  };
  const lose = (fields: object) => crates.move(crate, { type: 'loss', quantity: -2, ...fields });

  await lose(ofAgent);
  expect(await figures()).toEqual([8, 80_000, 0, 0, 80_000]);
  const charged = await lose({ ...ofAgent, charge: 100_000, deposit: -80_000, from_deposit: true });
  expect(await figures()).toEqual([6, 0, 20_000, 100_000, 80_000]);
  await crates.cancel(charged);
  expect(await figures()).toEqual([8, 80_000, 0, 0, 80_000]);

  await lose({ ...ofSupplier, charge: 90_000 });
  expect([await shop.owedTo(shop.supplier), await crates.empties(crate)]).toEqual([6_090_000, -2]);
  expect(await ok(shop.api.get('/month-end'))).toMatchObject({ profit: -90_000 });
});

test('a charge that was written off is cancelled only after the write-off', async ({ shop }) => {
  const { crates, crate, agent, ofAgent } = await stockCrates(shop);
  const adjustments = adjustmentsOf(shop.api);
  await crates.move(crate, { ...ofAgent, quantity: 2, deposit: 80_000 });
  const loss = { type: 'loss', quantity: -2, charge: 100_000, deposit: -80_000, from_deposit: true };
  const charged = await crates.move(crate, { ...ofAgent, ...loss });
  const writeOff = await adjustments.post('write_off', -20_000, ofAgent);
  expect(await expectInvalid(crates.tryCancel(charged), 'id')).toContain(writeOff.code);
  await adjustments.cancel(writeOff);
  await crates.cancel(charged);
  expect(await shop.debtOf(agent)).toBe(0);
});

test('the ledger runs by date, for each party and for the store', async ({ shop }) => {
  const { crates, crate, ofAgent } = await stockCrates(shop);
  await crates.move(crate, { ...ofAgent, quantity: -3 });
  await crates.move(crate, { ...ofAgent, type: 'opening', quantity: 10, deposit: 400_000, date: daysAgo(3) });
  await crates.move(crate, { type: 'adjustment', quantity: 20, date: daysAgo(1) });
  const running = async (query: object) =>
    (await ok(shop.api.get('/container-entries', query))).map(({ quantity, balance }) => [quantity, balance]);
  expect(await running(ofAgent)).toEqual([
    [-3, 7],
    [10, 10],
  ]);
  expect(await running({ own: 1 })).toEqual([
    [3, 23],
    [20, 20],
  ]);
  expect((await shop.cash()).ending_balance).toBe(0);
});

test('refuses what a move cannot say', async ({ shop }) => {
  const { crates, crate, ofAgent, ofSupplier } = await stockCrates(shop);
  const cases: [object, string][] = [
    [{ quantity: -1 }, 'agency_id'],
    [{ ...ofAgent, ...ofSupplier, quantity: -1 }, 'supplier_id'],
    [ofAgent, 'quantity'],
    [{ ...ofAgent, quantity: -1.5 }, 'quantity'],
    [{ ...ofAgent, type: 'loss', quantity: 1 }, 'quantity'],
    [{ ...ofSupplier, type: 'loss', quantity: -51 }, 'quantity'],
    [{ ...ofAgent, quantity: -1, charge: 5_000 }, 'charge'],
    [{ ...ofAgent, deposit: 5_000, payment_method: null }, 'payment_method'],
    [{ ...ofAgent, type: 'adjustment', quantity: 1 }, 'agency_id'],
    [{ type: 'adjustment', quantity: 1, deposit: 5_000 }, 'deposit'],
    [{ type: 'transfer', quantity: -1 }, 'to_store_id'],
    [{ ...ofAgent, quantity: -1, date: daysAgo(-1) }, 'date'],
  ];
  for (const [fields, field] of cases) await expectInvalid(crates.tryMove(crate, fields), field);
  expect(await ok(shop.api.get('/container-moves'))).toEqual([]);
});

test('each kind of move needs its own permission, and sales staff see their own agents', async ({ shop }) => {
  const { crates, crate, ofAgent, ofSupplier } = await stockCrates(shop);
  await crates.move(crate, { ...ofAgent, quantity: 9 });
  const moves = [
    { ...ofAgent, quantity: -1 },
    { ...ofAgent, deposit: 1_000 },
    { ...ofSupplier, quantity: -1 },
    { ...ofSupplier, deposit: 1_000 },
    { ...ofAgent, type: 'loss', quantity: -1 },
    { type: 'adjustment', quantity: 1 },
  ];
  async function allowedTo(...permissions: string[]) {
    const { tryMove } = containersOf((await shop.hire(permissions)).api);
    const statuses = [];
    for (const move of moves) statuses.push((await tryMove(crate, move)).status);
    return statuses.flatMap((status, index) => (status === 403 ? [] : index));
  }
  expect(await allowedTo('inventory-create')).toEqual([0, 2, 5]);
  expect(await allowedTo('takings-create')).toEqual([0, 1]);
  expect(await allowedTo('debt-update')).toEqual([4]);

  const keeper = containersOf((await shop.hire(['inventory-delete'])).api);
  expect(await keeper.tryCancel(await crates.move(crate, moves[1]))).toMatchObject({ status: 403 });
  const accountant = containersOf((await shop.hire(['abilities-delete', 'debt-delete'])).api);
  for (const move of [moves[1], moves[4]]) await accountant.cancel(await crates.move(crate, move));
  expect(await accountant.tryCancel(await crates.move(crate, moves[5]))).toMatchObject({ status: 403 });
  expect(await containersOf((await shop.hire(['order-list'])).api).held(ofSupplier)).toEqual([]);

  const seller = await shop.hire(ROLE.salesStaff);
  await crates.move(crate, { agency_id: (await shop.addAgent({ sales_id: seller.id })).id, quantity: 9 });
  expect(await containersOf(seller.api).held({})).toEqual([[9, 0]]);
  expect(await ok(seller.api.get('/container-entries'))).toMatchObject([{ quantity: 9, balance: 9 }]);
});
