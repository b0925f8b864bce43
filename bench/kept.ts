import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cleaningUp } from './clean-up';
import {
  copyStorage,
  emptyStorage,
  type Engine,
  saveStorage,
  type Storage,
  temporaryFolder,
} from './storage';

/** With `BENCH_STORES` the stores outlast the run. */
const SHELF = process.env.BENCH_STORES ?? temporaryFolder();

/**
 * A fresh copy of the store that `build` makes, with the facts that it gave, which must be JSON.
 * It is built only if none is kept under that name. A newer server migrates the copy alone.
 */
export async function kept<Facts extends object>(
  name: string,
  engine: Engine,
  build: (storage: Storage) => Promise<Facts>,
): Promise<Facts & { storage: Storage }> {
  const folder = join(SHELF, `${name}-${engine}`);
  if (!existsSync(folder))
    await cleaningUp(async () => {
      console.log(`Building the store "${name}"…`);
      const storage = await emptyStorage(engine);
      // Whatever it started is stopped before the files are copied.
      const facts = await cleaningUp(() => build(storage));
      const unfinished = `${folder}.${process.pid}`;
      mkdirSync(unfinished, { recursive: true });
      await saveStorage(storage, unfinished);
      writeFileSync(join(unfinished, 'facts.json'), JSON.stringify(facts));
      renameSync(unfinished, folder);
    });
  const facts = JSON.parse(readFileSync(join(folder, 'facts.json'), 'utf8')) as Facts;
  return { ...facts, storage: await copyStorage(engine, folder) };
}
