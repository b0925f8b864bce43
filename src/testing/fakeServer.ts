import { vi } from 'vitest';

/**
 * Stands in for `fetch`. Routes are keyed as `GET /supplier`, and answer with a JSON value or a `Response`.
 * Returns the calls made, in order.
 */
export function fakeServer(given) {
  const routes = {
    // Every screen that takes money asks for these. With no fund of its own, a test has just cash and the bank.
    'GET /funds/all': () => ({ data: [] }),
    'GET /funds': () => pageOf([]),
    // An order's lines keep the prices that they start with.
    'GET /orders/price-rules': () => ({ data: { list: null, promotions: [], products: [] } }),
    // Orders, products and statements offer containers, of which a test has none.
    'GET /containers/all': () => ({ data: [] }),
    'GET /container-balances': () => pageOf([]),
    ...given,
  };
  const calls = [];
  vi.stubGlobal('fetch', async (address, { method, headers, body }) => {
    const url = new URL(address, 'http://localhost');
    const call = {
      route: `${method} ${url.pathname.replace('/api', '')}`,
      query: Object.fromEntries(url.searchParams),
      body: typeof body === 'string' ? JSON.parse(body) : body,
      headers,
    };
    calls.push(call);
    const answer = (await routes[call.route]?.(call)) ?? refusal(404, { message: 'Không tìm thấy' });
    return answer instanceof Response ? answer : Response.json(answer);
  });
  return { calls, to: (route) => calls.filter((call) => call.route === route) };
}

export function refusal(status, body) {
  return Response.json(body, { status });
}

export function pageOf(data, total = data.length) {
  return { data, meta: { total, current_page: 1, last_page: 1 } };
}
