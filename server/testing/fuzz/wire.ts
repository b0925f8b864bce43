import fc from 'fast-check';
import type { Route } from '../../http/route';
import { ODD_NUMBERS, ODD_TEXTS } from './values';

/** A request as it travels. */
export interface Wire {
  url: string;
  headers: Record<string, string>;
  body?: Buffer;
}

const asText = (value: unknown) =>
  typeof value === 'object' && value ? JSON.stringify(value) : String(value ?? '');

function pairsOf(input: object): [string, string | File][] {
  return Object.entries(input).flatMap(([name, value]) =>
    [value ?? ''].flat().map((item) => [name, item instanceof File ? item : asText(item)]),
  );
}

export async function encode(route: Route, { path, input }): Promise<Wire> {
  const url = `/api${path}`;
  if (route.method === 'GET') return { url: `${url}?${new URLSearchParams(pairsOf(input))}`, headers: {} };
  const form = new FormData();
  if (route.multipart) for (const [name, value] of pairsOf(input)) form.append(name, value);
  const content = route.multipart ? new Response(form) : Response.json(input);
  return {
    url,
    headers: Object.fromEntries(content.headers),
    body: Buffer.from(await content.arrayBuffer()),
  };
}

/** Cuts bytes short, or puts others in the place of a few. */
export const damage: fc.Arbitrary<(bytes: Uint8Array) => Buffer> = fc
  .record({
    place: fc.nat(),
    lost: fc.constantFrom(0, 1, 4, Infinity),
    found: fc.oneof(
      fc.uint8Array({ maxLength: 4 }),
      fc.constantFrom('"', '\\', '<', '&#0;', '\r\n--', '9e999', '-', '\uffff').map(Buffer.from),
    ),
  })
  .map(({ place, lost, found }) => (bytes) => {
    const start = place % (bytes.length + 1);
    return Buffer.concat([bytes.subarray(0, start), found, bytes.subarray(start + lost)]);
  });

// prettier-ignore
const BODIES = [
  '', 'null', '7', '"text"', '[]', '{', '{"a":1,}', '\ufeff{}', '{"__proto__":{"id":1}}', '{"id":1e999}', 'a=1',
  `${'['.repeat(20_000)}${']'.repeat(20_000)}`, '--x\r\n\r\n\r\n--x--',
];
// prettier-ignore
const QUERIES = [
  '%', '%00=%00', 'keyword=%ff%fe', 'keyword=a&keyword=b', 'store_id=1&store_id=2', 'page[]=1', 'date[startDate][x]=1',
  '__proto__=1', 'constructor[prototype]=1', '=&&=', 'sort_by=__proto__', 'a=1&'.repeat(2_000),
];
// prettier-ignore
const HEADERS = {
  'content-type': [
    '', 'text/plain', 'application/json', 'application/json; charset=utf-16', 'application/xml', ';',
    'application/x-www-form-urlencoded', 'multipart/form-data', 'multipart/form-data; boundary=x',
  ],
  'content-length': ['0', '1', '-1', 'many', '99999999999'],
  'content-encoding': ['gzip'],
  'accept-language': ['', '*', ';q=', 'constructor', 'ja;q=x,,', 'zh-Hant-TW', 'de', 'en,'.repeat(1_000)],
  accept: ['', 'text/html', 'application/x-ndjson'],
  authorization: ['', 'Bearer', 'Bearer  ', 'Basic ÿ', `Bearer ${'x'.repeat(5_000)}`],
  'idempotency-key': ['', 'same', 'ÿ', 'k'.repeat(5_000)],
  'user-agent': ['', 'ÿ'.repeat(5_000)],
  'x-forwarded-for': ['', ',', 'unknown', 'x'.repeat(5_000)],
};

const oddHeader = fc.oneof(
  ...Object.entries(HEADERS).map(([name, values]) => fc.record({ [name]: fc.constantFrom(...values) })),
);
const oddId = fc.oneof(
  fc.constantFrom(...ODD_NUMBERS, 10 ** 15 - 1, '%', '%ff').map(String),
  fc.constantFrom(...ODD_TEXTS).map((text) => encodeURIComponent(text.toWellFormed())),
);

/** Ways to spoil a request below the level of its fields. */
export function spoiling({ method, path }: Route): fc.Arbitrary<(wire: Wire) => Wire> {
  const ways = [
    oddHeader.map((header) => (wire) => ({ ...wire, headers: { ...wire.headers, ...header } })),
    fc
      .constantFrom(...QUERIES)
      .map((query) => (wire) => ({ ...wire, url: `${wire.url}${method === 'GET' ? '&' : '?'}${query}` })),
  ];
  if (path.includes(':id'))
    ways.push(oddId.map((id) => (wire) => ({ ...wire, url: wire.url.replace(/(?<=\/)\d+\b/, () => id) })));
  if (method !== 'GET')
    ways.push(
      fc.constantFrom(...BODIES).map((body) => (wire) => ({ ...wire, body: Buffer.from(body) })),
      damage.map((spoil) => (wire) => ({ ...wire, body: spoil(wire.body) })),
    );
  return fc.oneof(...ways);
}
