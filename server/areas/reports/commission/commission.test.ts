import { describe } from 'vitest';
import { sumBy } from '../../../../domain/arithmetic';
import { addDays, addMonths, firstOfMonth, today } from '../../../../domain/dates';
import { ROLE } from '../../../../domain/permissions';
import { expect, expectInvalid, expectRefused, ok, test as base } from '../../../testing';
import { addStore } from '../../../testing/accounts';
import { returnsOf } from '../../../testing/documents';
import { LACKS_POPPLER, textOf } from '../../../testing/papers';
import { exported } from '../../../testing/sheets';

const first = (monthsAgo = 0) => addMonths(firstOfMonth(today()), -monthsAgo);
const month = (ago = 0) => ({ 'date[startDate]': first(ago), 'date[endDate]': addDays(first(ago - 1), -1) });
const lastMonth = (day = 5) => ({ date: addDays(first(1), day - 1) });

const test = base.extend({
  async force({ app, shop }, provide) {
    const seller = await shop.hire(ROLE.salesStaff, { name: 'Minh Khoa' });
    const add = (path, name) => ok(shop.api.post(path, { name }));
    const [drinks, brand] = [await add('/categories', 'Bia lon'), await add('/brands', 'Cửu Giang')];
    const tryRate = (basis, percent, fields?) =>
      shop.api.post('/commission-rates', {
        sales_id: seller.id,
        basis,
        percent,
        starts_on: first(),
        ...fields,
      });
    /** As if it had been entered in its time. */
    async function aged(table, { id }, fields) {
      await app.database.write((db) => db.updateTable(table).set(fields).where('id', '=', id).execute());
      return { id };
    }
    const entries = (ago?, api = shop.api) =>
      ok(api.get('/commission/entries', { ...month(ago), sort_by: 'id', per_page: 50 }));
    await provide({
      seller,
      drinks,
      brand,
      tryRate,
      aged,
      entries,
      agent: await shop.addAgent({ name: 'Tạp hoá Lan', sales_id: seller.id }),
      beer: await shop.stocked(1_000, 10, { category_id: drinks.id, brand_id: brand.id, vat: 0 }),
      rice: await shop.stocked(1_000, 10, { vat: 0 }),
      rate: (...terms) => ok(tryRate(...terms)),
      oldRate: async (...terms) =>
        aged('commission_rates', await ok(tryRate(...terms)), { starts_on: first(1), entered_on: first(1) }),
      /** Each row's base, rate and commission. The rows must add up to the report. */
      async earned(ago?) {
        const rows = await entries(ago);
        const report = await shop.api.get('/commission', month(ago));
        expect(report.body.commission).toBe(sumBy(rows, (row) => row.commission));
        return rows.map((row) => [row.base, row.percent, row.commission]);
      },
    });
  },
});

