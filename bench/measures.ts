import { randomUUID } from 'node:crypto';
import { addDays, today } from '../domain/dates';
import { imports } from './imports';
import { startFloor, startSokho } from './servers';
import { medians, report } from './timing';
import { openShop, ORDERS_A_DAY, restock, sell, type Shop, tradeFor } from './trade';

async function sale(): Promise<void> {
  const shop = await openShop(await startSokho(), 200);
  await restock(shop, 100_000);
  const bare = { ...shop, server: await startFloor() };
  const headers = (): Record<string, string> => ({ 'idempotency-key': randomUUID() });
  const times = await medians(
    {
      floor: (nth) => sell(bare, nth),
      plain: (nth) => sell(shop, nth),
      keyed: (nth) => sell(shop, nth, { headers }),
    },
    600,
  );
  const floor = { name: 'the floor', ms: times.floor };
  report('Save and approve a five-line order', times.plain, floor, 3);
  report('The same, with Idempotency-Key', times.keyed, floor);
}

async function search(): Promise<void> {
  const [small, large] = [
    await openShop(await startSokho(), 2_000),
    await openShop(await startSokho(), 20_000),
  ];
  const bare = { ...small, server: await startFloor() };
  const queries = {
    'Product search, common words': '/agency/products?name=nuoc+ngot',
    'Product search, one match': '/agency/products?name=bia+dong+1463',
    'Product search, barcode': '/agency/products?code=8931463',
    'Product list search': '/products?name=nuoc+ngot',
  };
  for (const [measure, path] of Object.entries(queries)) {
    const times = await medians(
      {
        floor: (nth) => sell(bare, nth),
        small: () => small.server.get(path),
        large: () => large.server.get(path),
      },
      200,
    );
    report(`${measure}, 20,000`, times.large, { name: 'at 2,000', ms: times.small }, 3);
    report('', times.large, { name: 'the floor', ms: times.floor }, 5);
  }
}

const DAYS = 60;

async function reports(): Promise<void> {
  const shopOf = async (days: number): Promise<Shop> => {
    const shop = await openShop(await startSokho(), 200);
    await tradeFor(shop, days);
    return shop;
  };
  const [short, long] = await Promise.all([shopOf(DAYS), shopOf(10 * DAYS)]);
  const since = (daysAgo: number): string =>
    `date[startDate]=${addDays(today(), -daysAgo)}&date[endDate]=${today()}`;
  const screens = {
    'Debt report': ['/agency/debt-report'],
    "A day's cash ledger": [`/abilities/ledger?${since(0)}`],
    "A month's sales report": [`/sales-report?${since(29)}`],
    "A month's sales by product": [`/sales-report/groups?group_by=product&${since(29)}`],
    'Month-end summary': [`/month-end?${since(29)}`],
    Dashboard: ['totals', 'revenue-chart', 'order-chart', 'attention'].map((part) => `/dashboard/${part}`),
  };
  console.log(`${ORDERS_A_DAY} five-line orders a day, for ${10 * DAYS} days against ${DAYS}:`);
  for (const [measure, paths] of Object.entries(screens)) {
    const open =
      ({ server }: Shop) =>
      () =>
        Promise.all(paths.map((path) => server.get(path)));
    const times = await medians({ short: open(short), long: open(long) }, 100);
    report(measure, times.long, { name: `${DAYS} days`, ms: times.short }, 2);
  }
}

export const MEASURES: Record<string, () => Promise<void>> = { sale, search, reports, import: imports };
