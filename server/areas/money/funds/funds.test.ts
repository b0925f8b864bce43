import { describe } from 'vitest';
import { ROLE } from '../../../../domain/permissions';
import {
  daysAgo,
  during,
  expect,
  expectInvalid,
  expectRefused,
  formOf,
  ok,
  openShop,
  test,
} from '../../../testing';
import { report } from '../../../testing/documents';
import { pngFile } from '../../../testing/files';
import { LACKS_POPPLER, printedText } from '../../../testing/papers';
import { exported } from '../../../testing/sheets';
import { voucherBody } from '../../../testing/shop';

const ACCOUNT = { name: 'ACB', kind: 'banking', bank_bin: '970416', account_number: '2468 1357' };
const TILL = { name: 'Quầy 2', kind: 'cash' };

const add = (shop, fields) => ok(shop.api.post('/funds', fields));
const change = (shop, { id }, fields) => shop.api.put(`/funds/${id}`, fields);
const defaults = (shop) => ok(shop.api.get('/funds/all'));
const into = (fund, more?) => ({ payment_method: undefined, fund_id: fund.id, ...more });
const move = (shop, from, to, value, more?) =>
  shop.api.post('/abilities/move', { from_fund_id: from.id, to_fund_id: to.id, value, ...more });
const balances = async (shop) =>
  Object.fromEntries((await ok(shop.api.get('/funds'))).map(({ name, balance }) => [name, balance]));

test('each fund has its balance; a kind alone is its default, or as a filter all of it', async ({ shop }) => {
  const [account, agent] = [await add(shop, ACCOUNT), await shop.addAgent()];
  await shop.collect(agent, 70_000, { payment_method: 'banking' });
  const receipt = await shop.collect(agent, 30_000, into(account));
  await shop.collect(agent, 5_000);

  expect(receipt).toMatchObject({ payment_method: 'banking', fund_id: account.id, fund_name: 'ACB' });
  expect(await balances(shop)).toEqual({ 'Tiền mặt': 5_000, 'Ngân hàng': 70_000, ACB: 30_000 });
  expect((await shop.api.get('/funds', { kind: 'banking' })).body.balance).toBe(100_000);
  for (const [filter, amounts] of [
    [{ payment_method: 'banking' }, [70_000, 30_000]],
    [{ fund_id: account.id }, [30_000]],
  ]) {
    expect((await report(shop.api, '/abilities', filter)).rows.map(({ value }) => value)).toEqual(amounts);
    expect((await report(shop.api, '/abilities/ledger', filter)).rows.map(({ amount }) => amount)).toEqual(
      amounts,
    );
  }
  for (const path of ['/abilities/export', '/abilities/export-ledger', '/sales-report/export-collections'])
    expect(JSON.stringify(await exported(shop.api, path)), path).toContain('ACB');

  await shop.cancelVoucher(receipt);
  expect((await balances(shop)).ACB).toBe(0);
});

test('an approval pays into a fund, and its cancellation offers the same one', async ({ shop }) => {
  const [till, account] = [await add(shop, TILL), await add(shop, ACCOUNT)];
  const order = await shop.draftOrder(shop.walkIn, [
    [await shop.addProduct({ kind: 'service', vat: 0 }), 1, 9_000],
  ]);
  const approve = (payment) =>
    shop.api.post(`/orders/approve/${order.id}`, { payment: { value: 9_000, ...payment } });

  await expectInvalid(approve({}), 'payment.payment_method');
  await expectInvalid(approve({ fund_id: account.id, payment_method: 'cash' }), 'payment.fund_id');
  await expectInvalid(approve({ fund_id: account.id, tendered: 10_000 }), 'payment.tendered');
  expect(await ok(approve({ fund_id: till.id, tendered: 10_000 }))).toMatchObject({ change: 1_000 });
  expect(await ok(shop.api.get(`/abilities/refundable/${order.id}`))).toMatchObject({ fund_id: till.id });

  const payment = { value: 4_000, fund_id: till.id };
  await ok(shop.api.post(`/orders/cancel/${order.id}`, { reason: 'Đổi ý', payment }));
  expect((await balances(shop))['Quầy 2']).toBe(5_000);
});

