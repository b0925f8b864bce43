// npm run bench -- [engine…] [part…]. See docs/performance.md.
import { availableParallelism, cpus } from 'node:os';
import { findPostgres } from '../scripts/lib/programs.mjs';
import { inBrowser } from './browser';
import { bundle } from './bundle';
import { busyDay } from './busy-day';
import { cleaningUp, cleanUp } from './clean-up';
import { businesses, crowd } from './crowd';
import { buildStore, type Store } from './history/store';
import { imports } from './imports';
import { kept } from './kept';
import { longWork } from './long-work';
import { pricing } from './pricing';
import { AGAINST_THE_RELEASE } from './released/compare';
import { sale } from './sale';
import { scan } from './scan';
import { screens } from './screens';
import { search } from './search';
import { statement } from './statement';
import { type Engine, ENGINES } from './storage';
import { LARGE_IMPORTS } from './wide/imports';
import { largeFiles } from './wide/files';
import { wideScreens } from './wide/screens';
import { largeWrites } from './wide/writes';

/** In this order, so that the screens see both stores before any extra sale. */
const ON_LARGE_STORES: Record<string, (stores: [Store, Store], hasTargets: boolean) => Promise<void>> = {
  screens,
  sale,
  crowd: ([, large], hasTargets) => crowd(large, hasTargets),
  'long-work': ([, large], hasTargets) => longWork(large, hasTargets),
};
/** Each opens its own: a copy of the wide store, or one that it fills. */
const ON_OTHER_STORES: Record<string, (engine: Engine) => Promise<void>> = {
  'large-writes': largeWrites,
  'wide-screens': wideScreens,
  'large-files': largeFiles,
  ...LARGE_IMPORTS,
  'busy-day': busyDay,
  businesses,
  ...AGAINST_THE_RELEASE,
};
const ON_THEIR_OWN: Record<string, () => Promise<void>> = {
  search,
  pricing,
  import: imports,
  statement,
  bundle: () => inBrowser('bundle', bundle),
  scan: () => inBrowser('scan', scan),
};
const PARTS = Object.keys({ ...ON_LARGE_STORES, ...ON_OTHER_STORES, ...ON_THEIR_OWN });

const words = process.argv.slice(2);
const unknown = words.find((word) => ![...ENGINES, ...PARTS].includes(word));
if (unknown) {
  console.error(`Unknown word "${unknown}": choose from ${[...ENGINES, ...PARTS].join(', ')}.`);
  process.exit(2);
}

function isChosen(name: string, among: readonly string[]): boolean {
  return words.includes(name) || !among.some((other) => words.includes(other));
}

function chosen<Part>(parts: Record<string, Part>): Part[] {
  return Object.entries(parts).flatMap(([name, part]) => (isChosen(name, PARTS) ? [part] : []));
}

function build(engine: Engine, lines: number): Promise<Store> {
  return kept(`long-${lines}`, engine, async (storage) => {
    const { products, agents, supplier } = await buildStore(engine, storage, lines);
    return { products, agents, supplier, lines };
  });
}

async function measure(engine: Engine): Promise<void> {
  console.log(`\n${engine === 'sqlite' ? 'SQLite' : 'PostgreSQL'}`);
  if (engine === 'postgres' && !findPostgres()) return console.log('Skipped: it is not installed.');
  for (const part of chosen(ON_OTHER_STORES)) {
    console.log();
    await cleaningUp(() => part(engine));
  }
  if (chosen(ON_LARGE_STORES).length === 0) return;
  const stores: [Store, Store] = [await build(engine, 100_000), await build(engine, 1_000_000)];
  for (const part of chosen(ON_LARGE_STORES)) {
    console.log();
    await cleaningUp(() => part(stores, engine === 'sqlite'));
  }
}

console.log(`Node.js ${process.version}, ${availableParallelism()} × ${cpus()[0]?.model}`);
try {
  if (chosen(ON_LARGE_STORES).length + chosen(ON_OTHER_STORES).length > 0)
    for (const engine of ENGINES.filter((name) => isChosen(name, ENGINES)))
      await cleaningUp(() => measure(engine));
  for (const part of isChosen('sqlite', ENGINES) ? chosen(ON_THEIR_OWN) : []) {
    console.log();
    await cleaningUp(part);
  }
} finally {
  await cleanUp();
}
