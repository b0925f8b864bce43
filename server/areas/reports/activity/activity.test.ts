import { sumBy } from '../../../../domain/arithmetic';
import { today } from '../../../../domain/dates';
import { ROLE } from '../../../../domain/permissions';
import { daysAgo, expect, expectRefused, ok, test } from '../../../testing';
import { returnsOf } from '../../../testing/documents';
import { CARTON, pricingOf, stockBeer } from '../../../testing/price-rules';
import { purchasesOf } from '../../../testing/purchase-orders';

const on = (days) => ({ date: daysAgo(days) });
const during = ({ start, end }) => ({ 'date[startDate]': start, 'date[endDate]': end });
const sumOf = (trend, name) => sumBy(trend.by_month, (month) => month[name]);

async function stockedLongAgo(shop, fields) {
  const product = await shop.addProduct({ vat: 0, ...fields });
  await shop.buy(await shop.addSupplier(), [[product, 1_000, 8_000]], on(500));
  return product;
}

test("an agent's activity has its habit, its overdue debt and the sales report's figures", async ({
  shop,
}) => {
  const [beer, tea] = [await stockedLongAgo(shop), await stockedLongAgo(shop)];
  const agent = await shop.addAgent({ payment_days: 30 });
  await shop.collect(agent, 990_000, on(400));
  await shop.sell(agent, [[tea, 99]], on(400));
  await shop.sell(agent, [[tea, 5]], on(45));
  await shop.sell(agent, [[beer, 10]], on(25));
  const last = await shop.sell(agent, [[beer, 20]], on(5));
  await returnsOf(shop.api).post(last, [[0, 2]]);
  await shop.cancelOrder(await shop.sell(agent, [[tea, 50]]));
  await shop.sell(await shop.addAgent(), [[beer, 7]]);

  const { sales, ...standing } = await ok(shop.api.get(`/agency/${agent.id}/activity`));
  expect(standing).toEqual({
    overdue: 50_000,
    oldest_debt_date: daysAgo(45),
    oldest_due_date: daysAgo(15),
    last_date: daysAgo(5),
    usual_days: 20,
  });
  expect([sales.recent.total_sales, sales.recent.profit, sales.before.total_sales]).toEqual([
    280_000, 56_000, 50_000,
  ]);
  expect([sales.by_month.length, sales.by_month.at(-1).end, sumOf(sales, 'total_sales')]).toEqual([
    12,
    today(),
    330_000,
  ]);
  expect((await shop.sales({ agency_id: agent.id, ...during(sales.recent) })).total_sales).toBe(280_000);
  expect(sales.top).toMatchObject([
    { id: beer.id, total_sales: 280_000, quantity: 28 },
    { id: tea.id, total_sales: 50_000, quantity: 5 },
  ]);
});

test('each role gets only the figures that it sees elsewhere', async ({ shop }) => {
  const [seller, rival] = [await shop.hire(ROLE.salesStaff), await shop.hire(ROLE.salesStaff)];
  const clerk = await shop.hire(['customer-list', 'product-list']);
  const keeper = await shop.hire(['product-list', 'inventory-list']);
  const beer = await shop.stocked(10, 8_000, { vat: 0 });
  const agent = await shop.addAgent({ sales_id: seller.id });
  await shop.sell(agent, [[beer, 2]]);
  const [ofAgent, ofBeer] = [`/agency/${agent.id}/activity`, `/products/${beer.id}/activity`];

  const { recent } = (await ok(seller.api.get(ofAgent))).sales;
  expect(recent).toEqual({ start: daysAgo(29), end: today(), total_sales: 20_000 });
  await expectRefused(rival.api.get(ofAgent), 404);
  expect(await ok(clerk.api.get(ofAgent))).not.toHaveProperty('sales');
  expect(await ok(clerk.api.get(ofBeer))).toEqual({});
  expect(Object.keys(await ok(keeper.api.get(ofBeer)))).toEqual(['pace']);
  // The product is not assigned to this sales person.
  expect((await ok(seller.api.get('/agents/products', { agency_id: agent.id })))[0].offered_prices).toEqual(
    [],
  );
});

