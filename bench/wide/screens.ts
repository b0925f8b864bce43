import { addDays, today } from '../../domain/dates';
import { report } from '../report';
import type { Engine } from '../storage';
import { medians } from '../timing';
import { openWide } from './store';

const ROUNDS = 4;
const MONTH = `date[startDate]=${addDays(today(), -29)}&date[endDate]=${today()}`;

/** The first pages that go through the products or the agents. */
const SCREENS = {
  Products: '/products',
  'Products, by name': '/products?sort_by=name',
  'Order screen, products': '/agency/products',
  Agents: '/agency',
  "A price list's products": '/price-lists/products',
  'Stock, with its value': '/inventory',
  Lots: '/inventory/lots',
  'Dead stock': '/inventory/dead-stock',
  'What to buy': '/purchase-orders/suggestions',
  'In-out-balance': `/inventory/in-out-balance?${MONTH}`,
  'Debt report, agents': '/agency/debt-report',
  'Debt balances, agents': `/agency/debt-balances?${MONTH}`,
  'Dashboard, what needs attention': '/dashboard/attention',
  'Month-end summary': `/month-end?${MONTH}`,
  'Book S2d, values': `/tax/books/s2d?${MONTH}`,
  'Bank lines': '/bank-lines',
  'E-invoices': '/viettel-invoices',
  Trips: '/trips',
};

export async function wideScreens(engine: Engine): Promise<void> {
  const [narrow, wide] = [await openWide(engine, 'narrow'), await openWide(engine)];
  for (const [screen, path] of Object.entries(SCREENS)) {
    const ms = await medians(
      { narrow: () => narrow.server.get(path), wide: () => wide.server.get(path) },
      ROUNDS,
    );
    report(screen, ms.wide, { name: 'at a tenth of the width', ms: ms.narrow });
  }
}
