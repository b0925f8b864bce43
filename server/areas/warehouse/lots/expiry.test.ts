import { formatDay } from '../../../../domain/dates';
import { ROLE } from '../../../../domain/permissions';
import { daysAgo, expect, expectInvalid, expectRefused, formOf, ok, stepsOf, test } from '../../../testing';
import { CARTON, countsOf } from '../../../testing/documents';
import { lot, stockedInLots } from '../../../testing/lots';
import { LACKS_POPPLER, printedText } from '../../../testing/papers';
import { exported } from '../../../testing/sheets';

test("the report and the dashboard show what expires within the store's days, with its value", async ({
  shop,
}) => {
  await stockedInLots(shop);
  const near = async () => {
    const { data, ...totals } = (
      await shop.api.get('/inventory/lots', { expiry: 'near', sort_by: 'expires_on' })
    ).body;
    const { expiring_lots } = await ok(shop.api.get('/dashboard/attention'));
    expect(expiring_lots).toEqual({ count: data.length, stock_value: totals.stock_value, lots: data });
    return [data.map((row) => row.lot), totals.expiring_value, totals.expired_value];
  };
  expect(await near()).toEqual([['OLD', 'SOON'], 5_000, 4_000]);
  await shop.changeStore({ expiry_warning_days: 9 });
  expect(await near()).toEqual([['OLD'], 0, 4_000]);
  await shop.changeStore({ expiry_warning_days: 90 });
  expect(await near()).toEqual([['OLD', 'SOON', 'LATE'], 15_000, 4_000]);
  await expectInvalid(
    shop.api.put(`/stores/${shop.store_id}`, formOf({ expiry_warning_days: 731 })),
    'expiry_warning_days',
  );

  expect(await exported(shop.api, '/inventory/lots/export', { expiry: 'expired' })).toContainEqual(
    expect.objectContaining({ Lot: 'OLD', 'Days left': -1, Quantity: 4 }),
  );
});

test('sales staff see the lots of their own products, without values or buyers', async ({ shop }) => {
  const [{ milk }, seller] = [await stockedInLots(shop), await shop.hire(ROLE.salesStaff)];
  await stockedInLots(shop);
  await ok(
    shop.api.post('/assign-products', {
      sales_id: seller.id,
      selected_prods: [{ id: milk.id, price: 9_000 }],
    }),
  );
  const rows = await ok(seller.api.get('/inventory/lots'));
  expect(rows.map((row) => [row.product_id, row.stock_value])).toEqual(Array(3).fill([milk.id, undefined]));
  await expectRefused(seller.api.get('/inventory/lot-buyers', { lot_id: rows[0].id }), 403);

  const agent = await shop.addAgent({ sales_id: seller.id });
  const order = await shop.approveOrder(
    await stepsOf(seller.api).draftOrder(agent, [[milk, 1, 9_000, { lot: 'LATE' }]]),
  );
  expect((await stepsOf(seller.api).order(order)).details[0].lots).toMatchObject([{ lot: 'LATE' }]);
});

test.skipIf(LACKS_POPPLER)('slips print the lots', async ({ shop }) => {
  const { milk, receipt } = await stockedInLots(shop, { alt_units: [CARTON] });
  await shop.buy(shop.supplier, [[milk, 2, 24_000, { ...lot('LAST', 200), unit: CARTON.name }]]);
  const order = await shop.sell(shop.walkIn, [
    [milk, 7],
    [milk, 1, 240_000, { lot: 'LAST', unit: CARTON.name }],
  ]);
  const sheet = await countsOf(shop.api).draft([
    [milk, 3, undefined, { lot: 'OLD' }],
    [milk, 2],
  ]);
  const print = (path: string, { id }, more?: object) =>
    printedText(shop.api, path, { id, format: 'tp80', ...more });
  const day = (days: number) => formatDay(daysAgo(-days));

  const slip = await print('/orders', order, { paper: 'delivery' });
  expect(slip).toContain(`Lô SOON, HSD ${day(10)}: 5 Lon Lô LATE, HSD ${day(90)}: 2 Lon`);
  expect(slip).toContain(`Lô LAST, HSD ${day(200)} Thùng 1`);
  const order_ids = [order.id, (await shop.sell(shop.walkIn, [[milk, 3]])).id];
  const trip = await ok(shop.api.post('/trips', { driver: 'Anh Ba', order_ids }));
  expect(await print('/trips', trip)).toContain(
    `Lô LATE, HSD ${day(90)}: 5 Lon Lô LAST, HSD ${day(200)}: 1 Thùng`,
  );
  expect(await print('/receipt', receipt)).toContain(`Lô OLD, HSD ${day(-1)}`);
  expect(await print('/inventory-check-sheet', sheet)).toContain('Lô OLD: 3 Lon Chưa có lô: 2 Lon');
});

test('verify finds a lot or an entry that was changed', async ({ app, shop }) => {
  const { milk } = await stockedInLots(shop);
  await shop.cancelOrder(await shop.sell(shop.walkIn, [[milk, 2]]));
  const shift = (by: number, tables: string[]) =>
    app.database.write(async (db) => {
      const { id, lot_id } = await db
        .selectFrom('lot_entries')
        .selectAll()
        .where('product_id', '=', milk.id)
        .orderBy('id', 'desc')
        .executeTakeFirstOrThrow();
      for (const table of tables)
        await db
          .updateTable(table)
          .set((eb) => ({ quantity: eb('quantity', '+', by) }))
          .where('id', '=', table === 'lots' ? lot_id : id)
          .execute();
    });
  const checksAfter = async (...tables: string[]) => {
    await shift(1_000, tables);
    const { problems } = await shop.verify();
    await shift(-1_000, tables);
    return problems.map(({ check }) => check.replace(/ \(.*/, ''));
  };
  expect(await checksAfter('lots')).toEqual(['lots.quantity', 'lots beyond the stock']);
  expect(await checksAfter('lots', 'lot_entries')).toEqual([
    'lots beyond the stock',
    'lot_entries beyond their line',
    'lot_entries of a cancelled document',
  ]);
});