test("a product's pace counts what combos took, and its revenue only its own lines", async ({ shop }) => {
  const beer = await stockedLongAgo(shop);
  const components = [{ product_id: beer.id, quantity: 6 }];
  const pack = await shop.addProduct({ kind: 'combo', price: 55_000, vat: 0, components });
  const [small, large, supplier] = [await shop.addAgent(), await shop.addAgent(), await shop.addSupplier()];
  await shop.sell(small, [[beer, 10]], on(40));
  await shop.sell(large, [
    [beer, 30],
    [pack, 10],
  ]);
  const order = await purchasesOf(shop.api).place(supplier, [[beer, 50, 8_000]]);

  const { pace, sales } = await ok(shop.api.get(`/products/${beer.id}/activity`));
  expect([pace.recent.quantity, pace.before.quantity, sumOf(pace, 'quantity')]).toEqual([90, 10, 100]);
  expect(pace.days_of_cover).toBe(300);
  expect(pace.awaited).toEqual([
    { id: order.id, code: order.code, supplier_name: supplier.name, quantity: 50 },
  ]);
  expect(sales.recent.total_sales).toBe(300_000);
  expect(sales.top.map(({ id, quantity }) => [id, quantity])).toEqual([
    [large.id, 30],
    [small.id, 10],
  ]);

  const ofPack = await ok(shop.api.get(`/products/${pack.id}/activity`));
  expect([ofPack.pace, ofPack.sales.recent.total_sales]).toEqual([undefined, 550_000]);
  const unsold = await ok(shop.api.get(`/products/${(await shop.addProduct()).id}/activity`));
  expect([unsold.pace.days_of_cover, unsold.sales.top]).toEqual([null, []]);
});

test("a supplier's price change compares one unit, and passes over free and cancelled goods", async ({
  shop,
}) => {
  const beer = await shop.addProduct({ vat: 0, alt_units: [{ name: 'Thùng', factor: 24 }] });
  const [supplier, other] = [await shop.addSupplier(), await shop.addSupplier()];
  await shop.buy(supplier, [[beer, 1, 100_000, CARTON]], on(400));
  await shop.buy(supplier, [[beer, 1, 190_000, CARTON]], on(50));
  await shop.buy(supplier, [[beer, 2, 9_000]], on(20));
  await shop.buy(supplier, [[beer, 1, 200_000, CARTON]], on(10));
  await shop.buy(
    supplier,
    [
      [beer, 1, 200_000, CARTON],
      [beer, 1, 0, CARTON],
    ],
    on(3),
  );
  await shop.buy(other, [[beer, 1, 170_000, CARTON]], on(2));
  await shop.cancelReceipt(await shop.buy(supplier, [[beer, 1, 999_000, CARTON]]));

  expect(
    await ok(
      shop.api.get('/supplies', { product_id: beer.id, sort_by: 'sub_total', sort_direction: 'desc' }),
    ),
  ).toMatchObject([
    {
      supplier_id: supplier.id,
      quantity: 98,
      sub_total: 608_000,
      last_date: daysAgo(3),
      last_price: 200_000,
      last_unit: 'Thùng',
      previous_price: 190_000,
    },
    { supplier_id: other.id, last_price: 170_000, previous_price: null },
  ]);
  const { purchases, last_date } = await ok(shop.api.get(`/supplier/${supplier.id}/activity`));
  expect([purchases.recent.total, purchases.before.total, sumOf(purchases, 'total')]).toEqual([
    418_000, 190_000, 608_000,
  ]);
  expect(last_date).toBe(daysAgo(3));
});

test("the prices on a product's and an agent's page are those that an order gets", async ({ shop }) => {
  const pricing = pricingOf(shop.api);
  const beer = await stockBeer(shop);
  const rows = [
    { product_id: beer.id, price: 11_000 },
    { product_id: beer.id, min_quantity: 240, price: 10_000 },
  ];
  const list = await pricing.addList({ name: 'A', rows });
  await pricing.addList({ name: 'B', percent_off: 10 });
  await pricing.addList({ name: 'C', ends_on: daysAgo(1) });
  const seller = await shop.hire(ROLE.salesStaff);
  await ok(
    shop.api.post('/assign-products', {
      sales_id: seller.id,
      selected_prods: [{ id: beer.id, price: 11_500 }],
    }),
  );

  expect(await ok(shop.api.get(`/products/${beer.id}/prices`))).toMatchObject({
    units: ['Lon', 'Thùng'],
    prices: [12_000, 276_000],
    price_lists: [
      { name: 'A', min_quantity: 0, prices: [11_000, 264_000] },
      { name: 'A', min_quantity: 240, prices: [10_000, 240_000] },
      { name: 'B', prices: [10_800, 248_400] },
    ],
    sellers: [{ id: seller.id, prices: [11_500, expect.any(Number)] }],
  });

  const agent = await shop.addAgent({ price_list_id: list.id });
  await shop.sell(agent, [[beer, 1, 12_000]]);
  const promotion = await pricing.percentOff(beer, 5, { min_quantity: 24 });
  await pricing.percentOff(await shop.addProduct(), 5);
  const [{ offered_prices }] = await ok(shop.api.get('/agents/products', { agency_id: agent.id }));
  expect(offered_prices).toEqual([
    { unit: 'Lon', price: 11_000, rule_name: 'A' },
    { unit: 'Thùng', price: 250_800, rule_name: promotion.name },
  ]);
  expect(await pricing.prices(agent, [[beer, 1, undefined, CARTON]])).toEqual([250_800]);
  expect(await ok(shop.api.get('/promotions', { product_id: beer.id }))).toMatchObject([
    { id: promotion.id },
  ]);
});