describe('on net sales', () => {
  test('each line earns its most exact rate, after discounts and before VAT', async ({ shop, force }) => {
    const { agent, beer, rice, drinks, brand, seller } = force;
    const stout = await shop.stocked(9, 10, { category_id: drinks.id, vat: 10 });
    await force.rate('net_sales', 1);
    await force.rate('net_sales', 2.5, { category_id: drinks.id });
    await force.rate('net_sales', 3, { brand_id: brand.id });
    const lines = [rice, stout, beer].map((product, index) => [product, index + 1, 100_020]);
    await shop.sell(agent, lines, { discount_amount: 60_000 });
    await shop.sell(shop.walkIn, [[rice, 1]]);

    expect(await force.earned()).toEqual([
      [90_020, 1, 900],
      [180_040, 2.5, 4_501],
      [270_060, 3, 8_102],
    ]);
    expect(await ok(shop.api.get('/commission', month()))).toEqual([
      { id: seller.id, name: 'Minh Khoa', target: 0, net_sales: 540_120, collected: 0, commission: 13_503 },
    ]);
  });

  test("returns, rebates and cancellations take back on their own dates, at the sale's rate", async ({
    shop,
    force,
  }) => {
    const { agent, beer, brand } = force;
    await force.oldRate('net_sales', 2, { brand_id: brand.id });
    const order = await shop.sell(agent, [[beer, 10, 10_000]], lastMonth());
    const mistake = await shop.sell(agent, [[beer, 1, 10_025]], lastMonth(6));
    const past = await force.earned(1);
    expect(past).toEqual([
      [100_000, 2, 2_000],
      [10_025, 2, 201],
    ]);

    await force.rate('net_sales', 5, { brand_id: brand.id });
    await shop.cancelOrder(mistake);
    await returnsOf(shop.api).post(order, [[0, 3]]);
    await returnsOf(shop.api).cancel(await returnsOf(shop.api).post(order, [[0, 1]]));
    const rebate = { agency_id: agent.id, order_id: order.id, kind: 'price', value: -5_000, note: 'Thưởng' };
    await ok(shop.api.post('/debt-adjustments', rebate));
    await shop.sell(agent, [[beer, 1, 10_000]]);

    expect(await force.earned()).toEqual([
      [-10_025, 2, -201],
      [-30_000, 2, -600],
      [-10_000, 2, -200],
      [10_000, 2, 200],
      [-5_000, 2, -100],
      [10_000, 5, 500],
    ]);
    expect(await force.earned(1)).toEqual(past);
  });

  test('a product that moves to another category or brand keeps the rate of its sale', async ({
    shop,
    force,
  }) => {
    const { agent, beer, rice, drinks, brand } = force;
    await force.oldRate('net_sales', 2, { category_id: drinks.id });
    await force.oldRate('net_sales', 3, { brand_id: brand.id });
    const order = await shop.sell(
      agent,
      [
        [beer, 10, 10_000],
        [rice, 1, 7_000],
      ],
      lastMonth(),
    );
    await ok(shop.api.put(`/products/${beer.id}`, { category_id: null, brand_id: null }));
    await ok(shop.api.put(`/products/${rice.id}`, { category_id: drinks.id }));
    await returnsOf(shop.api).post(order, [
      [0, 1],
      [1, 1],
    ]);
    await shop.sell(agent, [
      [beer, 10, 10_000],
      [rice, 1, 7_000],
    ]);

    expect(await force.earned(1)).toEqual([[100_000, 3, 3_000]]);
    expect(await force.earned()).toEqual([
      [-10_000, 3, -300],
      [7_000, 2, 140],
    ]);
    await expectRefused(shop.api.delete(`/brands/${brand.id}`), 409);
  });

  test('an agent that is handed over leaves its sales, their returns and their money with the former person', async ({
    shop,
    force,
  }) => {
    const { agent, rice, seller } = force;
    const heir = await shop.hire(ROLE.salesStaff, { name: 'Hoàng Yến' });
    await force.oldRate('net_sales', 1);
    await force.oldRate('collected', 4, { sales_id: heir.id });
    const order = await shop.sell(agent, [[rice, 10, 10_000]], lastMonth());
    await ok(shop.api.post('/agents/hand-over', { ids: [agent.id], sales_id: heir.id }));
    await returnsOf(shop.api).post(order, [[0, 1]]);
    await shop.collect(agent, 50_000);

    expect(await force.entries(1, seller.api)).toMatchObject([{ commission: 1_000, can_open: false }]);
    expect(await force.entries(0, seller.api)).toMatchObject([{ commission: -100 }]);
    expect(await force.entries(1, heir.api)).toEqual([]);
    // The sale has earned already, on net sales.
    expect(await force.entries(0, heir.api)).toEqual([]);
  });
});

