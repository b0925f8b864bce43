import { type Api, ok } from './api';
import { daysAgo, type Line, type Shop } from './shop';

/** A line's lot, which expires in so many days. */
export const lot = (name: string | null, days: number) => ({ lot: name, expires_on: daysAgo(-days) });

/** By name, with `-` for the lot that has none. */
export const quantitiesOf = (lots) => Object.fromEntries(lots.map((one) => [one.lot ?? '-', one.quantity]));

export async function lotsOf({ api }: { api: Api }, { id }: { id: number }) {
  return quantitiesOf(await ok(api.get('/inventory/lots', { product_id: id, per_page: 1_000 })));
}

/** A product with 4 of the expired lot OLD, 5 of SOON and 10 of LATE, bought 20 days ago at 1,000. */
export async function stockedInLots(shop: Shop, fields?: object) {
  const milk = await shop.addProduct({ tracks_lots: 1, ...fields });
  const lines: Line[] = [
    [milk, 10, 1_000, lot('LATE', 90)],
    [milk, 4, 1_000, lot('OLD', -1)],
    [milk, 5, 1_000, lot('SOON', 10)],
  ];
  return { milk, receipt: await shop.buy(shop.supplier, lines, { date: daysAgo(20) }) };
}
