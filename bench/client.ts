import { LIMITS } from '../domain/limits';

/** One person's use of the API. A call gives the reply's `data`, and throws on a refusal. */
export interface Client {
  get<Data>(path: string): Promise<Data>;
  post<Data = { id: number }>(path: string, body?: object, headers?: Record<string, string>): Promise<Data>;
  put(path: string, body: object): Promise<unknown>;
  delete(path: string, body?: object): Promise<unknown>;
  /** With a body, it is posted. */
  download(path: string, body?: object): Promise<Uint8Array>;
  /** The reply, with its body unread. */
  send(path: string, body?: object): Promise<Response>;
}

async function call(
  url: string,
  headers: Record<string, string>,
  body?: object,
  method = body ? 'POST' : 'GET',
): Promise<Response> {
  const sent =
    body instanceof FormData || !body
      ? { headers, body }
      : { headers: { 'content-type': 'application/json', ...headers }, body: JSON.stringify(body) };
  const reply = await fetch(url, { method, ...sent });
  if (!reply.ok) throw new Error(`${url} answered ${reply.status}: ${await reply.text()}`);
  return reply;
}

export function clientOf(address: string, token: string): Client {
  const send = (
    path: string,
    body?: object,
    headers?: Record<string, string>,
    method?: string,
  ): Promise<Response> =>
    call(`${address}/api${path}`, { authorization: `Bearer ${token}`, ...headers }, body, method);
  const dataOf = async <Data>(reply: Promise<Response>): Promise<Data> =>
    ((await (await reply).json()) as { data: Data }).data;
  return {
    send,
    get: (path) => dataOf(send(path)),
    post: (path, body = {}, headers) => dataOf(send(path, body, headers)),
    put: (path, body) => dataOf(send(path, body, {}, 'PUT')),
    delete: (path, body) => dataOf(send(path, body, {}, 'DELETE')),
    download: async (path, body) => new Uint8Array(await (await send(path, body)).arrayBuffer()),
  };
}

export async function signIn(address: string, user_name: string, password: string): Promise<Client> {
  const reply = await call(`${address}/api/login`, {}, { user_name, password });
  return clientOf(address, ((await reply.json()) as { access_token: string }).access_token);
}

export function formOf(fields: Record<string, string | number | Blob>): FormData {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields))
    form.set(name, typeof value === 'number' ? String(value) : value);
  return form;
}

export const csvOf = (rows: (string | number)[][]): File =>
  new File([rows.map((row) => row.join()).join('\n')], 'rows.csv');

/** Every record of a list, oldest first. */
export async function allOf<Row = { id: number }>(client: Client, path: string): Promise<Row[]> {
  const rows: Row[] = [];
  for (let page = 1; rows.length === (page - 1) * LIMITS.pageSize; page++)
    rows.push(
      ...(await client.get<Row[]>(`${path}?sort_direction=asc&per_page=${LIMITS.pageSize}&page=${page}`)),
    );
  return rows;
}

export const idsOf = (rows: readonly { id: number }[]): number[] => rows.map(({ id }) => id);
