import { randomUUID } from 'node:crypto';
import { openBusiness, openRuledShop } from './businesses';
import { openStore, type Store } from './history/store';
import { count, report } from './report';
import { startFloor } from './servers';
import { medians } from './timing';
import { sell, sellPaid } from './trade';

/** The greatest ratios to the floor. */
const ON_SQLITE = { order: 3.2, counter: 3 };
const ON_POSTGRES = { order: 5, counter: undefined };

export async function sale(stores: Store[], isSqlite: boolean): Promise<void> {
  const bare = await startFloor();
  const most = isSqlite ? ON_SQLITE : ON_POSTGRES;
  const headers = (): Record<string, string> => ({ 'idempotency-key': randomUUID() });
  for (const store of stores) {
    const shop = await openStore(store);
    const ruled = await openRuledShop(await openBusiness(shop.server, 'ruled'));
    const times = await medians(
      {
        floor: (nth) => sell({ ...shop, server: bare }, nth),
        plain: (nth) => sell(shop, nth),
        keyed: (nth) => sell(shop, nth, { headers }),
        ruled: (nth) => sell(ruled, nth),
        floorOfOne: (nth) => sellPaid({ ...shop, server: bare }, nth, 'counter'),
        counter: (nth) => sellPaid(shop, nth, 'counter'),
        ruledCounter: (nth) => sellPaid(ruled, nth, 'counter'),
      },
      600,
    );
    const floor = { name: 'the floor', ms: times.floor };
    report(`A five-line sale, at ${count(store.lines)} lines`, times.plain, floor, most.order);
    report('The same, with Idempotency-Key', times.keyed, floor);
    report('The same, with every rule in use', times.ruled, floor, most.order);
    const floorOfOne = { name: 'the floor of one request', ms: times.floorOfOne };
    report('A paid sale at the counter', times.counter, floorOfOne, most.counter);
    report('The same, with every rule in use', times.ruledCounter, floorOfOne);
    await shop.server.stop();
  }
}