describe('on money collected', () => {
  test('a part payment earns in proportion to the goods that it pays for', async ({ shop, force }) => {
    const { agent, beer, rice, brand } = force;
    await force.rate('collected', 1);
    await force.rate('collected', 10, { brand_id: brand.id });
    await shop.sell(agent, [[rice, 1, 20_000]]);
    const mixed = await shop.sell(agent, [
      [rice, 1, 10_000],
      [beer, 1, 20_000],
    ]);
    expect(await force.earned()).toEqual([]);

    await shop.collect(agent, 10_000, { order_id: mixed.id });
    // It pays the older order, the rest of the other, and 5,000 in advance.
    await shop.collect(agent, 45_000);
    expect(await force.earned()).toEqual([
      [3_333, 1, 33],
      [6_667, 10, 667],
      [31_667, 1, 317],
      [13_333, 10, 1_333],
    ]);
  });

  test('a payment that is cancelled or settled afresh alters no past month', async ({ shop, force }) => {
    const { agent, beer, rice, brand } = force;
    await force.oldRate('collected', 1);
    await force.oldRate('collected', 10, { brand_id: brand.id });
    const older = await shop.sell(agent, [[beer, 1, 30_000]], lastMonth(2));
    const newer = await shop.sell(agent, [[rice, 1, 30_000]], lastMonth(3));
    const receipt = await shop.collect(agent, 30_000, lastMonth(4));
    await force.rate('collected', 20, { brand_id: brand.id });

    await shop.cancelOrder(older);
    expect(await shop.paidOn(newer)).toEqual([30_000]);
    expect([await force.earned(1), await force.earned()]).toEqual([[[30_000, 10, 3_000]], []]);
    await shop.cancelVoucher(receipt);
    expect([await force.earned(1), await force.earned()]).toEqual([
      [[30_000, 10, 3_000]],
      [[-30_000, 10, -3_000]],
    ]);
  });

  test('a refund takes back what its money earned', async ({ shop, force }) => {
    const { agent, beer, brand } = force;
    await force.oldRate('collected', 2, { brand_id: brand.id });
    const order = await shop.sell(agent, [[beer, 10, 10_000]], lastMonth());
    await shop.collect(agent, 100_000, lastMonth());
    await force.rate('collected', 5, { brand_id: brand.id });
    const returns = returnsOf(shop.api);
    await returns.approve(await returns.draft(order, [[0, 2]]), {
      payment: { value: 20_000, payment_method: 'cash' },
    });

    expect([await force.earned(1), await force.earned()]).toEqual([
      [[100_000, 2, 2_000]],
      [[-20_000, 2, -400]],
    ]);
  });

  test('a change of basis pays once for a sale, and debts from before any rate earn too', async ({
    shop,
    force,
  }) => {
    const { agent, rice } = force;
    await shop.sell(agent, [[rice, 1, 7_000]], { date: first(2) });
    const former = await force.oldRate('net_sales', 1);
    await shop.sell(agent, [[rice, 1, 50_000]], lastMonth());
    await ok(shop.api.put(`/commission-rates/${former.id}`, { ends_on: addDays(first(), -1) }));
    await force.rate('collected', 2);
    await shop.sell(agent, [[rice, 1, 20_000]]);
    await shop.collect(agent, 77_000);

    expect([await force.earned(1), await force.earned()]).toEqual([[[50_000, 1, 500]], [[27_000, 2, 540]]]);
  });

  test('after a hand-over, money earns for its seller, or for the new person if the sale had no rate', async ({
    shop,
    force,
  }) => {
    const { agent, rice, seller } = force;
    const heir = await shop.hire(ROLE.salesStaff);
    await force.oldRate('collected', 1);
    await force.oldRate('collected', 4, { sales_id: heir.id });
    const unrated = await shop.sell(agent, [[rice, 2, 10_000]], { date: first(2) });
    const order = await shop.sell(agent, [[rice, 10, 10_000]], lastMonth());
    await ok(shop.api.post('/agents/hand-over', { ids: [agent.id], sales_id: heir.id }));
    await shop.collect(agent, 120_000);
    const returns = returnsOf(shop.api);
    for (const sale of [unrated, order])
      await returns.approve(await returns.draft(sale, [[0, 1]]), {
        payment: { value: 10_000, payment_method: 'cash' },
      });

    const earnedBy = async ({ api }) => (await force.entries(0, api)).map((row) => row.commission);
    expect([await earnedBy(seller), await earnedBy(heir)]).toEqual([
      [1_000, -100],
      [800, -400],
    ]);
    expect(await ok(seller.api.get('/my-day'))).toMatchObject({ commission: 900 });
  });

  test('a refund of money from before any rate takes nothing back', async ({ shop, force }) => {
    const order = await shop.sell(force.agent, [[force.rice, 10, 10_000]], lastMonth());
    await shop.collect(force.agent, 100_000, lastMonth());
    await force.rate('collected', 2);
    const returns = returnsOf(shop.api);
    await returns.approve(await returns.draft(order, [[0, 2]]), {
      payment: { value: 20_000, payment_method: 'cash' },
    });
    expect(await force.earned()).toEqual([]);
  });

  test('an advance earns the rate of the goods that it comes to pay for, and a rebate does not', async ({
    shop,
    force,
  }) => {
    const { agent, beer, rice, brand } = force;
    await force.oldRate('collected', 1);
    await force.oldRate('collected', 10, { brand_id: brand.id });
    const advance = await shop.collect(agent, 50_000, lastMonth());
    const rebate = { agency_id: agent.id, kind: 'price', value: -7_000, note: 'Thưởng' };
    await ok(shop.api.post('/debt-adjustments', rebate));
    await shop.sell(agent, [[rice, 1, 20_000]]);
    await shop.sell(agent, [[beer, 1, 90_000]]);
    const used = [
      [-30_000, 1, -300],
      [30_000, 10, 3_000],
    ];
    expect([await force.earned(1), await force.earned()]).toEqual([[[50_000, 1, 500]], used]);
    expect((await shop.verify()).problems).toEqual([]);

    await shop.cancelVoucher(advance);
    expect([await force.earned(1), await force.earned()]).toEqual([
      [[50_000, 1, 500]],
      [...used, [-20_000, 1, -200], [-30_000, 10, -3_000]],
    ]);
  });

  test('verify finds a share that is more than its receipt', async ({ app, shop, force }) => {
    await shop.sell(force.agent, [[force.rice, 1, 9_000]]);
    const { id, code } = await shop.collect(force.agent, 5_000);
    const setShare = (amount) =>
      app.database.write((db) =>
        db.updateTable('receipt_shares').set({ amount }).where('document_id', '=', id).execute(),
      );
    await setShare(6_000);
    expect((await shop.verify()).problems).toMatchObject([{ subject: code, stored: 6_000, expected: 5_000 }]);
    await setShare(5_000);
  });
});

