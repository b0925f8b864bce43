import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { Language } from '../../domain/languages';
import type { TaskKind } from '../../domain/tasks';
import type { MessageKey } from '../../locales';
import type { LongWrite } from '../db/types';
import { message, translate } from '../messages/translate';
import type { Access } from './access';
import { compiledSchema } from './compiled-schema';
import type { Actor, Context, Meter, Services } from './context';
import { onlyOnce } from './idempotency';
import { refuseOthersStore } from './scope';
import { dropIfStalled } from './stalls';
import { asTask } from './tasks';
import { digest } from './tokens';

export type Method = 'GET' | 'POST' | 'PUT' | 'DELETE';

/** A request, its `:id`, query and body validated. */
export interface Call<Query = unknown, Body = unknown> {
  /** The path's `:id`, where it has one. */
  id: number;
  query: Query;
  body: Body;
  language: Language;
  services: Services;
  request: FastifyRequest;
  reply: FastifyReply;
}

export interface Endpoint {
  path: string;
  /** The OpenAPI operation id. */
  name: string;
  summary: string;
}

interface Shapes extends Endpoint {
  method: Method;
  query?: z.ZodObject;
  body?: z.ZodType;
  /** The body may also come as a multipart form. */
  multipart?: true;
  /** For a file that is not an image. */
  maxFileBytes?: number;
  /** The JSON reply, or the media type of a file. */
  response: z.ZodType | string;
  /** What a client may ask for instead, by media type. The handler then gives a stream. */
  otherResponses?: Record<string, z.ZodType>;
  /** A refusal that says more than the usual one. */
  refusal?: z.ZodType;
  /** It goes on during a long write in the caller's business. `server/routes.ts` lists these. */
  isSelling?: boolean;
}

/** Routes are data, so that the OpenAPI document and the tests of access read the same table. */
export type Route = Shapes &
  (
    | { access: 'public'; handle(call: Call): Promise<unknown> }
    | { access: Access; handle(call: Call, actor: Actor): Promise<unknown> }
  );

export function accessOf({ permission, salesStaff, apiKeys, beforePasswordChange }: Access): Access {
  return { permission, salesStaff, apiKeys, beforePasswordChange };
}

export function readContext({ database }: Services, actor: Actor): Context {
  return { db: database.reader, actor };
}

/** Makes the reply a file to save. The name holds no quote. */
export function asAttachment(reply: FastifyReply, name: string, type: string): FastifyReply {
  return dropIfStalled(reply).type(type).header('content-disposition', `attachment; filename="${name}"`);
}

/** A route that needs no token. Its handler gives the whole reply. */
export function publicRoute<Body extends z.ZodType, Response extends z.ZodType>(
  spec: Endpoint & { method: Method; body?: Body; response: Response },
  handler: (call: Call<unknown, z.output<Body>>) => Promise<z.input<Response>>,
): Route {
  return {
    ...spec,
    access: 'public',
    handle: async (call: Call) => spec.response.parse(await handler(call as Call<unknown, z.output<Body>>)),
  };
}

/** A GET whose handler gives the whole reply. */
export function reportRoute<Query extends z.ZodObject, Response extends z.ZodType>(
  spec: Endpoint & Access & { query?: Query; response: Response },
  handler: (context: Context, call: Call<z.output<Query>>) => Promise<z.input<Response>>,
): Route {
  return {
    ...spec,
    method: 'GET',
    access: accessOf(spec),
    handle: async (call, actor) =>
      spec.response.parse(await handler(readContext(call.services, actor), call as Call<z.output<Query>>)),
  };
}

/** A GET that answers `{data}`. */
export function readRoute<Query extends z.ZodObject, Data extends z.ZodType>(
  spec: Endpoint & Access & { query?: Query; data: Data },
  handler: (context: Context, call: Call<z.output<Query>>) => Promise<z.input<Data>>,
): Route {
  const response: z.ZodType = z.object({ data: spec.data });
  return reportRoute({ ...spec, response }, async (context, call) => ({
    data: await handler(context, call),
  }));
}

