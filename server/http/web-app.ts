import { existsSync } from 'node:fs';
import { sep } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { notFound } from '../messages/refusals';
import { API_PREFIX } from './register';

const API_PATH = new RegExp(`^${API_PREFIX}([/?]|$)`);

/** Serves the built front end, and its page for every address that is neither the API's nor a file's. */
export async function serveWebApp(app: FastifyInstance, root: string | undefined): Promise<void> {
  const isBuilt = root !== undefined && existsSync(root);
  if (isBuilt) {
    await app.register(fastifyStatic, {
      root,
      preCompressed: true,
      cacheControl: false,
      // Asset names carry a hash of their content.
      setHeaders: (reply, path) =>
        reply.header(
          'cache-control',
          path.includes(`${sep}assets${sep}`) ? 'public, max-age=31536000, immutable' : 'no-cache',
        ),
    });
  }
  app.setNotFoundHandler((request, reply) => {
    const isPage =
      ['GET', 'HEAD'].includes(request.method) &&
      !API_PATH.test(request.url) &&
      !request.url.startsWith('/assets/');
    if (!isBuilt || !isPage) throw notFound();
    return reply.sendFile('index.html');
  });
}
