import { daysAgo, expect, expectInvalid, expectRefused, ok, openShop, test } from '../../../testing';
import { addBranch } from '../../../testing/branches';
import { CARTON, pricingOf, stockBeer } from '../../../testing/price-rules';

const rowsOf = async ({ api }, list) =>
  (await ok(api.get(`/price-lists/${list.id}`))).rows.map((row) => [row.unit, row.min_quantity, row.price]);
const fill = ({ api }, list, body) => api.post(`/price-lists/${list.id}/fill`, body);

test("shows each product's rows, prices as the list states them, and costs to those who may see them", async ({
  shop,
}) => {
  await addBranch(shop);
  const beer = await stockBeer(shop, { name: 'Bia', vat: 10 });
  await shop.addProduct({ name: 'Kẹo' });
  await shop.addProduct({ name: 'Ngừng bán', status: 0 });
  const rows = [{ product_id: beer.id, ...CARTON, min_quantity: 240, price: 290_000 }];
  const list = await pricingOf(shop.api).addList({ rows, prices_include_vat: 1 });
  const grid = (api, query?) =>
    ok(api.get('/price-lists/products', { price_list_id: list.id, sort_by: 'name', ...query }));

  expect(await grid(shop.api)).toMatchObject([
    {
      units: [
        { list_price: 13_200, unit_cost: 8_000 },
        { list_price: 303_600, unit_cost: 192_000 },
      ],
      rows: [{ ...CARTON, min_quantity: 240, price: 290_000 }],
    },
    { name: 'Kẹo', rows: [] },
  ]);
  expect(await grid(shop.api, { is_listed: 0 })).toMatchObject([{ name: 'Kẹo' }]);
  expect(JSON.stringify(await grid((await shop.hire(['product-list'])).api))).not.toContain('unit_cost');
  await expectRefused(shop.api.put(`/price-lists/${list.id}/rows`, { version: 0, rows }), 409);
});

test('fills by a percent, keeps what is there unless told, and raises its own prices', async ({ shop }) => {
  const beer = await stockBeer(shop, { name: 'Bia' });
  await shop.addProduct({ name: 'Kẹo', price: 0 });
  const list = await pricingOf(shop.api).addList({
    rows: [{ product_id: beer.id, min_quantity: 48, price: 9_000 }],
  });
  const cut = { percent: -3, round_to: 100 };

  expect(await ok(fill(shop, list, cut))).toEqual({ count: 0 });
  expect(await ok(fill(shop, list, { ...cut, replaces: true, filter: { name: 'keo' } }))).toEqual({
    count: 0,
  });
  expect(await ok(fill(shop, list, { ...cut, replaces: true }))).toEqual({ count: 1 });
  expect(await rowsOf(shop, list)).toEqual([
    [beer.unit, 0, 11_600],
    ['Thùng', 0, 267_700],
  ]);
  await ok(fill(shop, list, { from_list_id: list.id, percent: 10 }));
  expect((await rowsOf(shop, list)).map((row) => row[2])).toEqual([12_760, 294_470]);
});

test("fills from another list's rows and percent, converted for VAT", async ({ admin, shop }) => {
  const beer = await stockBeer(shop, { vat: 10 });
  const { addList } = pricingOf(shop.api);
  const source = await addList({
    percent_off: 5,
    rows: [{ product_id: beer.id, ...CARTON, min_quantity: 240, price: 250_000 }],
  });
  const list = await addList({ prices_include_vat: 1 });

  await ok(fill(shop, list, { from_list_id: source.id }));
  expect(await rowsOf(shop, list)).toEqual([
    [beer.unit, 0, 12_540],
    ['Thùng', 0, 288_420],
    ['Thùng', 240, 275_000],
  ]);
  const foreign = await pricingOf((await openShop(admin)).api).addList();
  await expectInvalid(fill(shop, list, { from_list_id: foreign.id }), 'from_list_id');
});

test('promotions are found by whether they run today', async ({ shop }) => {
  const terms = {
    running: { starts_on: daysAgo(0), ends_on: daysAgo(0) },
    upcoming: { starts_on: daysAgo(-2) },
    ended: { ends_on: daysAgo(1), status: 0 },
    paused: { status: 0 },
  };
  for (const [name, own] of Object.entries(terms))
    await pricingOf(shop.api).promote({ name, kind: 'order', amount: 1, ...own });
  for (const state of Object.keys(terms))
    expect(await ok(shop.api.get('/promotions', { state }))).toMatchObject([{ name: state, state }]);
});