export type Long<Body, Prepared = unknown> = (
  context: Context,
  call: Call<unknown, Body>,
  prepared: Prepared,
) => Promise<LongWrite | undefined>;

interface WriteSpec<Body extends z.ZodType, Data extends z.ZodType, Prepared>
  extends Endpoint, Access, Pick<Shapes, 'multipart' | 'maxFileBytes' | 'refusal'> {
  method: Exclude<Method, 'GET'>;
  body?: Body;
  data: Data;
  /** A field of `data` that is answered once and never stored: a repeat gets null. */
  secret?: keyof z.output<Data> & string;
  /** Slow work, such as hashing a password, that must not hold the transaction open. */
  prepare?: (context: Context, call: Call<unknown, z.output<Body>>) => Promise<Prepared>;
  /** Makes it long work, which its caller can follow and stop. The context then has a `meter`. */
  task?: TaskKind;
  /** For a write that may take seconds, so that on SQLite it takes turns with the others. */
  long?: Long<z.output<Body>, NoInfer<Prepared>>;
  /** In place of the general message of success. */
  message?: (body: z.output<Body>) => MessageKey;
}

/** A write that answers `{data, message}`. Its handler runs in one transaction, once for an Idempotency-Key. */
export function writeRoute<Body extends z.ZodType, Data extends z.ZodType, Prepared = undefined>(
  spec: WriteSpec<Body, Data, Prepared>,
  handler: (
    context: Context,
    call: Call<unknown, z.output<Body>>,
    prepared: Prepared,
  ) => Promise<z.input<Data>>,
): Route {
  async function carryOut(
    call: Call<unknown, z.output<Body>>,
    actor: Actor,
    meter?: Meter,
  ): Promise<unknown> {
    const { request, services, body } = call;
    const key = spec.method === 'POST' ? request.headers['idempotency-key'] : undefined;
    const prepared = (await spec.prepare?.({ ...readContext(services, actor), meter }, call)) as Prepared;
    const long = await spec.long?.(readContext(services, actor), call, prepared);
    return services.database.write(
      (db) => {
        const context = { db, actor, meter };
        const write = async (): Promise<unknown> => {
          const written = await handler(context, call, prepared);
          // Last, so that another store's record is a 404 whatever the body says. The refusal rolls back.
          refuseOthersStore(actor, body);
          meter?.signal.throwIfAborted();
          return compiledSchema(spec.data).parse(written);
        };
        return key
          ? onlyOnce(
              context,
              { key: String(key), path: request.url, body: comparable(body) },
              write,
              spec.secret,
            )
          : write();
      },
      actor.homeBusinessId,
      long,
    );
  }

  return {
    ...spec,
    access: accessOf(spec),
    response: z.object({ data: spec.data, message: z.string() }),
    async handle(untyped, actor) {
      const call = untyped as Call<unknown, z.output<Body>>;
      const data = await (spec.task
        ? asTask(call, actor, { kind: spec.task }, (meter) => carryOut(call, actor, meter))
        : carryOut(call, actor));
      return { data, message: translate(call.language, message(spec.message?.(call.body) ?? 'success')) };
    },
  };
}

/** A file counts by its hash. A password is left out, since a fast hash of the request would undo its slow one. */
function comparable(body: unknown): unknown {
  if (typeof body !== 'object' || body === null) return body;
  const fields = Object.entries(body).filter(([name]) => !name.endsWith('password'));
  return Object.fromEntries(
    fields.map(([name, value]) => [name, Buffer.isBuffer(value) ? digest(value) : value]),
  );
}

/** The `data` of a write that has nothing to show. */
export const Nothing = z
  .void()
  .transform(() => null)
  .pipe(z.null());

/** A route, and the same under a second path. */
export function alsoAt(path: string, route: Route): Route[] {
  return [route, { ...route, path, name: `${route.name}Alias`, summary: `The same as \`${route.path}\`` }];
}