test('no rate of a past month or of locked books can be added, changed or deleted', async ({
  shop,
  force,
}) => {
  const { api } = shop;
  const path = `/commission-rates/${(await force.oldRate('net_sales', 1)).id}`;
  await expectInvalid(force.tryRate('net_sales', 2, { starts_on: addDays(first(), -1) }), 'starts_on');
  await expectRefused(api.put(path, { percent: 2 }), 409);
  await expectRefused(api.put(path, { starts_on: first() }), 409);
  await expectRefused(api.delete(path), 409);
  await expectInvalid(api.put(path, { ends_on: addDays(first(), -2) }), 'ends_on');
  const ended = await force.aged('commission_rates', await force.oldRate('collected', 1), {
    ends_on: first(1),
  });
  await expectRefused(api.put(`/commission-rates/${ended.id}`, { ends_on: null }), 409);

  const { id, version } = await force.rate('net_sales', 2);
  await expectInvalid(force.tryRate('net_sales', 3), 'starts_on');
  await expectInvalid(force.tryRate('collected', 101), 'percent');
  await expectInvalid(force.tryRate('collected', 1, { sales_id: shop.owner.id }), 'sales_id');
  await expectInvalid(force.tryRate('collected', 1, { starts_on: first(-1), ends_on: first() }), 'ends_on');
  await expectInvalid(api.put(`/commission-rates/${id}`, { starts_on: first(2) }), 'starts_on');
  await ok(api.put(`/commission-rates/${id}`, { percent: 2.25, version }));
  await expectRefused(api.put(`/commission-rates/${id}`, { percent: 3, version }), 409);
  const [change] = await ok(api.get('/audit-trail/record', { entity: 'commission_rate', entity_id: id }));
  expect(change.changes).toEqual([{ field: 'percent', old: 2, new: 2.25 }]);
  await ok(api.delete(`/commission-rates/${id}`));

  await force.aged('stores', { id: shop.store_id }, { books_locked_until: first() });
  await expectInvalid(force.tryRate('net_sales', 2), 'starts_on');
});

