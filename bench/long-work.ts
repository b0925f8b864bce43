import { setTimeout as sleep } from 'node:timers/promises';
import type { Client } from './client';
import { type OpenStore, openStore, type Store } from './history/store';
import { megabytesOf } from './memory';
import { count, print, report, reportMemory } from './report';
import { percentile, timeOf } from './timing';
import { sell } from './trade';

const IDLE_SALES = 600;
const SETTLE_MS = 3_000;

/** The time of each sale, one after another, for as long as `goOn` says. */
async function saleTimes(shop: OpenStore, goOn: (sold: number) => boolean): Promise<number[]> {
  const times: number[] = [];
  while (goOn(times.length)) times.push(await timeOf(() => sell(shop, times.length)));
  return times;
}

export async function verify(server: Client): Promise<void> {
  const { problems } = await server.get<{ problems: { message: string }[] }>('/books/verify');
  if (problems[0]) throw new Error(`The books disagree: ${problems[0].message}`);
}

export async function longWork(store: Store, hasTargets: boolean): Promise<void> {
  const shop = await openStore(store);
  const { server } = shop;
  const target = (figure: number): number | undefined => (hasTargets ? figure : undefined);
  await sleep(SETTLE_MS);
  reportMemory('Memory, idle', megabytesOf(server.pid, 'now'), target(150));

  const idle = (await saleTimes(shop, (sold) => sold < 2 * IDLE_SALES)).slice(IDLE_SALES);
  reportMemory(`Memory, after ${count(2 * IDLE_SALES)} sales`, megabytesOf(server.pid, 'now'));

  async function sellDuring(name: string, work: () => Promise<unknown>): Promise<void> {
    let isDone = false;
    const [ms, times] = await Promise.all([
      timeOf(work).finally(() => (isDone = true)),
      saleTimes(shop, () => !isDone),
    ]);
    const base = { name: 'idle', ms: percentile(idle, 95) };
    report(`A sale's p95 during ${name}`, percentile(times, 95), base, target(5));
    const slowest = percentile(times, 100).toFixed(0);
    print(
      '',
      `It took ${(ms / 1_000).toFixed(1)} s; the slowest of ${count(times.length)} sales, ${slowest} ms`,
    );
  }

  await sellDuring('the export of every order', () => server.download('/orders/export'));
  reportMemory('Memory, at most until that ended', megabytesOf(server.pid, 'peak'), target(300));
  if (!store.storage.DATABASE_URL) await sellDuring('a backup', () => server.admin.post('/backups'));
  await sellDuring('a verify', () => verify(server));
  reportMemory('Memory, at most in all of this', megabytesOf(server.pid, 'peak'));
}
