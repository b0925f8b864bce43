import readWorkbook from 'read-excel-file/node';
import { formatDay, today } from '../../domain/dates';
import { PERMISSIONS } from '../../domain/permissions';
import { costFields } from '../../openapi/costs';
import { isLabel, label } from '../messages/translate';
import { ROUTES } from '../routes';
import { XLSX_TYPE } from '../sheets/xlsx-parts';
import { daysAgo, expect, ok, test } from '../testing';
import { aboutExport } from '../testing/sheets';
import { furnish, openWorld } from '../testing/walk/records';

// A tax book keeps its official layout.
const EXPORTS = ROUTES.filter(
  ({ response, path }) => response === XLSX_TYPE && !/\/template$|^\/tax\/books/.test(path),
);
const RANGE = { 'date[startDate]': daysAgo(30), 'date[endDate]': today() };

/** The kind of record that an export needs, by the name of its parameter. */
const NEEDS = {
  '/stores/:id/export': { id: 'Store' },
  '/inventory-check-sheet/:id/export': { id: 'ApprovedCheckSheet' },
  '/agents/products/export': { agency_id: 'Agency' },
  '/inventory/lot-buyers/export': { lot_id: 'Lot' },
  '/debt/export-statement': { agency_id: 'Agency' },
  '/receipt/export-by-supplier': { supplier_id: 'Supplier' },
  '/inventory/export-stock-card': { product_id: 'StockedProduct' },
  '/price-lists/export-rows': { price_list_id: 'PriceList' },
  '/sales/export': { sales_id: 'SalesPerson' },
};

/** For each list with totals: its export, and the figures of its reply that its screen shows. */
const AMOUNTS = ['sub_total', 'total_vat', 'total'];
const BALANCES = ['opening_balance', 'increase', 'decrease', 'closing_balance'];
const SALES = ['total_sales', 'total_expenses', 'profit'].map((name) => `total_report.${name}`);
const TOTALS = {
  '/orders': ['/orders/export', 'total', 'paid', 'remaining', 'unapproved'],
  '/orders/find-inventory': ['/orders/export-product-search', 'sub_total'],
  '/purchase-orders': ['/purchase-orders/export', ...AMOUNTS],
  '/landed-costs': ['/landed-costs/export', ...AMOUNTS],
  '/receipt': ['/receipt/export', ...AMOUNTS],
  '/receipt/find-receipt-product': ['/receipt/export-product-search', 'sub_total'],
  '/receipt/lines-by-supplier': ['/receipt/export-by-supplier', 'sub_total'],
  '/warranty_refund': ['/warranty_refund/export', ...AMOUNTS],
  '/viettel-invoices': ['/viettel-invoices/export', ...AMOUNTS],
  '/funds': ['/funds/export', 'balance'],
  '/shifts': ['/shifts/export', 'difference'],
  '/shifts/cashiers': ['/shifts/cashiers/export', 'sold', 'discounts', 'returned_value', 'cash', 'banking'],
  '/trips': ['/trips/export', 'total', 'cash', 'banking'],
  '/bank-lines': ['/bank-lines/export', 'money_in', 'money_out'],
  '/abilities': ['/abilities/export', 'sub_total'],
  '/abilities/ledger': [
    '/abilities/export-ledger',
    'openning_balance',
    'total_revenue',
    'total_expense',
    'ending_balance',
  ],
  '/agency/debt-report': ['/agency/export-debt', 'total_debt', 'total_advances', 'age_0_30'],
  '/supplier/debt-report': ['/supplier/export-debt', 'total_debt', 'total_advances', 'age_0_30'],
  '/agency/dues': ['/agency/export-dues', 'remaining'],
  '/supplier/dues': ['/supplier/export-dues', 'remaining'],
  '/debt/statement': ['/debt/export-statement', ...BALANCES],
  '/debt-adjustments': ['/debt-adjustments/export', 'total'],
  '/inventory': ['/inventory/export', 'stock_value', 'below_minimum', 'out_of_stock'],
  '/inventory/stock-card': [
    '/inventory/export-stock-card',
    'product.in_quantity',
    'product.out_quantity',
    'product.closing_quantity',
  ],
  '/inventory/in-out-balance': [
    '/inventory/export-in-out-balance',
    'in_value',
    'out_value',
    'closing_value',
    'cost',
    'stock_gain',
  ],
  '/inventory/lots': ['/inventory/lots/export', 'stock_value', 'expiring_value', 'expired_value'],
  '/inventory/on-road': ['/inventory/export-on-road', 'on_road_value'],
  '/inventory/gains': ['/inventory/export-gains', 'stock_gain'],
  '/agency/debt-balances': ['/agency/export-debt-balances', ...BALANCES],
  '/supplier/debt-balances': ['/supplier/export-debt-balances', ...BALANCES],
  '/month-end/purchase-vat': ['/month-end/export-purchase-vat', 'net', 'total_vat'],
  '/tax/vat/sales': ['/tax/vat/sales/export', 'net', 'total_vat'],
  '/tax/vat/purchases': ['/tax/vat/purchases/export', 'net', 'total_vat'],
  '/month-end/debt-gains': ['/month-end/export-debt-gains', 'debt_gain'],
  '/month-end/invoice-differences': ['/month-end/invoice-differences/export', 'difference', 'vat_difference'],
  '/month-end/unbilled': ['/month-end/unbilled/export', 'total'],
  '/viettel-invoices/waiting': ['/viettel-invoices/waiting/export', 'total'],
  '/month-end/category-entries': ['/month-end/export-category-entries', 'total'],
  '/sales-report/collections': ['/sales-report/export-collections', 'collected'],
  '/commission': ['/commission/export', 'net_sales', 'collected', 'commission'],
  '/commission/entries': ['/commission/export-entries', 'commission'],
  '/promotion-report': ['/promotion-report/export', 'order_count', 'gift_cost', 'discount_amount', 'claim'],
  '/inventory/dead-stock': ['/inventory/export-dead-stock', 'stock_value'],
  '/sales-report': ['/export-sales-report', ...SALES],
  '/sales-report/groups': ['/sales-report/export-groups', ...SALES, 'collected'],
};

