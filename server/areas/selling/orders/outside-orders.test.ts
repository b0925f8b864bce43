import { ROLE } from '../../../../domain/permissions';
import { expect, expectInvalid, ok, openShop, orderBody, test } from '../../../testing';
import { LACKS_POPPLER, printedText } from '../../../testing/papers';
import { exported } from '../../../testing/sheets';

const WEB = { external_id: 'WEB-1001' };
const HOME = { delivery_address: '27 Lý Tự Trọng' };

test('an external id makes one order, however often and whenever it is sent', async ({ admin, shop }) => {
  const beer = await shop.stocked(10, 6_000);
  const send = (quantity: number) => shop.draftOrder(shop.walkIn, [[beer, quantity]], WEB);
  const [order, ...repeats] = await Promise.all([send(2), send(2), send(2)]);
  expect([...repeats, await send(9)]).toEqual([order, order, order]);

  const approved = await shop.approveOrder(order, { details: [{ id: order.details[0].id, quantity: 1 }] });
  expect(await send(2)).toEqual(approved);
  expect((await shop.order({ id: approved.back_order_id })).external_id).toBeNull();
  await shop.cancelOrder(order);
  await ok(shop.api.put(`/products/${beer.id}`, { status: 0 }));
  expect(await send(2)).toMatchObject({ id: order.id, status: 'cancelled' });

  const other = await openShop(admin);
  expect((await other.draftOrder(other.walkIn, [[await other.addProduct(), 1]], WEB)).id).not.toBe(order.id);
});

test('an external id is found, outlasts an edit, and is free once its draft is deleted', async ({ shop }) => {
  const lines = [[await shop.addProduct(), 1]];
  const order = await shop.draftOrder(shop.walkIn, lines, WEB);
  const numbered = await shop.draftOrder(shop.walkIn, lines, { external_id: 77_001 });
  const save = ({ id }, fields: object) => shop.api.post('/orders/upsert', { id, ...fields });
  const found = async (query: object) => (await ok(shop.api.get('/orders', query))).map(({ id }) => id);

  expect(await ok(save(order, { note: 'Gọi trước' }))).toMatchObject(WEB);
  expect([await found({ keyword: 'web-10' }), await found(WEB)]).toEqual([[order.id], [order.id]]);
  expect(await found({ external_id: 'WEB-10' })).toEqual([]);
  expect(await found({ external_id: '77001' })).toEqual([numbered.id]);
  await expectInvalid(save(numbered, WEB), 'external_id');

  await ok(shop.api.delete('/orders/destroy', { ids: [order.id] }));
  await ok(save(numbered, WEB));
  expect([await found({ keyword: 'web-10' }), await found({ keyword: '77001' })]).toEqual([
    [numbered.id],
    [],
  ]);
});

test("sales staff cannot read another's order by its external id", async ({ shop }) => {
  const [beer, seller] = [await shop.addProduct(), await shop.hire(ROLE.salesStaff)];
  await shop.draftOrder(shop.walkIn, [[beer, 1]], WEB);
  const body = orderBody(await shop.addAgent({ sales_id: seller.id }), [[beer, 1]], WEB);
  await expectInvalid(seller.api.post('/orders/upsert', body), 'external_id');
});

test('a line names its product by code, on any kind of document', async ({ admin, shop }) => {
  const beer = await shop.addProduct({ code: 'BIA-1' });
  const tea = await shop.addProduct({ code: 'BIA-10', name: 'Trà', status: 0 });
  await (await openShop(admin)).addProduct({ code: 'XA' });
  expect(await ok(shop.api.get('/products', { code: 'bia-1' }))).toMatchObject([{ id: beer.id }]);

  const [agency_id, supplier_id] = [shop.walkIn.id, shop.supplier.id];
  const line = { code: ' bia-1', quantity: 2 };
  for (const [path, body] of Object.entries({
    '/orders/upsert': { agency_id, details: [line, { ...line, product_id: beer.id }] },
    '/receipt/manual-create': { receipt_type: 0, supplier_id, items: [{ ...line, price: 1 }] },
    '/purchase-orders': { supplier_id, items: [line] },
    '/warranty_refund': { agency_id, details: [{ ...line, unit_price: 1 }] },
    '/inventory-check-sheet': { details: [{ ...line, actual_quantity: 1 }] },
    '/opening-stock': { note: 'Đầu kỳ', details: [{ ...line, stock_value: 1 }] },
  }))
    expect(JSON.stringify(await ok(shop.api.post(path, body))), path).toContain('"product_code":"BIA-1"');

  const order = (...lines: object[]) =>
    shop.api.post('/orders/upsert', { agency_id, details: lines.map((one) => ({ quantity: 1, ...one })) });
  const refused = order({ code: 'XA' }, { code: 'BIA-1', product_id: tea.id }, {});
  expect(await expectInvalid(refused, 'details.0.code', 'details.1.code', 'details.2.product_id')).toContain(
    'XA',
  );
  expect(await expectInvalid(order({ code: 'BIA-10' }), 'details.0.product_id')).toContain('Trà');
});

test('a delivery address goes with the goods', async ({ shop }) => {
  const [beer, agent] = [await shop.stocked(10, 6_000), await shop.addAgent()];
  const usual = await shop.sell(agent, [[beer, 1]]);
  const draft = await shop.draftOrder(shop.walkIn, [[beer, 2]], { ...WEB, ...HOME });
  const order = await shop.approveOrder(draft, { details: [{ id: draft.details[0].id, quantity: 1 }] });
  expect(order).toMatchObject({ ...HOME, delivery_status: 'awaiting_trip' });
  expect(await shop.order({ id: order.back_order_id })).toMatchObject(HOME);

  const addresses = [agent.address, HOME.delivery_address];
  const order_ids = [usual.id, order.id];
  const trip = await ok(shop.api.post('/trips', { driver: 'Anh Ba', order_ids }));
  const stops = order_ids.map((order_id) => ({ order_id }));
  const closed = await ok(shop.api.post(`/trips/close/${trip.id}`, { stops }));
  for (const shown of [trip, closed])
    expect(shown.stops.map(({ agency }) => agency.address)).toEqual(addresses);

  const rows = await exported(shop.api, '/orders/export', { status: 'approved', sort_direction: 'asc' });
  expect(rows.map((row) => row['Delivery address'])).toEqual(addresses);
  expect(rows[1]['External order no.']).toBe(WEB.external_id);
  if (LACKS_POPPLER) return;
  const note = order.related.find(({ kind }) => kind === 'stock_out');
  expect(await printedText(shop.api, '/orders', { id: order.id })).toContain(HOME.delivery_address);
  expect(await printedText(shop.api, '/receipt', { id: note.id })).toContain(HOME.delivery_address);
});
