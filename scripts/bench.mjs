import { ensureBuilt } from './lib/build.mjs';
import { ensureInstalled } from './lib/install.mjs';

ensureInstalled();
await ensureBuilt();
const { tsImport } = await import('tsx/esm/api');
await tsImport('../bench/main.ts', import.meta.url);