test('a move counts only in the totals of funds that it enters or leaves', async ({ shop }) => {
  const [[cash, bank], account] = [await defaults(shop), await add(shop, ACCOUNT)];
  await shop.collect(shop.walkIn, 900);
  await ok(move(shop, cash, account, 500));
  expect(await ok(move(shop, account, bank, 200))).toMatchObject({ fund_name: 'ACB', to_fund_id: bank.id });
  await expectInvalid(move(shop, bank, bank, 1), 'to_fund_id');

  const flows = async (filter?) => {
    const { total_revenue, total_expense, ending_balance } = await shop.cash(filter);
    return [total_revenue, total_expense, ending_balance];
  };
  expect([
    await flows(),
    await flows({ payment_method: 'banking' }),
    await flows({ fund_id: account.id }),
  ]).toEqual([
    [900, 0, 900],
    [500, 0, 500],
    [500, 200, 300],
  ]);
});

test('each fund has its own opening balance, and month end gives what it held then', async ({ shop }) => {
  const account = await add(shop, ACCOUNT);
  const opening = into(account, { category: 'Số dư đầu kỳ', date: daysAgo(9) });
  await ok(shop.api.post('/abilities', voucherBody('receipt', 8_000, opening)));
  await shop.collect(shop.walkIn, 500, into(account));
  const past = during(daysAgo(10), daysAgo(5));

  expect(await shop.cash({ ...past, fund_id: account.id })).toMatchObject({
    openning_balance: 8_000,
    total_revenue: 0,
  });
  expect((await ok(shop.api.get('/month-end', past))).funds.map(({ balance }) => balance)).toEqual([
    0, 0, 8_000,
  ]);
  const seller = await shop.hire(['sales-list']);
  expect((await ok(seller.api.get('/month-end', past))).funds).toBeNull();
});

test('a used fund keeps its kind and stays; once inactive it can only be emptied', async ({ shop }) => {
  const [[cash], till] = [await defaults(shop), await add(shop, TILL)];
  const unused = await add(shop, ACCOUNT);
  const receipt = await shop.collect(shop.walkIn, 700, into(till));
  await expectInvalid(change(shop, till, { kind: 'banking' }), 'kind');
  await expectRefused(shop.api.delete(`/funds/${till.id}`), 409);
  await expectInvalid(change(shop, till, { name: 'tiền mặt' }), 'name');
  expect(await ok(change(shop, unused, { kind: 'cash' }))).toMatchObject({ account_number: null });
  await ok(shop.api.delete(`/funds/${unused.id}`));

  await ok(change(shop, till, { status: 0, version: till.version }));
  await expectRefused(change(shop, till, { name: 'Cũ', version: till.version }), 409);
  const again = voucherBody('receipt', 1, into(till, { agency_id: shop.walkIn.id }));
  await expectInvalid(shop.api.post('/abilities', again), 'fund_id');
  await expectInvalid(move(shop, cash, till, 1), 'to_fund_id');
  await shop.cancelVoucher(await ok(move(shop, till, cash, 700)));
  await shop.cancelVoucher(receipt);
  expect((await balances(shop))['Quầy 2']).toBe(0);
});

test('a kind always has one active default, and past vouchers stay where they were', async ({ shop }) => {
  const [cash] = await defaults(shop);
  await shop.collect(shop.walkIn, 100);
  for (const fields of [{ is_default: 0 }, { status: 0 }, { kind: 'banking' }])
    await expectInvalid(change(shop, cash, fields), Object.keys(fields)[0]);

  const till = await add(shop, { ...TILL, is_default: 1 });
  await expectRefused(shop.api.delete(`/funds/${till.id}`), 409);
  await shop.collect(shop.walkIn, 20);
  expect(await balances(shop)).toMatchObject({ 'Tiền mặt': 100, 'Quầy 2': 20 });
  expect((await ok(shop.api.get(`/funds/${cash.id}`))).is_default).toBe(0);
});

