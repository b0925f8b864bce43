import type { Schema } from './schema';

type Content = Record<string, { schema: Schema }>;

interface Parameter {
  name: string;
  in: 'path' | 'query';
  required: boolean;
  description?: string;
  schema: Schema;
}

interface Described {
  operationId: string;
  summary: string;
  description: string;
  tags: [string];
  /** Empty where no token is needed. */
  security?: [];
  parameters?: Parameter[];
  requestBody?: { content: Content };
  responses: Record<string, { content: Content }>;
}

/** As much of OpenAPI as the server writes. */
export interface OpenApi {
  info: { version: string };
  servers: [{ url: string }];
  paths: Record<string, Record<string, Described>>;
  components: { schemas: Record<string, Schema> };
}

export interface Operation extends Described {
  method: string;
  path: string;
}

/** Puts each named schema in the place of its references, so that nothing else has to look one up. */
function resolve(node: object, named: Record<string, Schema>): void {
  const children = node as Record<string, (Schema & { $ref?: string }) | null>;
  for (const [key, child] of Object.entries(children)) {
    if (typeof child !== 'object' || child === null) continue;
    if (child.$ref) children[key] = { ...named[child.$ref.split('/').at(-1) ?? ''], ...child };
    else resolve(child, named);
  }
}

export function operationsOf(api: OpenApi): Operation[] {
  resolve(api, api.components.schemas);
  return Object.entries(api.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, described]) => ({
      ...described,
      method: method.toUpperCase(),
      path: api.servers[0].url + path,
    })),
  );
}

/** The parameters in one place, as the fields of an object. */
export function parametersOf({ parameters = [] }: Operation, place: Parameter['in']): Schema | undefined {
  const here = parameters.filter((parameter) => parameter.in === place);
  if (here.length === 0) return undefined;
  return {
    properties: Object.fromEntries(
      here.map(({ name, schema, description }) => [name, { description, ...schema }]),
    ),
    required: here.filter(({ required }) => required).map(({ name }) => name),
  };
}
