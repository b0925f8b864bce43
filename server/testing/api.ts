// A client of the API that knows no test runner, so the server tests and the browser tests share it.

export interface Reply {
  status: number;
  /** Parsed when it is JSON, and otherwise the bytes. */
  body;
  headers: Record<string, string>;
}

export interface Request {
  method: string;
  url: string;
  headers: Record<string, string>;
  body?: string | FormData;
}

export type Transport = (request: Request) => Promise<Omit<Reply, 'body'> & { bytes: Buffer }>;
export type Api = ReturnType<typeof createApi>;

export interface Credentials {
  user_name: string;
  password: string;
}

export function overHttp(origin: string): Transport {
  return async ({ url, ...request }) => {
    const response = await fetch(origin + url, request);
    const bytes = Buffer.from(await response.arrayBuffer());
    return { status: response.status, headers: Object.fromEntries(response.headers), bytes };
  };
}

/** The `data` of a reply that must succeed, or its whole body when it has none. */
export async function ok(pending: Reply | Promise<Reply>) {
  const { status, body } = await pending;
  if (status >= 300) throw new Error(`Expected success, got ${status}: ${JSON.stringify(body)}`);
  return body.data ?? body;
}

export function formOf(fields: object): FormData {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.set(name, value ?? '');
  return form;
}

export function during(startDate: string, endDate = startDate) {
  return { 'date[startDate]': startDate, 'date[endDate]': endDate };
}

/** Paths are below `/api`. A body goes as JSON, unless it is a string (sent as it is) or a form. */
export function createApi(transport: Transport, headers: Record<string, string> = {}) {
  async function send(method: string, path: string, payload?: unknown): Promise<Reply> {
    const isJson = payload !== undefined && !(payload instanceof FormData);
    const { bytes, ...reply } = await transport({
      method,
      url: `/api${path}`,
      headers: isJson ? { 'content-type': 'application/json', ...headers } : headers,
      body: isJson && typeof payload !== 'string' ? JSON.stringify(payload) : (payload as Request['body']),
    });
    const repliesJson = reply.headers['content-type']?.startsWith('application/json');
    return { ...reply, body: repliesJson ? JSON.parse(bytes.toString()) : bytes };
  }

  const withHeaders = (more: Record<string, string>) => createApi(transport, { ...headers, ...more });
  return {
    headers,
    send,
    get: (path: string, query?: object) =>
      send('GET', query ? `${path}?${new URLSearchParams({ ...query })}` : path),
    post: (path: string, body?: unknown) => send('POST', path, body),
    put: (path: string, body?: unknown) => send('PUT', path, body),
    delete: (path: string, body?: unknown) => send('DELETE', path, body),
    with: withHeaders,
    async signIn({ user_name, password }: Credentials) {
      const { access_token } = await ok(send('POST', '/login', { user_name, password }));
      return withHeaders({ authorization: `Bearer ${access_token}` });
    },
  };
}
