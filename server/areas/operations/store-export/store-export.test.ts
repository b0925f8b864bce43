import { sumBy } from '../../../../domain/arithmetic';
import { label } from '../../../messages/translate';
import { addAccount, type Api, daysAgo, expect, expectRefused, ok, test } from '../../../testing';
import { sheetXml } from '../../../testing/files';
import { sheetsOf } from '../../../testing/sheets';
import { furnish, openWorld } from '../../../testing/walk/records';
import { PLAIN_LISTS } from '../../catalogue/master-lists';

/** Tables with one row on a sheet for each of their own. */
const SHEET_OF_TABLE = {
  products: 'Products',
  documents: 'Documents',
  document_lines: 'Document lines',
  line_components: 'Components',
  invoices: 'E-invoice',
  invoice_files: 'Invoice files',
  purchase_progress: 'Ordered goods',
  bill_files: 'Supplier invoice files',
  warranty_tickets: 'Warranty',
  warranty_steps: 'Warranty history',
  stock_entries: 'Stock ledger',
  lots: 'Lots and expiry',
  lot_entries: 'Lot ledger',
  container_moves: 'Container move',
  container_entries: 'Container ledger',
  debt_entries: 'Debt ledger',
  cash_entries: 'Cash ledger',
  sales_entries: 'Sales ledger',
  assigned_products: 'Assigned products',
  price_changes: 'Price adjustment',
  categories: 'Category',
  units: 'Unit',
  brands: 'Brand',
  warranty_periods: 'Warranty period',
  ...Object.fromEntries(PLAIN_LISTS.map(({ table, entity }) => [table, label('en', entity)])),
  voucher_categories: 'Voucher category',
  counter_sales: 'Counter sales',
  commission_rates: 'Commission rate',
  sales_targets: 'Sales target',
  receipt_shares: 'What receipts paid',
  tax_methods: 'Tax method',
  shifts: 'Shifts',
  drawer_moves: 'Cash in and out of shifts',
  trips: 'Trips',
  trip_stops: 'Stops',
  funds: 'Funds',
  bank_lines: 'Bank lines',
  printers: 'Printer',
  accounts: 'Account',
  api_key_stores: 'API key',
  audit_trail: 'Audit trail',
};
const ON_OTHER_SHEETS = [
  'parties',
  'vouchers',
  'bank_links',
  'roles',
  'product_units',
  'assigned_unit_prices',
  'combo_components',
  'sales_postings',
];
const WORKED_OUT_OR_NOT_TABULAR =
  /_(balances|days|sums|tallies)$|^search_|^(bank_feeds|bill_matches|bill_rates|changes|debits|counters|queued_drafts|shift_documents|former_accounts|former_products|former_units|images|imports|missing_invoices|invoice_comparisons|invoice_queue|account_stores)$/;

const download = (api: Api, storeId: number) =>
  ok(api.with({ 'accept-language': 'en' }).get(`/stores/${storeId}/export`));

