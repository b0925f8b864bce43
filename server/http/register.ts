import { Readable } from 'node:stream';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { forbidden, notFound } from '../messages/refusals';
import { authorize } from './access';
import { authenticate } from './authenticate';
import type { Actor, Services } from './context';
import { hideCostsOf, maySeeField, serialize } from './costs';
import { answerIn, languageFor } from './error-handler';
import { withFittedImages } from './images';
import { readForm } from './multipart';
import type { Route } from './route';
import { scopedDatabase } from './row-scope';
import { bearerToken } from './tokens';
import { validate } from './validate';

export const API_PREFIX = '/api';

function pathId({ params }: FastifyRequest): number {
  const { id = '0' } = params as { id?: string };
  if (!/^\d{1,15}$/.test(id)) throw notFound();
  return Number(id);
}

function queryOf(route: Route, { query }: FastifyRequest, actor: Actor | undefined): unknown {
  if (!route.query) return undefined;
  // A form sends the filters that were left empty too.
  const given = Object.entries(query as object).filter(([, value]) => value !== '');
  const filters = validate(route.query, Object.fromEntries(given));
  // Which rows match would give a hidden cost away.
  const fields = Object.keys(filters).map((name) => name.replace(/_(from|to)$/, ''));
  if (actor && !fields.every((field) => maySeeField(actor, field))) throw forbidden();
  return filters;
}

async function bodyOf(route: Route, request: FastifyRequest): Promise<unknown> {
  if (!route.body) return undefined;
  if (!route.multipart || !request.isMultipart()) return validate(route.body, request.body ?? {});
  const form = validate(route.body, await readForm(request, route.maxFileBytes)) as object;
  return route.maxFileBytes ? form : withFittedImages(form);
}

export function registerRoutes(app: FastifyInstance, routes: readonly Route[], services: Services): void {
  const actors = new WeakMap<FastifyRequest, Actor>();
  hideCostsOf(routes);

  for (const route of routes) {
    app.route({
      method: route.method,
      url: API_PREFIX + route.path,
      // Before the body is read, so that a stranger's upload costs nothing.
      async onRequest(request, reply) {
        reply.header('cache-control', 'no-store');
        if (route.access === 'public') return;
        const token = bearerToken(request.headers.authorization);
        const actor = await authenticate(services, token, languageFor(request));
        answerIn(request, actor.language);
        authorize(actor, route.access);
        actors.set(request, actor);
      },
      async handler(request, reply) {
        const actor = actors.get(request);
        const call = {
          id: pathId(request),
          query: queryOf(route, request, actor),
          body: await bodyOf(route, request),
          language: languageFor(request),
          services: actor ? { ...services, database: scopedDatabase(services.database, actor) } : services,
          request,
          reply,
        };
        const payload = await (route.access === 'public'
          ? route.handle(call)
          : route.handle(call, actor as Actor));
        if (typeof route.response === 'string' || payload instanceof Readable) return payload;
        return reply.type('application/json; charset=utf-8').send(serialize(payload, actor));
      },
    });
  }
}
