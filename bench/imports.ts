import { setTimeout as sleep } from 'node:timers/promises';
import { sumBy } from '../domain/arithmetic';
import { childrenOf, megabytesOf } from './memory';
import { print, report, reportMemory } from './report';
import { startSokho } from './servers';
import { catalogueOf } from './wide/catalogue';

const MEMORY_TARGET_MB = 500;
const PROBE_EVERY_MS = 50;

/** The longest that any call took while the work went on. */
async function longestWait(
  work: Promise<unknown>,
  probe: (nth: number) => Promise<unknown>,
): Promise<number> {
  let longest = 0;
  for (let nth = 0; await Promise.race([work.then(() => false), sleep(PROBE_EVERY_MS, true)]); nth++) {
    const start = performance.now();
    await probe(nth);
    longest = Math.max(longest, performance.now() - start);
  }
  return longest;
}

async function importInto(products: number) {
  const [server, body] = [await startSokho(), new FormData()];
  body.set('file', await catalogueOf(products));
  const start = performance.now();
  const work = server.post<{ created: number }>('/products/import', body).then(({ created }) => {
    if (created !== products) throw new Error(`${created} of ${products} products were created`);
    return performance.now() - start;
  });
  // The file is read by a process of its own.
  let together = 0;
  async function weigh(): Promise<void> {
    const processes = [server.pid, ...childrenOf(server.pid)];
    together = Math.max(
      together,
      sumBy(processes, (pid) => megabytesOf(pid, 'now') ?? 0),
    );
  }
  const [ms, read, write] = await Promise.all([
    work,
    longestWait(work, () => server.get('/agency')),
    longestWait(work, (nth) => server.post('/group-supplier', { name: `Nhóm ${nth}` })),
    longestWait(work, weigh),
  ]);
  const peak = megabytesOf(server.pid, 'peak');
  return { ms, read, write, megabytes: peak && Math.max(peak, together) };
}

export async function imports(): Promise<void> {
  const [small, large] = [await importInto(5_000), await importInto(50_000)];
  report('Import 50,000 products with stock, once', large.ms, { name: 'at 5,000', ms: small.ms }, 12);
  for (const [count, { read, write, megabytes }] of [
    ['5,000', small],
    ['50,000', large],
  ] as const) {
    print(`At ${count}`, `A write waited up to ${write.toFixed(0)} ms, a read ${read.toFixed(0)} ms`);
    reportMemory('', megabytes, MEMORY_TARGET_MB);
  }
}