test("the store's bank details are its default account's, and only its managers change them", async ({
  shop,
}) => {
  const path = `/stores/${shop.store_id}`;
  await shop.changeStore({ bank_bin: '970436', bank_account_number: '111222', bank_qr: pngFile() });
  const [store, [, bank]] = [await ok(shop.api.get(path)), await defaults(shop)];
  expect(await ok(shop.api.get(`/funds/${bank.id}`))).toMatchObject({
    bank_name: 'Vietcombank',
    account_number: '111222',
  });

  const accountant = await shop.hire(['abilities-update']);
  await expectInvalid(
    accountant.api.post('/funds', { ...ACCOUNT, bank_bin: '970436', account_number: '111 222' }),
    'account_number',
  );
  await expectInvalid(accountant.api.post('/funds', { ...ACCOUNT, account_number: '' }), 'account_number');
  const account = await add(accountant, ACCOUNT);
  await ok(change(accountant, bank, { name: 'VCB', account_number: '111222' }));
  await expectRefused(change(accountant, bank, { account_number: '999' }), 403);
  await expectRefused(change(accountant, account, { is_default: 1 }), 403);

  await ok(change(shop, account, { is_default: 1 }));
  expect(await ok(shop.api.get(path))).toMatchObject({
    bank_name: 'ACB',
    bank_account_number: '2468 1357',
    bank_qr: null,
  });
  await expectRefused(
    shop.api.put(path, formOf({ version: store.version, bank_account_number: '111222' })),
    409,
  );
});

test("another store's fund takes nothing, even from an owner of both", async ({ admin, shop }) => {
  const [[own], [foreign]] = [await defaults(shop), await defaults(await openShop(admin))];
  const here = { store_id: shop.store_id };
  const body = voucherBody('receipt', 1, into(foreign, { ...here, agency_id: shop.walkIn.id }));
  await expectInvalid(admin.post('/abilities', body), 'fund_id');
  await expectInvalid(move({ api: admin }, own, foreign, 1, here), 'to_fund_id');
  await expectInvalid(move({ api: admin }, foreign, own, 1, here), 'from_fund_id');
});

test('sales staff pick a fund without seeing a balance, and a cashier adds none', async ({ shop }) => {
  const [account, seller] = [await add(shop, ACCOUNT), await shop.hire(ROLE.salesStaff)];
  const agent = await shop.addAgent({ sales_id: seller.id });
  await ok(
    seller.api.post('/abilities', voucherBody('receipt', 300, into(account, { agency_id: agent.id }))),
  );

  expect((await defaults(seller)).at(-1)).toEqual({
    id: account.id,
    store_id: shop.store_id,
    name: 'ACB',
    kind: 'banking',
    is_default: 0,
    status: 1,
  });
  for (const path of ['/funds', `/funds/${account.id}`]) await expectRefused(seller.api.get(path), 403);
  await expectRefused((await shop.hire(['abilities-create'])).api.post('/funds', TILL), 403);
});

describe.skipIf(LACKS_POPPLER)('on paper', () => {
  test('a voucher keeps the name that its fund had', async ({ shop }) => {
    const till = await add(shop, TILL);
    const { id } = await shop.collect(shop.walkIn, 700, into(till));
    await ok(change(shop, till, { name: 'Quầy rượu' }));
    expect(await printedText(shop.api, '/abilities', { id })).toContain('Quỹ: Quầy 2');
    expect((await report(shop.api, '/abilities/ledger')).rows).toMatchObject([{ fund_name: 'Quầy rượu' }]);
  });
});
