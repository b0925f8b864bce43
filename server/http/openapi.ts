import swagger from '@fastify/swagger';
import Fastify, { type FastifySchema } from 'fastify';
import { jsonSchemaTransform, jsonSchemaTransformObject } from 'fastify-type-provider-zod';
import { z } from 'zod';
import { isOpenToKeys } from './access';
import { IGNORED_FIELDS } from './ignored-fields';
import type { Module } from './modules';
import { API_PREFIX } from './register';
import { ErrorReply } from './replies';
import type { Route } from './route';

const ABOUT_IGNORED =
  'It names the query parameters and the fields of a body or form that the call does not have, such as `updated_since, details.*.colour`. Names are percent-encoded, and a long list ends in `...`.';

function describeAccess({ access }: Route): string {
  if (access === 'public') return 'Needs no token.';
  const names = [access.permission].flat().map((name) => `\`${name}\``);
  const staff = access.salesStaff ? ' Open to sales staff, for their own records.' : '';
  return `Permission: ${names.join(' or ')}.${staff}${isOpenToKeys(access) ? '' : ' Closed to API keys.'}`;
}

function schemaOf(route: Route, tag: string): FastifySchema {
  const { response } = route;
  const file = {
    description: 'The file',
    content: { [String(response)]: { schema: z.string().meta({ format: 'binary' }) } },
  };
  const forms = Object.entries({ 'application/json': response, ...route.otherResponses });
  const json = route.otherResponses
    ? {
        description: 'The form that `Accept` asks for',
        content: Object.fromEntries(forms.map(([type, schema]) => [type, { schema }])),
      }
    : response;
  return {
    operationId: route.name,
    summary: route.summary,
    description: describeAccess(route),
    tags: [tag],
    ...(route.access === 'public' && { security: [] }),
    ...(route.path.includes(':id') && { params: z.object({ id: z.int() }) }),
    ...(route.query && { querystring: route.query }),
    ...(route.body && { body: route.body }),
    ...(route.multipart && { consumes: ['multipart/form-data', 'application/json'] }),
    response: { 200: typeof response === 'string' ? file : json, '4xx': route.refusal ?? ErrorReply },
  };
}

/** The OpenAPI document of a route table, from the same zod schemas that validate its requests. */
export async function describeApi(modules: readonly Module[], version: string): Promise<object> {
  const app = Fastify({ exposeHeadRoutes: false });
  app.setValidatorCompiler(() => () => true);
  app.setSerializerCompiler(() => JSON.stringify);
  await app.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: {
        title: 'Sokho API',
        version,
        description: `Any reply may have the header \`${IGNORED_FIELDS}\`. ${ABOUT_IGNORED}`,
      },
      servers: [{ url: API_PREFIX }],
      components: {
        securitySchemes: { bearer: { type: 'http', scheme: 'bearer' } },
        headers: { [IGNORED_FIELDS]: { description: ABOUT_IGNORED, schema: { type: 'string' } } },
      },
      security: [{ bearer: [] }],
    },
    // The paths are below the prefix already, and `/api-keys` begins like it.
    stripBasePath: false,
    transform: jsonSchemaTransform,
    transformObject: jsonSchemaTransformObject,
  });
  for (const { tag, routes } of modules) {
    for (const route of routes)
      app.route({ method: route.method, url: route.path, schema: schemaOf(route, tag), handler: () => null });
  }
  await app.ready();
  return app.swagger();
}
