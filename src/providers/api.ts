import type { ApiPath, BodyOf, Method, PathParameters, QueryOf, ReplyOf } from './apiTypes';
import { sendJson } from './http';

export interface CallOptions<P, M extends Method = 'get'> {
  path?: PathParameters<P>;
  query?: QueryOf<P, M>;
  body?: BodyOf<P, M> | FormData;
  idempotencyKey?: string;
  signal?: AbortSignal;
}

type Call<M extends Method> = <P extends ApiPath<M>>(
  path: P,
  options?: CallOptions<P, M>,
) => Promise<ReplyOf<P, M>>;

function call<M extends Method>(method: M): Call<M> {
  return (path, options) => sendJson(method, String(path), options);
}

/** The server, typed by `openapi/`: `api.get('/order/{id}', { path: { id } })`. */
export const api = { get: call('get'), post: call('post'), put: call('put'), delete: call('delete') };
