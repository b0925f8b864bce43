import multipart from '@fastify/multipart';
import Fastify from 'fastify';
import { registerRoutes } from '../http/register';
import type { Route } from '../http/route';
import { createApi } from './api';
import { type TestApp, throughInject } from './app';

/** Serves routes that a test declares, on an app's database. Gives a client for an account. */
export function serveRoutes(app: TestApp, routes: Route[]) {
  const server = Fastify();
  void server.register(multipart);
  server.setErrorHandler((error, _, reply) =>
    reply.code(error.status ?? 500).send({ message: error.message }),
  );
  registerRoutes(server, routes, app.services);
  return ({ api }) => createApi(throughInject(server), api.headers);
}
