import { formatDay, today } from '../../../../domain/dates';
import { daysAgo, expect, expectInvalid, expectRefused, ok } from '../../../testing';
import { passDays } from '../../../testing/clock';
import { returnsOf } from '../../../testing/documents';
import { INVOICES, test } from '../../../testing/seller';

const during = (start: string, end = start) => ({ 'date[startDate]': start, 'date[endDate]': end });
const checklist = (api, day: string) => ok(api.get('/month-end/checklist', during(day)));

test('each đồng between the books and the invoices has its reason and its document', async ({
  seller,
  shop,
}) => {
  const first = today();
  const { order: agreeing } = await seller.invoiced();
  const forgotten = await shop.sell(seller.agent, [[seller.beer, 650, 10_000]]);
  const [late, cancelled] = [await seller.sell(), await seller.sell()];
  const returned = await returnsOf(shop.api).post(agreeing, [[0, 1]]);
  passDays(1);
  await ok(seller.act('create', late));
  await ok(shop.api.post(`/orders/cancel/${cancelled.id}`, { reason: 'Nhầm' }));

  const gap = (reason, difference) => ({ reason, count: 1, difference, vat_difference: difference / 11 });
  expect((await checklist(shop.api, first)).invoices).toEqual({
    booked: 7_469_000,
    booked_vat: 679_000,
    invoiced: 110_000,
    invoiced_vat: 10_000,
    reasons: [
      gap('not_invoiced', 7_150_000),
      gap('not_adjusted', -11_000),
      gap('other_period', 110_000),
      gap('cancelled_later', 110_000),
    ],
  });
  expect((await checklist(shop.api, today())).invoices.reasons).toEqual([
    gap('other_period', -110_000),
    gap('cancelled_later', -110_000),
  ]);
  const listed = async (query) =>
    (await ok(shop.api.get('/month-end/invoice-differences', { sort_by: 'id', ...query }))).paginate_data
      .data;
  expect(await listed({ ...during(first), reason: 'not_invoiced' })).toMatchObject([
    { code: forgotten.code, vat_difference: 650_000 },
  ]);
  expect(await listed(during(first, today()))).toMatchObject([{ id: forgotten.id }, { id: returned.id }]);
});

test("finds what is open by the period's end, for those who may see it", async ({ shop }) => {
  const beer = await shop.stocked(5, 8_000);
  await shop.draftOrder(shop.walkIn, [[beer, 1, 10_000]]);
  await ok(shop.api.post('/shifts', { opening_cash: 0 }));
  const [purchase] = (await ok(shop.api.get('/month-end/unbilled'))).paginate_data.data;

  const found = await checklist(shop.api, today());
  expect(found).toMatchObject({ drafts: [{ kind: 'order', count: 1 }], open_shifts: 1, open_trips: 0 });
  expect(found).not.toHaveProperty('invoices');
  expect((await checklist(shop.api, purchase.date)).unbilled).toEqual({ count: 1, total: purchase.total });
  expect(await checklist(shop.api, daysAgo(1))).toMatchObject({ drafts: [], open_shifts: 0 });
  expect(await checklist((await shop.hire(['sales-list'])).api, today())).toEqual({ drafts: [] });
  // Without the cash book, the list of shifts has only one's own.
  const { api: cashier } = await shop.hire(['sales-list', 'order-create', 'takings-create']);
  expect(await ok(cashier.get('/shifts', { status: 'open' }))).toEqual([]);
  expect((await checklist(cashier, today())).open_shifts).toBe(0);

  await ok(shop.api.post(`/receipt/invoice/${purchase.id}`, { invoice_no: '12' }));
  expect((await checklist(shop.api, purchase.date)).unbilled.count).toBe(0);
});

test('the starting accountant issues invoices and locks, but neither approves nor reopens', async ({
  seller,
  shop,
}) => {
  const roles = await ok(shop.api.get('/roles', { per_page: 50 }));
  const { api } = await shop.hire(roles.find(({ name }) => name === 'Kế toán').id);
  const order = await seller.sell();
  expect(await ok(api.post(`${INVOICES}/create/${order.id}`))).toMatchObject({ status: 'issued' });
  const draft = await shop.draftOrder(shop.walkIn, [[seller.beer, 1, 10_000]]);
  await expectRefused(api.post(`/orders/approve/${draft.id}`), 403);

  const lock = (date: string) => api.post('/month-end/lock', { date });
  await expectInvalid(lock(today()), 'date');
  expect(await ok(lock(daysAgo(2)))).toEqual({ books_locked_until: daysAgo(2) });
  expect(await ok(lock(daysAgo(9)))).toEqual({ books_locked_until: daysAgo(2) });
  await expectRefused(api.put(`/stores/${shop.store_id}`, { books_locked_until: null }), 403);
  const history = shop.api.get('/audit-trail/record', { entity: 'store', entity_id: shop.store_id });
  expect(JSON.stringify(await ok(history))).toContain(formatDay(daysAgo(2)));
});
