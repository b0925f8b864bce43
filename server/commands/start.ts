import { openApp } from '../app';
import { becomeSoleServer } from '../runtime/data-folder';
import { readSettings } from '../runtime/settings';
import type { Invocation } from './command';
import { serve, type Serving } from './serve';

export async function start({ env, webRoot }: Pick<Invocation, 'env' | 'webRoot'>): Promise<Serving> {
  const settings = readSettings(env);
  await becomeSoleServer(settings);
  return serve(await openApp(settings, { webRoot }), env.DEV_FRONT_URL);
}
