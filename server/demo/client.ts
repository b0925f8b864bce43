import type { FastifyInstance, InjectOptions } from 'fastify';

export interface Saved {
  id: number;
}

/** One person's use of the API. Each call gives the reply's `data`, and throws on a refusal. */
export interface Client {
  get<Data>(path: string): Promise<Data>;
  post<Data = Saved>(path: string, body?: object): Promise<Data>;
  put<Data = Saved>(path: string, body: object): Promise<Data>;
}

type Method = 'GET' | 'POST' | 'PUT';

// Well within the time after which an idle token expires.
const SIGN_IN_AFTER_MS = 20 * 86_400_000;

export async function send<Reply>(
  server: FastifyInstance,
  method: Method,
  path: string,
  options: Pick<InjectOptions, 'payload' | 'headers'>,
): Promise<Reply> {
  const reply = await server.inject({ method, url: `/api${path}`, ...options });
  if (reply.statusCode >= 300)
    throw new Error(`${method} ${path} answered ${reply.statusCode}: ${reply.body}`);
  return reply.json();
}

export function createClient(server: FastifyInstance, user_name: string, password: string): Client {
  let token = '';
  let lastUsed = 0;

  async function call<Data>(method: Method, path: string, payload?: object): Promise<Data> {
    if (Date.now() - lastUsed > SIGN_IN_AFTER_MS) {
      const signIn = { payload: { user_name, password } };
      token = (await send<{ access_token: string }>(server, 'POST', '/login', signIn)).access_token;
    }
    lastUsed = Date.now();
    const headers = { authorization: `Bearer ${token}` };
    return (await send<{ data: Data }>(server, method, path, { payload, headers })).data;
  }

  return {
    get: (path) => call('GET', path),
    post: (path, body) => call('POST', path, body),
    put: (path, body) => call('PUT', path, body),
  };
}

export function formOf(fields: Record<string, string | number>): FormData {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.set(name, String(value));
  return form;
}
