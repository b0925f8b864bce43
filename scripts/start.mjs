import { ensureBuilt } from './lib/build.mjs';
import { ensureInstalled } from './lib/install.mjs';

ensureInstalled();
await ensureBuilt();
// In this process, so that a signal to it reaches the server.
await import(new URL('../dist/server/main.js', import.meta.url).href);
