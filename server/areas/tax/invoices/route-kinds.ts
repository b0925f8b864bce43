import { z } from 'zod';
import type { Access } from '../../../http/access';
import type { Context } from '../../../http/context';
import {
  accessOf,
  asAttachment,
  type Call,
  type Endpoint,
  readContext,
  type Route,
} from '../../../http/route';
import type { MessageKey } from '../../../../locales';
import { message, translate } from '../../../messages/translate';

// Unlike `writeRoute`, these open no transaction, so none is held across a call to the provider.
// They ignore an Idempotency-Key: the invoices table is what makes a repeat harmless.

export const PATH = '/viettel-invoices';
export const PDF = 'application/pdf';
export const ZIP = 'application/zip';

export interface NamedFile {
  name: string;
  bytes: Uint8Array;
}

type Handler<Body extends z.ZodType, Result> = (
  context: Context,
  call: Call<unknown, z.output<Body>>,
) => Promise<Result>;

function postRoute<Body extends z.ZodType>(
  spec: Endpoint & Access & { body?: Body; response: Route['response'] },
  handler: Handler<Body, unknown>,
): Route {
  return {
    ...spec,
    path: PATH + spec.path,
    method: 'POST',
    access: accessOf(spec),
    handle: (call, actor) =>
      handler(readContext(call.services, actor), call as Call<unknown, z.output<Body>>),
  };
}

export function actionRoute<Body extends z.ZodType, Data extends z.ZodType>(
  spec: Endpoint &
    Partial<Access> & { body?: Body; data: Data; message?: (data: z.input<Data>) => MessageKey },
  handler: Handler<Body, z.input<Data>>,
): Route {
  const response = z.object({ data: spec.data, message: z.string() });
  return postRoute<Body>({ permission: 'invoicing-create', ...spec, response }, async (context, call) => {
    const data = await handler(context, call);
    return {
      data: spec.data.parse(data),
      message: translate(call.language, message(spec.message?.(data) ?? 'success')),
    };
  });
}

export function fileRoute<Body extends z.ZodType>(
  spec: Endpoint & Partial<Access> & { body: Body; response: string },
  handler: Handler<Body, NamedFile>,
): Route {
  return postRoute<Body>({ permission: 'order-list', ...spec }, async (context, call) => {
    const { name, bytes } = await handler(context, call);
    return asAttachment(call.reply, name, name.endsWith('.pdf') ? PDF : ZIP).send(Buffer.from(bytes));
  });
}
