import { today } from '../../../../domain/dates';
import { daysAgo, expect, ok, test } from '../../../testing';
import { returnsOf } from '../../../testing/documents';
import { pricingOf, stockBeer } from '../../../testing/price-rules';

async function sell(shop, lines) {
  const draft = await shop.draftOrder(await shop.addAgent(), lines);
  return ok(shop.api.post(`/orders/approve/${draft.id}`));
}

async function report({ api }, query?: object) {
  const { body } = await api.get('/promotion-report', { sort_by: 'name', ...query });
  return { ...body, rows: body.paginate_data.data };
}
const figuresOf = ({ rows }) =>
  rows.map((row) => [row.name, row.order_count, row.gift_cost, row.discount_amount]);

test('gives each promotion its orders, gifts and discounts, net of returns and cancellations', async ({
  shop,
}) => {
  const brand = await ok(shop.api.post('/brands', { name: 'Sếu' }));
  const beer = await stockBeer(shop, { name: 'Bia', brand_id: brand.id });
  const water = await stockBeer(shop, { name: 'Nước', price: 10_000 });
  const { giveWith, percentOff, promote } = pricingOf(shop.api);
  const gift = await giveWith(beer, { name: 'A' });
  await percentOff(water, 10, { name: 'B' });
  const large = await promote({ name: 'C', kind: 'order', percent: 1 });
  const lines = [
    [beer, 20],
    [water, 10],
  ];
  const [kept, cancelled] = [await sell(shop, lines), await sell(shop, lines)];
  expect(figuresOf(await report(shop))).toEqual([
    ['A', 2, 32_000, 0],
    ['B', 2, 0, 20_000],
    ['C', 2, 0, 6_600],
  ]);

  await ok(shop.api.post(`/orders/cancel/${cancelled.id}`, { reason: 'Nhầm' }));
  await returnsOf(shop.api).post(kept, [
    [0, 10],
    [1, 3],
    [2, 1],
  ]);
  const all = await report(shop, { 'date[startDate]': today() });
  expect(figuresOf(all)).toEqual([
    ['A', 1, 8_000, 0],
    ['B', 1, 0, 7_000],
    ['C', 1, 0, 1_830],
  ]);
  expect(all).toMatchObject({ order_count: 1, gift_cost: 8_000, discount_amount: 8_830, claim: 16_830 });
  expect(figuresOf(await report(shop, { group_by: 'brand', promotion_id: large.id }))).toEqual([
    [null, 1, 0, 630],
    ['Sếu', 1, 0, 1_200],
  ]);
  expect((await report(shop, { group_by: 'product', promotion_id: gift.id })).rows).toMatchObject([
    { name: 'Bia', gift_quantity: 1 },
  ]);
  expect((await report(shop, { group_by: 'agent' })).rows).toHaveLength(6);
  const documents = await report(shop, {
    group_by: 'document',
    brand_id: 0,
    promotion_id: large.id,
    sort_by: 'id',
  });
  expect(documents.rows.map((row) => [row.document_kind, row.is_reversal, row.claim])).toEqual([
    ['order', false, 900],
    ['order', false, 900],
    ['order', true, -900],
    ['return', false, -270],
  ]);
  expect((await report(shop, { 'date[endDate]': daysAgo(1) })).rows).toEqual([]);
  expect(JSON.stringify(await report(await shop.hire(['sales-list'])))).not.toMatch(/gift_cost|claim/);
});

test('states discounts before VAT, and leaves out those that were typed', async ({ shop }) => {
  await shop.changeStore({ prices_include_vat: 1 });
  const beer = await stockBeer(shop, { price: 11_000, vat: 10 });
  await pricingOf(shop.api).percentOff(beer, 10, { name: 'B' });
  await sell(shop, [[beer, 2]]);
  await sell(shop, [[beer, 2, 9_000]]);
  expect(figuresOf(await report(shop))).toEqual([['B', 1, 0, 2_000]]);
});
