import { execFileSync } from 'node:child_process';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/lib/install.mjs';
import type { Store } from '../history/store';
import { type Engine, type Storage, temporaryFolder } from '../storage';

export const RELEASED = 'c752fdd';

function runIn(folder: string, script: string): string {
  writeFileSync(join(folder, 'run.mts'), script);
  const options = { cwd: folder, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] } as const;
  return execFileSync(process.execPath, ['--import', 'tsx', 'run.mts'], {
    ...options,
    stdio: [...options.stdio],
  });
}

/** A folder with the released commit from git, and its server built with today's packages. */
export function buildReleased(): string {
  const around = temporaryFolder();
  symlinkSync(join(ROOT, 'node_modules'), join(around, 'node_modules'), 'junction');
  const folder = join(around, RELEASED);
  // The one package that has gone since. It only measured uploaded pictures.
  const gone = join(folder, 'node_modules/image-size');
  mkdirSync(gone, { recursive: true });
  writeFileSync(join(gone, 'index.js'), 'exports.imageSize = undefined;');
  execFileSync('git', ['archive', '--output', join(around, 'source.tar'), RELEASED], { cwd: ROOT });
  execFileSync('tar', ['-xf', join(around, 'source.tar')], { cwd: folder });
  runIn(folder, `import { ensureBuilt } from './scripts/lib/build.mjs'; await ensureBuilt(['server']);`);
  return folder;
}

/** The long store, as the released commit's own bench makes it. */
export function buildReleasedStore(
  folder: string,
  engine: Engine,
  storage: Storage,
  lines: number,
): Omit<Store, 'storage'> {
  const script = `import { buildStore } from './bench/history/store';
    const { products, agents, supplier, lines } = await buildStore(...${JSON.stringify([engine, storage, lines])});
    console.log(JSON.stringify({ products, agents, supplier, lines }));`;
  return JSON.parse(runIn(folder, script)) as Omit<Store, 'storage'>;
}