/** A word as the API spells it, alone in a cell or as a side of a change, or a change between two flags. */
const UNWORDED =
  /(^|: |→ |, )[a-z]+([_-][a-z]+)+($|[:,]| →)|: [01] → [01]$|^(true|false|null|undefined)$|\[object/m;

test('every export names its store and period, words its values and carries its totals', async ({
  admin,
}) => {
  const world = await openWorld(admin, 'Kho');
  const need = await furnish(world);
  await world.addAgent({ id: (await need('OwnAgency')).id, status: 0 });
  const clerk = await world.hire(PERMISSIONS.filter((name) => name !== 'cost-list'));
  const { name: store } = await ok(admin.get(`/stores/${world.store_id}`));
  const costLabels = [...costFields, 'pre_tax_profit'].filter(isLabel).map((name) => label('en', name));
  // The end of a key is random, and may look like a word of the API.
  const { token_hint } = await ok(admin.get(`/api-keys/${(await need('ApiKey')).id}`));

  for (const route of EXPORTS) {
    const takes = (name) => name in (route.query?.shape ?? {});
    const ids = {};
    for (const [name, kind] of Object.entries(NEEDS[route.path] ?? {})) ids[name] = (await need(kind)).id;
    const isDated = takes('date[startDate]');
    const query = {
      store_id: world.store_id,
      ...ids,
      ...(isDated && RANGE),
      ...(takes('group_by') && { group_by: 'agent' }),
    };
    if (takes('receipt_type')) query.receipt_type = 0;
    const path = route.path.replace(':id', query.id);

    const about = await aboutExport(admin, path, query);
    const days = isDated ? Object.values(RANGE) : [today()];
    expect
      .soft(about.file, path)
      .toContain(`-${store.toLowerCase().replace(' ', '-')}-${days.join('_')}.xlsx`);
    expect.soft(about.Store, path).toBe(store);
    expect.soft(about.Period ?? about['As of'], path).toContain(days.map(formatDay).join(' – '));

    const sheets = await readWorkbook(await ok(admin.with({ 'accept-language': 'vi' }).get(path, query)));
    const texts = sheets
      .flatMap(({ data }) => data.flat())
      .flatMap((cell) => (typeof cell === 'string' ? [cell.replaceAll(token_hint, 'KEY')] : []));
    expect
      .soft(
        texts.filter((text) => UNWORDED.test(text) || isLabel(text)),
        path,
      )
      .toEqual([]);

    const [list, [, ...figures] = []] = Object.entries(TOTALS).find(([, [own]]) => own === route.path) ?? [];
    if (!list) continue;
    const { body } = await admin.get(list, query);
    const shown = figures.map((name) => name.split('.').reduce((part, key) => part[key], body));
    expect.soft(Object.values(about), path).toEqual(expect.arrayContaining(shown));
    if (route.access.permission === 'cost-list') continue;
    const seen = Object.keys(await aboutExport(clerk.api, path, query));
    expect
      .soft(
        seen.filter((name) => costLabels.includes(name)),
        path,
      )
      .toEqual([]);
  }
});

test('every list that answers with totals is among those checked', () => {
  const PAGE = new Set(['data', 'meta', 'paginate_data']);
  const totalled = ROUTES.filter(({ response }) => {
    const fields = Object.keys(response.shape ?? {});
    return (
      (fields.includes('meta') || fields.includes('paginate_data')) && fields.some((name) => !PAGE.has(name))
    );
  });
  expect(totalled.map(({ path }) => path).toSorted()).toEqual(Object.keys(TOTALS).toSorted());
});
