import { Readable } from 'node:stream';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { forbidden, notFound, Refusal } from '../messages/refusals';
import { authorize } from './access';
import { authenticate } from './authenticate';
import type { Actor, Services } from './context';
import { hideCostsOf, maySeeField, serialize } from './costs';
import { answerIn, languageFor } from './error-handler';
import { IGNORED_FIELDS, ignoredBy, UNREAD_BODY } from './ignored-fields';
import { withFittedImages } from './images';
import { readForm } from './multipart';
import type { Call, Route } from './route';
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

async function sentBody(route: Route, request: FastifyRequest): Promise<unknown> {
  if (!request.isMultipart()) return request.body ?? {};
  return route.multipart ? readForm(request, route.maxFileBytes) : UNREAD_BODY;
}

async function bodyOf(route: Route, request: FastifyRequest, sent: unknown): Promise<unknown> {
  if (!route.body) return undefined;
  const body = validate(route.body, sent) as object;
  return route.multipart && request.isMultipart() && !route.maxFileBytes ? withFittedImages(body) : body;
}

/** A read may miss a sale that was made during a long write. It then waits, rather than deny that the sale exists. */
async function handleFor(actor: Actor, route: Route, call: Call): Promise<unknown> {
  try {
    return await route.handle(call, actor);
  } catch (error) {
    const isMissed = route.method === 'GET' && error instanceof Refusal && error.status === 404;
    if (isMissed && (await call.services.database.catchUp?.())) return route.handle(call, actor);
    throw error;
  }
}

export function registerRoutes(app: FastifyInstance, routes: readonly Route[], services: Services): void {
  const actors = new WeakMap<FastifyRequest, Actor>();
  hideCostsOf(routes);

  for (const route of routes) {
    const ignoredIn = ignoredBy(route);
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
        const id = pathId(request);
        const sent = await sentBody(route, request);
        // Before validation, since a misspelt name may be the cause of a refusal.
        const ignored = ignoredIn({ query: request.query, body: sent });
        if (ignored) reply.header(IGNORED_FIELDS, ignored);
        const call = {
          id,
          query: queryOf(route, request, actor),
          body: await bodyOf(route, request, sent),
          language: languageFor(request),
          services: actor
            ? { ...services, database: scopedDatabase(services.database, actor, route.isSelling) }
            : services,
          request,
          reply,
        };
        const payload = await (route.access === 'public'
          ? route.handle(call)
          : handleFor(actor as Actor, route, call));
        if (typeof route.response === 'string' || payload instanceof Readable) return payload;
        return reply.type('application/json; charset=utf-8').send(serialize(payload, actor));
      },
    });
  }
}
