import { setTimeout as sleep } from 'node:timers/promises';
import { signIn } from '../client';
import { print, report } from '../report';
import { medians, type Step, timeOf } from '../timing';
import { sell, sellPaid } from '../trade';
import { NEIGHBOUR, type WideStore } from './store';

const [IDLE_SALES, IDLE_ROUNDS] = [300, 20];
/** Short beside any wait that matters, and leaves the work most of the machine. */
const PAUSE_MS = 40;

/** All but the till are calls of another business. */
export type Call = 'sale' | 'sign-in' | 'read' | 'slip' | 'payment QR' | 'till';

async function callsOf(store: WideStore): Promise<Record<Call, Step>> {
  const { neighbour } = store;
  const { id } = await sell(neighbour, 0);
  // Each basket comes from all over the catalogue, so that it meets whatever the work has reached.
  const spread = store.products.filter((_, nth) => nth % 130 === 0);
  return {
    sale: (nth) => sell(neighbour, nth),
    'sign-in': () => signIn(store.server.address, NEIGHBOUR.user_name, NEIGHBOUR.password),
    read: () => neighbour.server.get('/products'),
    slip: () => neighbour.server.download('/orders/export-pdf', { id, format: 'tp80' }),
    'payment QR': () => neighbour.server.get(`/order/${id}/payment-qr`),
    till: (nth) => sellPaid({ ...store, products: spread }, nth, 'counter'),
  };
}

interface Watch {
  calls: readonly Call[];
  /** What each call's slowest time is held against. */
  against: 'an idle sale' | 'its idle time';
  /** The greatest ratio that meets the target. */
  most?: number;
}

/** Runs the work while each call is made again and again, and reports the slowest of each. */
export type During = <Result>(name: string, work: () => Promise<Result>) => Promise<Result>;

/** Takes the calls' idle medians first. */
export async function neighbourOf(store: WideStore, { calls, against, most }: Watch): Promise<During> {
  const all = await callsOf(store);
  const steps = Object.fromEntries(calls.map((call) => [call, all[call]]));
  const { sale } = await medians({ sale: all.sale }, IDLE_SALES);
  const idle = { ...(await medians(steps, IDLE_ROUNDS)), sale } as Record<Call, number>;
  let nth = 0;

  return async (name, work) => {
    let isDone = false;
    async function slowestOf(call: Call): Promise<number> {
      let slowest = 0;
      do {
        slowest = Math.max(slowest, await timeOf(() => all[call](nth++)));
        await sleep(Math.max(PAUSE_MS, 3 * idle[call]));
      } while (!isDone);
      return slowest;
    }
    const start = performance.now();
    const [result, ...slowest] = await Promise.all([
      work().finally(() => {
        isDone = true;
        print(name, `${((performance.now() - start) / 1_000).toFixed(2).padStart(8)} s`);
      }),
      ...calls.map(slowestOf),
    ]);
    for (const [place, call] of calls.entries()) {
      const base = { name: against, ms: idle[against === 'an idle sale' ? 'sale' : call] };
      report(`  The slowest ${call}`, slowest[place] ?? Number.NaN, base, most);
    }
    return result;
  };
}
