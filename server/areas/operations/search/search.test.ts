import { ROLE } from '../../../../domain/permissions';
import { cartLink } from '../../../../domain/printing';
import { type Api, expect, invoicingFields, ok, receiptBody, test } from '../../../testing';
import { counterOf } from '../../../testing/counter';
import { openBranch, transfersOf } from '../../../testing/documents';

async function found(api: Api, keyword: string, more?: object) {
  return (await ok(api.get('/search', { keyword, ...more }))).map(({ type, name }) => `${type} ${name}`);
}

test('a number is found however it is typed, between deleted ones and those of other kinds', async ({
  shop,
}) => {
  const beer = await shop.stocked(50, 1_000, { code: 'BIA' });
  const orders = [];
  for (let count = 0; count < 12; count++)
    orders.push(await shop[count % 3 ? 'draftOrder' : 'sell'](shop.walkIn, [[beer, 1]]));
  const deleted = [orders[1], orders[2], orders[11]];
  await ok(shop.api.delete('/orders/destroy', { ids: deleted.map(({ id }) => id) }));

  for (const order of orders)
    expect(await found(shop.api, order.code)).toEqual(deleted.includes(order) ? [] : [`order ${order.code}`]);
  for (const typed of ['dh10', 'Đh 010', '#DH-10', 'DH000010,', '000010', orders[9].payment_code])
    expect(await found(shop.api, typed), typed).toContain('order DH000010');
  expect([await found(shop.api, 'px4'), await found(shop.api, 'dh13')]).toEqual([['stock_out PX000004'], []]);
});

test('whatever else has a number is found, by those who may open it', async ({ shop }) => {
  await shop.changeStore(invoicingFields());
  const period = await ok(shop.api.post('/quarranty', { name: 'Ba tháng', months: 3 }));
  const kettle = await shop.stocked(9, 1_000, { quarranty_id: period.id, vat: 10 });
  const order = await shop.sell(await shop.addAgent(), [[kettle, 1]], { external_id: 'WEB-A' });
  const bill = { invoice_series: 'C26TAB', invoice_no: '00000417' };
  const stockIn = await ok(
    shop.api.post('/receipt/manual-create', receiptBody(shop.supplier, [[kettle, 1, 1_000]], bill)),
  );
  const { invoice_no } = await ok(shop.api.post(`/viettel-invoices/create/${order.id}`));
  await ok(shop.api.post('/trips', { driver: 'Anh Ba', order_ids: [order.id] }));
  await ok(shop.api.post('/shifts', { opening_cash: 0 }));
  await ok(
    shop.api.post('/warranty', { order_detail_id: order.details[0].id, quantity: 1, problem: 'Hỏng' }),
  );
  const sale = await counterOf(shop.api).sell([[kettle, 1, 10_000]], {
    payments: [],
    agency_id: order.agency_id,
  });

  const cases = {
    cx1: 'trip CX000001',
    ca1: 'shift CA000001',
    bh1: 'warranty_ticket BH000001',
    'WEB-A': `order ${order.code}`,
    [sale.payment_code]: 'order DH000002',
    '0417': `stock_in ${stockIn.code}`,
    '1c26tab 417': `stock_in ${stockIn.code}`,
    [invoice_no.toLowerCase()]: `invoice ${invoice_no}`,
    [invoice_no.slice(6).padStart(8, '0')]: `invoice ${invoice_no}`,
  };
  expect((await found(shop.api, '01')).slice(0, 2)).toEqual(['order DH000001', 'stock_in PN000001']);
  const [cashier, stranger] = [await shop.hire(['takings-create']), await shop.hire(ROLE.salesStaff)];
  for (const [typed, hit] of Object.entries(cases)) {
    expect(await found(shop.api, typed), typed).toContain(hit);
    expect([await found(cashier.api, typed), await found(stranger.api, typed)], typed).toEqual([[], []]);
  }
});

test("a number is looked for in the chosen store, and a transfer also in its receiver's", async ({
  admin,
  shop,
}) => {
  const { branch, both } = await openBranch(admin, shop);
  const beer = await shop.stocked(9, 1_000);
  await shop.draftOrder(shop.walkIn, [[beer, 1]]);
  await branch.draftOrder(branch.walkIn, [[await branch.addProduct(), 1]]);
  await transfersOf(both).draft(branch, [[beer, 1]]);

  const storesOf = async (api, more?) =>
    (await ok(api.get('/search', { keyword: 'dh1', ...more }))).map((hit) => hit.store_id);
  expect(await storesOf(both)).toEqual([branch.store_id, shop.store_id]);
  expect(await storesOf(both, { store_id: shop.store_id })).toEqual([shop.store_id]);
  expect(await storesOf(branch.api)).toEqual([branch.store_id]);
  expect(await found(branch.api, 'ck1')).toEqual(['transfer CK000001']);
});

test('names are found without their accents, and sales staff find only their own', async ({ shop }) => {
  const seller = await shop.hire(ROLE.salesStaff);
  const own = await shop.addAgent({ name: 'Quán Đức Hạnh', sales_id: seller.id });
  const other = await shop.addAgent({ name: 'Đại lý Đức Hạnh' });
  await shop.addSupplier({ name: 'Bia Đức Hạnh' });
  const tea = await shop.addProduct({ name: 'Trà Đức Hạnh' });
  for (const agent of [own, other]) await shop.draftOrder(agent, [[tea, 1]]);

  expect(await found(shop.api, 'hanh duc')).toEqual([
    'agent Đại lý Đức Hạnh',
    'agent Quán Đức Hạnh',
    'supplier Bia Đức Hạnh',
    'product Trà Đức Hạnh',
  ]);
  expect(await found(shop.api, cartLink(null, tea.id))).toEqual(['product Trà Đức Hạnh']);
  expect(await found(seller.api, 'hanh duc')).toEqual(['agent Quán Đức Hạnh']);
  expect([await found(seller.api, 'dh1'), await found(seller.api, 'dh2')]).toEqual([['order DH000001'], []]);
});
