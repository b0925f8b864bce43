import { ApiError, NO_ANSWER, type ErrorBody } from './apiError';
import { i18nProvider } from './i18nProvider';
import { refreshUser } from './queryClient';
import { endSession, getSession } from './session';

export interface RequestOptions {
  /** Values for the `{names}` in the path. */
  path?: unknown;
  query?: unknown;
  /** Sent as JSON, unless it is `FormData`. A string is JSON already. */
  body?: unknown;
  idempotencyKey?: string;
  /** The type of reply wanted, where a path has several. */
  accept?: string;
  signal?: AbortSignal;
}

function queryPairs(query: unknown, parent?: string): string[][] {
  return Object.entries(query ?? {}).flatMap(([name, value]: [string, unknown]) => {
    const key = parent ? `${parent}[${name}]` : name;
    if (value == null || value === '') return [];
    if (Array.isArray(value)) return value.map((item) => [key, String(item)]);
    return typeof value === 'object' ? queryPairs(value, key) : [[key, String(value)]];
  });
}

function urlOf(template: string, { path, query }: RequestOptions): string {
  const values = new Map(Object.entries(path ?? {}));
  const pathname = template.replace(/{(\w+)}/g, (_, name) => encodeURIComponent(String(values.get(name))));
  const search = new URLSearchParams(queryPairs(query)).toString();
  return `/api${pathname}${search && `?${search}`}`;
}

/** The one place that calls the server, and only the data provider calls it. Anything but success is an `ApiError`. */
export async function send(method: string, path: string, options: RequestOptions = {}): Promise<Response> {
  const { body, idempotencyKey, accept, signal } = options;
  const { accessToken } = getSession();
  const isJson = body !== undefined && !(body instanceof FormData);

  const response = await fetch(urlOf(path, options), {
    method: method.toUpperCase(),
    headers: {
      'Accept-Language': i18nProvider.getLocale(),
      ...(accessToken && { Authorization: `Bearer ${accessToken}` }),
      ...(accept && { Accept: accept }),
      ...(isJson && { 'Content-Type': 'application/json' }),
      ...(idempotencyKey && { 'Idempotency-Key': idempotencyKey }),
    },
    body: typeof body === 'string' || !isJson ? body : JSON.stringify(body),
    signal,
  }).catch((error: unknown) => {
    throw signal?.aborted ? error : new ApiError(NO_ANSWER);
  });
  if (response.ok) return response;

  // A slow reply to an old token must not end a newer session.
  if (response.status === 401 && getSession().accessToken === accessToken) endSession();
  // The role or its stores may have changed, and the menu must follow.
  if (response.status === 403) refreshUser();
  throw new ApiError(response.status, (await response.json().catch(() => ({}))) as ErrorBody);
}

/** Sends, and reads the reply as react-admin's `fetchJson` does. */
export async function exchange<Json>(
  method: string,
  path: string,
  options?: RequestOptions,
): Promise<{ status: number; headers: Headers; body: string; json: Json }> {
  const response = await send(method, path, options);
  const body = await response.text().catch((error: unknown) => {
    throw options?.signal?.aborted ? error : new ApiError(NO_ANSWER);
  });
  return { status: response.status, headers: response.headers, body, json: JSON.parse(body || '{}') as Json };
}

export async function sendJson<Reply>(
  method: string,
  path: string,
  options?: RequestOptions,
): Promise<Reply> {
  return (await exchange<Reply>(method, path, options)).json;
}
