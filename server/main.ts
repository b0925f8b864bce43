import { fileURLToPath } from 'node:url';
import { runCommandLine } from './commands/command-line';
import { keepHeapSmall } from './runtime/heap';

keepHeapSmall();

// The bundle is dist/server/main.js, beside dist/web.
process.exitCode = await runCommandLine(process.argv.slice(2), {
  env: process.env,
  webRoot: fileURLToPath(new URL('../web', import.meta.url)),
  manifest: new URL('../../package.json', import.meta.url),
});