test('an expired store gives its owner every row, and no secret or other store', async ({ app, admin }) => {
  const { reader } = app.database;
  await furnish(await openWorld(admin, 'Stranger'));
  const world = await openWorld(admin, 'Mine');
  const records = await furnish(world);
  const components = [{ product_id: (await records('StockedProduct')).id, quantity: 2 }];
  await world.sell(world.walkIn, [[await world.addProduct({ kind: 'combo', components }), 1]]);
  await world.buy(world.supplier, [[await world.addProduct({ tracks_lots: 1 }), 1, 900, { lot: 'L1' }]]);
  await world.addProduct({ store_id: world.branch.id, name: 'Stranger goods' });
  await addAccount(admin, { store_id: world.branch.id, role: 0, user_name: 'Stranger' });
  await ok(world.api.put('/tax/household/method', { year: 2026, method: 'profit' }));
  await world.changeStore({ expired_at: daysAgo(1) });

  const workbook = await download(world.api, world.store_id);
  const sheets = await sheetsOf(workbook);
  const tables = (await reader.introspection.getTables())
    .filter(({ columns }) => columns.some(({ name }) => name === 'store_id'))
    .map(({ name }) => name)
    .filter((name) => !ON_OTHER_SHEETS.includes(name) && !WORKED_OUT_OR_NOT_TABULAR.test(name));
  expect(tables.toSorted(), 'A new table needs a sheet: plug one into `storeSheets`').toEqual(
    Object.keys(SHEET_OF_TABLE).toSorted(),
  );
  const rowsOf = (table: string) =>
    reader.selectFrom(table).selectAll().where('store_id', '=', world.store_id).execute();
  for (const [table, sheet] of Object.entries(SHEET_OF_TABLE))
    expect(sheets[sheet], sheet).toHaveLength((await rowsOf(table)).length);
  expect(sheets.Agent.length + sheets.Supplier.length).toBe((await rowsOf('parties')).length);
  expect(Object.keys(sheets).filter((name) => sheets[name].length === 0)).toEqual([]);

  const store = await reader
    .selectFrom('stores')
    .selectAll()
    .where('id', '=', world.store_id)
    .executeTakeFirst();
  const hashes = (await rowsOf('accounts')).map((account) => account.password_hash);
  const text = sheetXml(workbook);
  for (const hidden of ['Stranger', store.invoice_password, ...hashes]) expect(text).not.toContain(hidden);
  const [owners, admins] = [await sheetsOf(workbook), await sheetsOf(await download(admin, world.store_id))];
  expect(admins).toEqual({ ...owners, About: expect.anything() });
});

test('the lines and ledgers add up to the books', async ({ shop }) => {
  const beer = await shop.stocked(10, 8_000);
  const agent = await shop.addAgent({ name: '=1+1' });
  const order = await shop.sell(agent, [[beer, 2.5, 10_000]]);
  await shop.collect(agent, 4_000);
  const mistake = await shop.sell(agent, [[beer, 1, 10_000]]);
  await ok(shop.api.post(`/orders/cancel/${mistake.id}`, { reason: 'Nhầm khách' }));

  const sheets = await sheetsOf(await download(shop.api, shop.store_id));
  const total = (sheet: string, column: string, only = (_row) => true) =>
    sumBy(sheets[sheet].filter(only), (row) => row[column]);
  expect(sheets['Document lines'].filter(({ Code }) => Code === order.order_code)).toMatchObject([
    { Type: 'Order', 'Product code': beer.code, Quantity: 2.5, 'Unit price': 10_000, Subtotal: 25_000 },
  ]);
  expect(sheets.Documents.find(({ Code }) => Code === mistake.order_code)).toMatchObject({
    Status: 'Cancelled',
    Counterpart: '=1+1',
    'Reason for cancelling': 'Nhầm khách',
  });
  expect({
    quantity: total('Stock ledger', 'Quantity'),
    value: total('Stock ledger', 'Value'),
    debt: total('Debt ledger', 'Amount', ({ Kind }) => Kind === 'Agent'),
    cash: total('Cash ledger', 'Amount'),
    revenue: total('Sales ledger', 'Revenue'),
    cost: total('Sales ledger', 'Cost'),
  }).toEqual({ quantity: 7.5, value: 60_000, debt: 21_000, cash: 4_000, revenue: 25_000, cost: 20_000 });
});

test('a sale made during the export is on no sheet or on all', async ({ shop }) => {
  const beer = await shop.stocked(1_000, 8_000);
  const sell = () => shop.sell(shop.walkIn, [[beer, 1]]);
  await sell();
  const workbook = { coming: download(shop.api, shop.store_id), isDone: false };
  void workbook.coming.finally(() => (workbook.isDone = true));
  while (!workbook.isDone) await sell();

  const sheets = await sheetsOf(await workbook.coming);
  const sold = sheets.Order.filter(({ Status }) => Status === 'Approved').length;
  expect([sheets.Products[0]['In stock'], sheets['Sales ledger'].length]).toEqual([1_000 - sold, sold]);
});

test('a store that does not exist is not found', async ({ admin }) => {
  await expectRefused(admin.get('/stores/2000000000/export'), 404);
});
