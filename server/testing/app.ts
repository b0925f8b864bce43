import type { FastifyInstance, InjectOptions } from 'fastify';
import { type AppOptions, openApp } from '../app';
import { readSettings } from '../runtime/settings';
import { ADMIN } from './accounts';
import { createApi, type Transport } from './api';
import { freshStorage } from './storage';

/** `fetch` refuses this port without connecting, so no test reaches a real provider. */
const NOWHERE = 'http://127.0.0.1:1';
const NO_PROVIDERS = { viettel: NOWHERE, sepay: NOWHERE, sepayTest: NOWHERE };

export type TestApp = Awaited<ReturnType<typeof startApp>>;

export function throughInject(server: FastifyInstance): Transport {
  return async ({ method, url, headers, body }) => {
    const reply = await server.inject({ method, url, headers, payload: body } as InjectOptions);
    return {
      status: reply.statusCode,
      headers: reply.headers as Record<string, string>,
      bytes: reply.rawPayload,
    };
  };
}

/**
 * The real app on a fresh database, with the account ADMIN unless ADMIN_PASSWORD is ''.
 * Given another app's `env`, it opens that app's database instead.
 */
export async function startApp(settings: Record<string, string> = {}, options?: AppOptions) {
  const storage = settings.DATA_DIR
    ? undefined
    : await freshStorage(process.env[`TEST_TEMPLATE_${process.env.TEST_DIALECT}`]);
  const env = { ADMIN_PASSWORD: ADMIN.password, ...storage?.env, ...settings };
  const app = await openApp({ ...readSettings(env), PROVIDER_ADDRESSES: NO_PROVIDERS }, options);
  // Jobs that the clock starts would fall in any step of any test, so a test runs those that it needs.
  await app.services.background.stop();
  return {
    ...app,
    env,
    database: app.services.database,
    /** Not signed in. */
    guest: createApi(throughInject(app.server)),
    async close() {
      await app.server.close();
      await storage?.remove();
    },
  };
}
