// Vite serves the pages on PORT and passes /api to a server that restarts when its source changes.
// `npm run dev -- demo` does the same on the demo's data.
import { spawn } from 'node:child_process';
import { ensureInstalled, ROOT } from './lib/install.mjs';
import { freePort } from './lib/ports.mjs';

ensureInstalled();
const apiPort = String(await freePort());
process.env.API_URL = `http://127.0.0.1:${apiPort}`;

const { createServer } = await import('vite');
const front = await createServer({
  root: ROOT,
  clearScreen: false,
  server: { host: process.env.HOST || '127.0.0.1', port: Number(process.env.PORT || 3000) },
});
await front.listen();
const [frontUrl = ''] = Object.values(front.resolvedUrls ?? {}).flat();

const watch = ['node_modules/tsx/dist/cli.mjs', 'watch', '--clear-screen=false', 'server/main.ts'];
const api = spawn(process.execPath, [...watch, ...process.argv.slice(2)], {
  cwd: ROOT,
  stdio: 'inherit',
  env: { ...process.env, HOST: '127.0.0.1', PORT: apiPort, DEV_FRONT_URL: new URL(frontUrl).origin },
});
for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM'])) process.on(signal, () => api.kill(signal));
api.on('exit', () => front.close());
