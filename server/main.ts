import { fileURLToPath } from 'node:url';
import { openApp } from './app';
import { serveDemo } from './commands/demo';
import { adoptSecretKey, resetPassword } from './commands/maintenance';
import { serve } from './commands/serve';
import { readSettings } from './runtime/settings';
import { StartUpError } from './runtime/start-up-error';

// The bundle is dist/server/main.js, beside dist/web.
const webRoot = fileURLToPath(new URL('../web', import.meta.url));
const { env } = process;

const COMMANDS: Record<string, (...words: string[]) => Promise<void>> = {
  start: async () => serve(await openApp(readSettings(env), { webRoot }), env.DEV_FRONT_URL),
  demo: () => serveDemo(env, { webRoot }),
  'reset-password': (userName) => resetPassword(readSettings(env), userName),
  'clear-provider-passwords': () => adoptSecretKey(readSettings(env)),
};

try {
  const [name = 'start', ...words] = process.argv.slice(2);
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (!command)
    throw new StartUpError(`Unknown command "${name}": choose from ${Object.keys(COMMANDS).join(', ')}.`);
  await command(...words);
} catch (error) {
  if (!(error instanceof StartUpError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
