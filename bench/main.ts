// npm run bench -- [engine…] [part…]. See docs/performance.md.
import { availableParallelism, cpus } from 'node:os';
import { findPostgres } from '../scripts/lib/programs.mjs';
import { inBrowser } from './browser';
import { bundle } from './bundle';
import { cleaningUp } from './clean-up';
import { buildStore, type Store } from './history/store';
import { imports } from './imports';
import { longWork } from './long-work';
import { pricing } from './pricing';
import { count } from './report';
import { crowd, sale } from './sale';
import { scan } from './scan';
import { screens } from './screens';
import { search } from './search';
import { statement } from './statement';
import { emptyStorage, type Engine, ENGINES } from './storage';

/** In this order, so that the screens see both stores before any extra sale. */
const ON_LARGE_STORES: Record<string, (stores: [Store, Store], hasTargets: boolean) => Promise<void>> = {
  screens,
  sale,
  crowd: ([, large], hasTargets) => crowd(large, hasTargets),
  'long-work': ([, large], hasTargets) => longWork(large, hasTargets),
};
const ON_THEIR_OWN: Record<string, () => Promise<void>> = {
  search,
  pricing,
  import: imports,
  statement,
  bundle: () => inBrowser('bundle', bundle),
  scan: () => inBrowser('scan', scan),
};
const PARTS = Object.keys({ ...ON_LARGE_STORES, ...ON_THEIR_OWN });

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

async function build(engine: Engine, lines: number): Promise<Store> {
  console.log(`Building a store of ${count(lines)} order lines…`);
  return buildStore(engine, await emptyStorage(engine), lines);
}

async function measure(engine: Engine): Promise<void> {
  console.log(`\n${engine === 'sqlite' ? 'SQLite' : 'PostgreSQL, without targets'}`);
  if (engine === 'postgres' && !findPostgres()) return console.log('Skipped: it is not installed.');
  const stores: [Store, Store] = [await build(engine, 100_000), await build(engine, 1_000_000)];
  for (const part of chosen(ON_LARGE_STORES)) {
    console.log();
    await cleaningUp(() => part(stores, engine === 'sqlite'));
  }
}

console.log(`Node.js ${process.version}, ${availableParallelism()} × ${cpus()[0]?.model}`);
if (chosen(ON_LARGE_STORES).length > 0)
  for (const engine of ENGINES.filter((name) => isChosen(name, ENGINES)))
    await cleaningUp(() => measure(engine));
for (const part of isChosen('sqlite', ENGINES) ? chosen(ON_THEIR_OWN) : []) {
  console.log();
  await cleaningUp(part);
}
