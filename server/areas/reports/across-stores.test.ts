import { ROLE } from '../../../domain/permissions';
import {
  addAccount,
  addStore,
  daysAgo,
  expect,
  expectInvalid,
  formOf,
  ok,
  test as base,
} from '../../testing';
import { aboutExport, exported } from '../../testing/sheets';

const BRANCH = { name: 'Chi nhánh Huế' };

/** The shop's branch: `there` gives a record's row in it, and `inBranch` puts a document in it. */
const test = base.extend({
  async branch({ shop }, provide) {
    const { id } = await addStore(shop.api, { ...BRANCH, branch_of: shop.store_id });
    const there = async (path, { item_id, contact_id }) =>
      (await ok(shop.api.get(path, { store_id: id, item_id, contact_id })))[0];
    await provide({ id, there, inBranch: { store_id: id } });
  },
});

async function stockBoth(shop, { there, inBranch }, fields, [here, away]) {
  const [product, supplier] = [await shop.addProduct({ vat: 0, ...fields }), await shop.addSupplier()];
  const twin = await there('/products', product);
  if (here) await shop.buy(supplier, [[product, here, 4_000]], { date: daysAgo(45) });
  if (away)
    await shop.buy(await there('/supplier', supplier), [[twin, away, 6_000]], {
      ...inBranch,
      date: daysAgo(45),
    });
  return [product, twin];
}

const figures = (rows, ...names) => rows.map((row) => names.map((name) => row[name]));

test('the product list has one row an item, which pages, sorts, filters and exports alike', async ({
  shop,
  branch,
}) => {
  const { id: brand_id } = await ok(shop.api.post('/brands', { name: 'Sếu Đỏ' }));
  const [beer, twin] = await stockBoth(shop, branch, { name: 'Bia', brand_id }, [1, 9]);
  await stockBoth(shop, branch, { name: 'Trà' }, [5, 0]);
  await ok(shop.api.put(`/products/${twin.id}`, { min_stock: 20 }));
  const listed = (query) => shop.api.get('/products', { merged: 1, ...query });
  const mostFirst = { sort_by: 'stock_quantity', sort_direction: 'desc' };

  expect((await shop.api.get('/products')).body.meta.total).toBe(4);
  expect((await listed({ ...mostFirst, per_page: 1 })).body).toMatchObject({
    meta: { total: 2 },
    data: [
      {
        id: beer.id,
        stock_quantity: 10,
        stock_value: 58_000,
        average_cost: 5_800,
        stock_by_store: [
          { store_id: shop.store_id, quantity: 1, own: { product_id: beer.id, is_short: 0 } },
          { store_id: branch.id, quantity: 9, own: { product_id: twin.id, is_short: 1 } },
        ],
      },
    ],
  });
  for (const filter of [{ stock_status: 1 }, { brand_id }, { brand_id: twin.brand_id }])
    expect(figures(await ok(listed(filter)), 'name', 'stock_quantity')).toEqual([['Bia', 10]]);
  expect(figures(await ok(listed({ ...mostFirst, store_id: shop.store_id })), 'stock_quantity')).toEqual([
    [5],
    [1],
  ]);

  const [first, ...others] = await exported(shop.api, '/products/export', { merged: 1, ...mostFirst });
  expect(others).toHaveLength(1);
  expect(Object.values(first)).toEqual(expect.arrayContaining([10, 58_000]));
  expect(first['Stock by store']).toMatch(/:1\|Chi nhánh Huế:9$/);

  const balance = (
    await shop.api.get('/inventory/in-out-balance', { merged: 1, brand_id, 'date[endDate]': daysAgo(0) })
  ).body;
  expect(balance.closing_value).toBe(58_000);
  expect(figures(balance.paginate_data.data, 'store_count', 'closing_quantity', 'closing_value')).toEqual([
    [2, 10, 58_000],
  ]);
});

test("one store's staff learn which store has the goods, and nothing else of it", async ({
  admin,
  shop,
  branch,
}) => {
  const [beer] = await stockBoth(shop, branch, { name: 'Bia' }, [1, 9]);
  const combo = await shop.addProduct({ kind: 'combo', components: [{ product_id: beer.id, quantity: 4 }] });
  const { api } = await shop.hire(ROLE.owner);
  const elsewhere = { store_id: branch.id, store_name: BRANCH.name, quantity: 9, own: null };

  const [listed] = await ok(api.get('/products', { merged: 1, item_id: beer.item_id }));
  expect(listed).toMatchObject({ stock_quantity: 1, stock_value: 4_000 });
  expect(listed.stock_by_store[1]).toEqual(elsewhere);
  const [offered] = await ok(api.get('/agency/products', { ids: combo.id }));
  expect(offered.stock_by_store[1]).toEqual({ ...elsewhere, quantity: 2 });

  const order = await shop.draftOrder(await shop.addAgent(), [[beer, 3]]);
  const refusal = () => expectInvalid(api.post(`/orders/approve/${order.id}`), 'details.0.quantity');
  expect(await refusal()).toContain('Còn hàng ở: Chi nhánh Huế (9 Lon).');

  await ok(admin.put(`/stores/${branch.id}`, formOf({ status: 0 })));
  expect(await refusal()).not.toContain(BRANCH.name);
  expect(JSON.stringify(await ok(api.get('/products')))).not.toContain(BRANCH.name);
});