test("a person's first rates may start in a past month, and be corrected until they have settled", async ({
  shop,
  force,
}) => {
  await shop.sell(force.agent, [[force.rice, 1, 50_000]], lastMonth());
  const rate = await force.rate('net_sales', 10, { starts_on: first(1) });
  const path = `/commission-rates/${rate.id}`;
  expect(await ok(shop.api.put(path, { percent: 1 }))).toMatchObject({ has_counted: false });
  await force.rate('net_sales', 2, { starts_on: first(1), brand_id: force.brand.id });
  expect(await force.earned(1)).toEqual([[50_000, 1, 500]]);

  await force.aged('commission_rates', rate, { entered_on: addDays(today(), -8) });
  expect(await ok(shop.api.get(path))).toMatchObject({ has_counted: true });
  await expectRefused(shop.api.put(path, { percent: 2 }), 409);
  await expectInvalid(force.tryRate('collected', 2, { starts_on: first(1) }), 'starts_on');
  const other = await shop.hire(ROLE.salesStaff);
  const theirs = await force.rate('collected', 1, { sales_id: other.id, starts_on: first(1) });
  await expectInvalid(
    shop.api.put(`/commission-rates/${theirs.id}`, { sales_id: force.seller.id }),
    'starts_on',
  );
});

test('a target holds until the next, and a past one stays', async ({ shop, force }) => {
  const set = (amount, starts_on = today()) =>
    shop.api.post('/sales-targets', { sales_id: force.seller.id, amount, starts_on });
  const targetOf = async (range) => (await ok(shop.api.get('/commission', range)))[0].target;
  const old = await force.aged('sales_targets', await ok(set(5_000_000)), { starts_on: first(2) });
  const { id, starts_on } = await ok(set(7_000_000));
  expect(starts_on).toBe(first());
  expect(await Promise.all([3, 2, 1, 0].map((ago) => targetOf(month(ago))))).toEqual([0, 5e6, 5e6, 7e6]);
  expect(await targetOf({ 'date[startDate]': first(1) })).toBe(0);

  await expectInvalid(set(1), 'starts_on');
  await expectInvalid(set(1, first(1)), 'starts_on');
  await expectRefused(shop.api.put(`/sales-targets/${old.id}`, { amount: 1 }), 409);
  await expectRefused(shop.api.delete(`/sales-targets/${old.id}`), 409);
  await ok(shop.api.delete(`/sales-targets/${id}`));
  expect(await targetOf(month())).toBe(5e6);
});

test('sales staff read, export and print only their own', async ({ shop, force }) => {
  const other = await shop.hire(ROLE.salesStaff, { name: 'Hoàng Yến' });
  await force.rate('net_sales', 1.5);
  const { code } = await shop.sell(force.agent, [[force.rice, 1, 2_000_000]]);

  expect(await ok(other.api.get('/commission', month()))).toMatchObject([{ id: other.id, commission: 0 }]);
  for (const path of ['/commission', '/commission/entries', '/commission-rates'])
    expect(await ok(other.api.get(path, { sales_id: force.seller.id }))).toEqual([]);
  await expectInvalid(other.api.post('/commission/export-pdf', { sales_id: force.seller.id }), 'sales_id');
  expect(await exported(other.api, '/commission/export-entries')).toEqual([]);
  expect(JSON.stringify(await exported(force.seller.api, '/commission/export-entries'))).toContain(code);
  if (LACKS_POPPLER) return;
  const paper = async (api, body) => textOf(await ok(api.post('/commission/export-pdf', body)));
  expect(await paper(force.seller.api, { sales_id: force.seller.id })).toMatch(
    new RegExp(`${code}.*1\\.5%.*30,000`, 's'),
  );
  expect(await paper(shop.api, {})).toMatch(/Hoàng Yến.*Minh Khoa.*30,000/s);
  expect(await paper(other.api, {})).not.toContain('Minh Khoa');
});

test('rates and targets go with a deleted account or store', async ({ admin, shop, force }) => {
  const { id: store_id } = await addStore(shop.api, { branch_of: shop.store_id });
  await ok(admin.put(`/accounts/${force.seller.id}`, { store_ids: [store_id] }));
  const [brand] = await ok(shop.api.get('/brands/all', { store_id }));
  await force.rate('net_sales', 1, { store_id, brand_id: brand.id });
  await force.rate('net_sales', 1);
  await ok(shop.api.post('/sales-targets', { sales_id: force.seller.id, amount: 1, starts_on: today() }));
  await ok(admin.delete(`/stores/${store_id}`));
  await ok(shop.api.delete(`/accounts/${force.seller.id}`));
  for (const path of ['/commission-rates', '/sales-targets'])
    expect(await ok(shop.api.get(path))).toEqual([]);
});
