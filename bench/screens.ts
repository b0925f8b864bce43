import { addDays, today } from '../domain/dates';
import type { Client } from './client';
import { openStore, type Store } from './history/store';
import { count, report } from './report';
import { medians } from './timing';

type Screens = Record<string, string | string[]>;

const since = (daysAgo: number): string =>
  `date[startDate]=${addDays(today(), -daysAgo)}&date[endDate]=${today()}`;
/** Where a screen opens on this month or year, it is measured as on the last day. */
const [DAY, MONTH, YEAR] = [since(0), since(29), since(364)];

/** What each screen asks for as it opens. Both stores have the same ids for their agents and products. */
const opening = ({ agents: [agent], products: [product], supplier }: Store): Screens => ({
  Orders: '/orders',
  'Orders, drafts': '/orders?status=draft',
  'Orders, unpaid': '/orders?payment_status=0',
  "An agent's orders": `/orders?agency_id=${agent}`,
  'Products by order': `/orders/find-inventory?${MONTH}`,
  'Order screen, products': `/agency/products?agency_id=${agent}`,
  'Order screen, placed products': `/agency/products?agency_id=${agent}&placed_products=1`,
  Products: '/products',
  Agents: '/agency',
  "An agent's products": `/agents/products?agency_id=${agent}`,
  Suppliers: '/supplier',
  'Stock-in': '/receipt?receipt_type=0',
  'Stock-in editor, products': `/inventory/products?supplier_id=${supplier}`,
  'Stock-out': `/receipt?receipt_type=1&${DAY}`,
  'Products by stock-in': `/receipt/find-receipt-product?receipt_type=0&${MONTH}`,
  'Products by stock-out': `/receipt/find-receipt-product?receipt_type=1&${MONTH}`,
  Stock: '/inventory',
  'Stock card': `/inventory/stock-card?product_id=${product}&${YEAR}`,
  'In-out-balance': `/inventory/in-out-balance?${MONTH}`,
  'Stock gains and losses': `/inventory/gains?${MONTH}`,
  'Opening stock': '/opening-stock',
  'Check sheets': '/inventory-check-sheet',
  Returns: '/warranty_refund',
  'Return editor, orders': '/common/get-order-options',
  Warranty: '/warranty',
  Transfers: '/transfers',
  'Receipt vouchers': [`/abilities?type=receipt_voucher&${DAY}`, '/abilities/not-handed-in'],
  'Payment vouchers': `/abilities?type=payment_voucher&${DAY}`,
  'Debt adjustments': '/debt-adjustments',
  'Debt report, agents': '/agency/debt-report',
  'Debt report, suppliers': '/supplier/debt-report',
  "An agent's statement": `/debt/statement?agency_id=${agent}&${MONTH}`,
  "A day's cash ledger": [`/abilities/ledger?${DAY}`, `/abilities/ability-report?${DAY}`],
  "A month's sales report": `/sales-report?${MONTH}`,
  ...Object.fromEntries(
    ['day', 'product', 'category', 'agent', 'sales', 'cashier'].map((group) => [
      `A month's sales by ${group}`,
      `/sales-report/groups?group_by=${group}&${MONTH}`,
    ]),
  ),
  'Month-end summary': `/month-end?${MONTH}`,
  Dashboard: [
    'totals',
    'revenue-chart',
    'order-chart',
    'attention',
    'cash',
    'receivables',
    'best-sellers',
    'dead-stock',
  ].map((part) => `/dashboard/${part}`),
  'E-invoices': '/viettel-invoices',
  'Audit trail': '/audit-trail',
});

interface Timed {
  screen: string;
  small: number;
  large: number;
}

async function timeEach(group: Screens, [small, large]: [Client, Client], rounds: number): Promise<Timed[]> {
  const timed = [];
  for (const [screen, paths] of Object.entries(group)) {
    const open = (client: Client): Promise<unknown> =>
      Promise.all([paths].flat().map((path) => client.get(path)));
    timed.push({
      screen,
      ...(await medians({ small: () => open(small), large: () => open(large) }, rounds)),
    });
  }
  return timed;
}

export async function screens([short, long]: [Store, Store], hasTargets: boolean): Promise<void> {
  const [{ server: one }, { server: other }] = [await openStore(short), await openStore(long)];
  const most = hasTargets ? 2 : undefined;
  const show = (timed: Timed[], target?: number): void => {
    for (const { screen, small, large } of timed)
      report(screen, large, { name: `at ${count(short.lines)}`, ms: small }, target);
  };

  console.log(`Each screen as the owner opens it, at ${count(long.lines)} lines:`);
  show(await timeEach(opening(long), [one, other], 20), most);

  console.log('The three that grew most for the Super Admin, who sees every store:');
  const all = { ...opening(long), 'Login history': '/get-login-hist' };
  const asAdmin = await timeEach(all, [one.admin, other.admin], 10);
  show(asAdmin.toSorted((a, b) => b.large / b.small - a.large / a.small).slice(0, 3), most);
}
