import multipart from '@fastify/multipart';
import Fastify, { type FastifyInstance } from 'fastify';
import { LIMITS } from '../domain/limits';
import { followVariables, noticeRestoredDump, prepareFirstRun } from './areas';
import type { Services } from './http/context';
import { sendError } from './http/error-handler';
import { MULTIPART_OPTIONS } from './http/multipart';
import { registerRoutes } from './http/register';
import { noteCall } from './http/right-of-way';
import { setSecurityHeaders } from './http/security-headers';
import { serveWebApp } from './http/web-app';
import { startJobs } from './jobs';
import { ROUTES } from './routes';
import type { Adapter } from './runtime/adapters';
import { createBackground } from './runtime/background';
import { createLocalNetwork, NETWORK_TICK_MS } from './runtime/local-network';
import { loggingOptions } from './runtime/logging';
import { checkSecretKey, loadSecretBox } from './runtime/secrets';
import type { Settings } from './runtime/settings';
import { openStorage } from './runtime/storage';
import { createTasks } from './runtime/tasks';

export interface App {
  /** Ready for `listen` or `inject`. Closing it closes everything else. */
  server: FastifyInstance;
  services: Services;
  /** The token of the set-up link, while no account exists. */
  setupToken: string | null;
}

export interface AppOptions {
  /** The built front end. */
  webRoot?: string;
  /** The machine's own by default. */
  adapters?: () => Adapter[];
  /** Standard output by default. */
  logStream?: { write(line: string): void };
}

function createServer(settings: Settings, { logStream }: AppOptions): FastifyInstance {
  const server = Fastify({
    ...loggingOptions(settings, logStream),
    bodyLimit: LIMITS.jsonBytes,
    trustProxy: settings.TRUST_PROXY ?? false,
    exposeHeadRoutes: false,
    frameworkErrors: sendError,
  });
  // A call with nothing to send may still say that it is JSON.
  const parseJson = server.getDefaultJsonParser('error', 'error');
  server.addContentTypeParser('application/json', { parseAs: 'string' }, (request, text: string, done) =>
    text === '' ? done(null, undefined) : parseJson(request, text, done),
  );
  server.addHook('onRequest', (request, reply, done) => {
    reply.header('x-request-id', request.id);
    noteCall(reply);
    setSecurityHeaders(request.raw, reply.raw, () => done());
  });
  server.setErrorHandler(sendError);
  return server;
}

export async function openApp(settings: Settings, options: AppOptions = {}): Promise<App> {
  const database = await openStorage(settings);
  const server = createServer(settings, options);
  const background = createBackground((err) => server.log.error({ err }, 'background work failed'));
  const network = createLocalNetwork(server, database.reader, settings, options.adapters);
  server.addHook('preClose', () => network.stop());
  server.addHook('onClose', async () => {
    await background.stop();
    await database.close();
  });

  try {
    const secrets = loadSecretBox(settings);
    await checkSecretKey(database, secrets);
    if (settings.DATABASE_URL) await noticeRestoredDump(database);
    await followVariables(database, settings);
    const tasks = createTasks(background, settings.DATABASE_URL ? database : undefined);
    const services = { database, settings, secrets, background, network, tasks };
    const setupToken = await prepareFirstRun(services);

    await server.register(multipart, MULTIPART_OPTIONS);
    registerRoutes(server, ROUTES, services);
    await serveWebApp(server, options.webRoot);
    await startJobs(services);
    background.every(NETWORK_TICK_MS, () => network.follow());
    await server.ready();
    return { server, services, setupToken };
  } catch (error) {
    await server.close();
    throw error;
  }
}
