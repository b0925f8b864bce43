import { setTimeout as sleep } from 'node:timers/promises';
import { sum } from '../../domain/arithmetic';
import { MAX_LABELS } from '../../domain/printing';
import { childrenOf, megabytesOf } from '../memory';
import { report, reportMemory } from '../report';
import type { Engine } from '../storage';
import { medians, timeOf } from '../timing';
import { neighbourOf } from './neighbour';
import { openWide, type WideStore } from './store';

const STALLED_ROUNDS = 30;
/** Workers end after 30 seconds, and V8 then gives back what it no longer needs. */
const SETTLING_MS = 60_000;

async function largePrints(store: WideStore, most?: number): Promise<void> {
  const { server, products, agents } = store;
  const orderOf = async (lines: number): Promise<number> => {
    const details = products.slice(0, lines).map((product_id) => ({ product_id, quantity: 2 }));
    return (await server.post('/orders/upsert', { agency_id: agents[0], details })).id;
  };
  const id = await orderOf(1_950);
  const ids: number[] = [];
  while (ids.length < 40) ids.push(await orderOf(20));
  const labels = products.slice(0, MAX_LABELS).map((product_id) => ({ product_id }));
  const jobs = {
    '2,000 labels': () => server.download('/export-qr-code', { products: labels }),
    'An order of 2,000 lines as a PDF': () => server.download('/orders/export-pdf', { id }),
    'Forty orders as one PDF': () => server.download('/orders/export-pdf-many', { ids }),
  };
  const during = await neighbourOf(store, { calls: ['slip', 'payment QR'], against: 'its idle time', most });
  for (const [name, job] of Object.entries(jobs)) await during(name, job);
  await during('All three at once', () => Promise.all(Object.values(jobs).map((job) => job())));
}

async function stalledDownloads({ server, neighbour }: WideStore, most?: number): Promise<void> {
  const calls = {
    'small export': () => neighbour.server.download('/orders/export'),
    'month-end summary': () => neighbour.server.get('/month-end'),
  };
  const idle = await medians(calls, 20);
  for (const count of [3, 30]) {
    const stalled = await Promise.all(Array.from({ length: count }, () => server.send('/products/export')));
    for (const [name, call] of Object.entries(calls)) {
      let slowest = 0;
      for (let round = 0; round < STALLED_ROUNDS; round++) {
        slowest = Math.max(slowest, await timeOf(call));
        await sleep(40);
      }
      const base = { name: 'its idle time', ms: idle[name as keyof typeof calls] };
      report(`The slowest ${name}, ${count} stalled`, slowest, base, most);
    }
    await Promise.all(stalled.map(({ body }) => body?.cancel()));
  }
}

/** Large prints and stalled downloads beside a neighbour, and what memory they leave behind. */
export async function largeFiles(engine: Engine): Promise<void> {
  const store = await openWide(engine);
  const { server } = store;
  const most = engine === 'sqlite' ? 5 : undefined;
  const memory = (): number | undefined =>
    sum([server.pid, ...childrenOf(server.pid)].map((pid) => megabytesOf(pid, 'now') ?? 0)) || undefined;
  await largePrints(store, most);
  await stalledDownloads(store, most);
  await Promise.all(
    ['/dashboard/attention', '/month-end', '/orders?keyword=a'].map((path) => server.get(path)),
  );
  await server.download('/products/export');
  reportMemory('Memory after all that', memory());
  await sleep(SETTLING_MS);
  reportMemory('Memory a minute later', memory(), 150);
}
