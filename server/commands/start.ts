import { openApp } from '../app';
import { readSettings } from '../runtime/settings';
import type { Invocation } from './command';
import { serve } from './serve';

export async function start({ env, webRoot }: Invocation): Promise<void> {
  await serve(await openApp(readSettings(env), { webRoot }), env.DEV_FRONT_URL);
}
