import { randomUUID } from 'node:crypto';
import { openStore, type Store } from './history/store';
import { count, print, report } from './report';
import { startFloor } from './servers';
import { medians, timeOf } from './timing';
import { sell, sellPaid, type Shop } from './trade';

const CLIENTS = 32;
const SALES_A_TURN = 320;
const TURNS = 3;

export async function sale(stores: Store[], hasTargets: boolean): Promise<void> {
  const bare = await startFloor();
  const headers = (): Record<string, string> => ({ 'idempotency-key': randomUUID() });
  for (const store of stores) {
    const shop = await openStore(store);
    const times = await medians(
      {
        floor: (nth) => sell({ ...shop, server: bare }, nth),
        plain: (nth) => sell(shop, nth),
        keyed: (nth) => sell(shop, nth, { headers }),
        paid: (nth) => sellPaid(shop, nth, 'order'),
        counter: (nth) => sellPaid(shop, nth, 'counter'),
      },
      600,
    );
    const floor = { name: 'the floor', ms: times.floor };
    report(
      `A five-line sale, at ${count(store.lines)} lines`,
      times.plain,
      floor,
      hasTargets ? 3 : undefined,
    );
    report('The same, with Idempotency-Key', times.keyed, floor);
    report('A paid sale at the counter', times.counter, { name: 'a paid order', ms: times.paid }, 1);
    await shop.server.stop();
  }
}

/** Any refusal or failure ends the bench. */
function sellAtOnce(shop: Shop, clients: number): Promise<unknown> {
  let sold = 0;
  const client = async (): Promise<void> => {
    while (sold < SALES_A_TURN) await sell(shop, sold++);
  };
  return Promise.all(Array.from({ length: clients }, client));
}

export async function crowd(store: Store, hasTargets: boolean): Promise<void> {
  const shop = await openStore(store);
  await sellAtOnce(shop, CLIENTS);
  let [aloneMs, togetherMs] = [0, 0];
  for (let turn = 0; turn < TURNS; turn++) {
    aloneMs += await timeOf(() => sellAtOnce(shop, 1));
    togetherMs += await timeOf(() => sellAtOnce(shop, CLIENTS));
  }
  const aSecond = (ms: number): string => ((TURNS * SALES_A_TURN * 1_000) / ms).toFixed(0);
  print(
    `${CLIENTS} clients selling at once, no error`,
    `${aSecond(togetherMs).padStart(8)} /s  ${(aloneMs / togetherMs).toFixed(2).padStart(5)}× one client (${aSecond(aloneMs)} /s)`,
    hasTargets ? { is: 'at least 1×', met: togetherMs <= aloneMs } : undefined,
  );
}