test('sales and debts add up by item and by contact, and lead to their rows', async ({
  admin,
  shop,
  branch,
}) => {
  const [beer, twin] = await stockBoth(shop, branch, { name: 'Bia' }, [20, 20]);
  const [lan, minh] = [await shop.addAgent({ name: 'Lan' }), await shop.addAgent({ name: 'Minh' })];
  await shop.sell(lan, [[beer, 3, 10_000]]);
  await shop.sell(await branch.there('/agency', lan), [[twin, 2, 10_000]], {
    ...branch.inBranch,
    date: daysAgo(40),
  });
  const minhThere = await branch.there('/agency', minh);
  await shop.sell(minhThere, [[twin, 4, 10_000]], branch.inBranch);
  const rowsOf = async (path, query) => (await shop.api.get(path, query)).body.paginate_data.data;

  const [sold, ...others] = await rowsOf('/sales-report/groups', { group_by: 'product' });
  expect([sold, others]).toMatchObject([
    { store_count: 2, quantity: 9, total_sales: 90_000, profit: 42_000 },
    [],
  ]);
  expect(await shop.sales({ product_id: sold.id, in_all_stores: 1 })).toMatchObject({ total_sales: 90_000 });
  const agents = await rowsOf('/sales-report/groups', { group_by: 'agent', sort_by: 'name' });
  expect(figures(agents, 'store_count', 'order_count', 'total_sales')).toEqual([
    [2, 2, 50_000],
    [1, 1, 40_000],
  ]);
  const ofLan = { agency_id: agents[0].id, in_all_stores: 1 };
  expect(await ok(shop.api.get('/orders', ofLan))).toHaveLength(2);
  expect((await aboutExport(shop.api, '/export-sales-report', ofLan)).Store).toContain(BRANCH.name);

  const owing = { merged: 1, has_debt: 1, sort_by: 'debt', sort_direction: 'desc' };
  const debts = (await shop.api.get('/agency/debt-report', owing)).body;
  expect(debts.total_debt).toBe(90_000);
  expect(figures(debts.paginate_data.data, 'id', 'store_count', 'debt', 'oldest_debt_date')).toEqual([
    [lan.id, 2, 50_000, daysAgo(40)],
    [minhThere.id, 1, 40_000, daysAgo(0)],
  ]);
  const byStore = await ok(shop.api.get('/agency', { contact_id: lan.contact_id, sort_by: 'debt' }));
  expect(figures(byStore, 'store_id', 'debt')).toEqual([
    [branch.id, 20_000],
    [shop.store_id, 30_000],
  ]);
  const balances = await rowsOf('/agency/debt-balances', {
    merged: 1,
    'date[startDate]': daysAgo(5),
    sort_by: 'closing_balance',
  });
  expect(figures(balances, 'opening_balance', 'closing_balance')).toEqual([
    [0, 40_000],
    [20_000, 50_000],
  ]);
  const { oldest_debts } = await ok(shop.api.get('/dashboard/attention'));
  expect(figures(oldest_debts, 'name', 'debt')).toEqual([
    ['Lan', 50_000],
    ['Minh', 40_000],
  ]);
  const suppliers = await ok(
    shop.api.get('/supplier', { merged: 1, sort_by: 'receipt_detail_sum_sub_total' }),
  );
  expect(figures(suppliers, 'debt')).toEqual([[0], [200_000]]);

  const seller = await addAccount(admin, {
    store_id: shop.store_id,
    store_ids: [branch.id],
    role: ROLE.salesStaff,
  });
  await ok(shop.api.post('/agents/hand-over', { ids: [lan.id], sales_id: seller.id }));
  expect(figures(await ok(seller.api.get('/agency', { merged: 1 })), 'name', 'debt')).toEqual([
    ['Lan', 30_000],
  ]);
});

test("a supplier's purchases are listed for one store, or for all of the caller's", async ({
  shop,
  branch,
}) => {
  await stockBoth(shop, branch, {}, [1, 9]);
  const [{ id: supplier_id }] = await ok(
    shop.api.get('/supplier', { store_id: shop.store_id, sort_by: 'id', sort_direction: 'desc' }),
  );
  const bought = async (api, query?) =>
    figures(
      await ok(api.get('/receipt/lines-by-supplier', { supplier_id, ...query })),
      'store_id',
      'quantity',
    );
  expect(await bought(shop.api)).toEqual([[shop.store_id, 1]]);
  expect(await bought(shop.api, { in_all_stores: 1 })).toEqual([
    [branch.id, 9],
    [shop.store_id, 1],
  ]);
  const { api } = await shop.hire(ROLE.owner);
  expect(await bought(api, { in_all_stores: 1 })).toEqual([[shop.store_id, 1]]);
});
