import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { productOfCartLink } from '../../../../domain/printing';
import { addressForMail } from '../../../http/public-address';
import { localAdapters } from '../../../runtime/adapters';
import {
  ADMIN,
  createApi,
  expectInvalid,
  expectRefused,
  ok,
  openShop,
  overHttp,
  startApp,
} from '../../../testing';
import { codesIn, LACKS_POPPLER, pictureOf } from '../../../testing/papers';

const NETWORK = '/server-settings/network';
const ADDRESS = '/server-settings/address';
// Further loopback addresses, which macOS lacks and no other test uses, stand in for the shop's network.
const [WIFI, CABLE] = ['127.0.24.1', '127.0.24.2'];

async function serving(addresses: string[], settings = {}) {
  const adapters = () => addresses.map((address) => ({ name: 'Wi-Fi', address }));
  const app = await startApp(settings, { adapters });
  onTestFinished(app.close);
  const { port } = new URL(await app.server.listen({ host: '127.0.0.1', port: 0 }));
  const admin = (await app.guest.signIn(ADMIN)).with({ 'accept-language': 'en' });
  const urlOf = (host: string) => `http://${host}:${port}`;
  const from = (host: string) => createApi(overHttp(urlOf(host))).with(admin.headers);
  return { ...app, admin, port: Number(port), urlOf, from };
}

describe.skipIf(process.platform === 'darwin')('the switch', () => {
  test('is off at first, opens at once, and can be turned off from a phone', async () => {
    const { admin, from, urlOf, port } = await serving([WIFI]);
    expect(await ok(admin.get(NETWORK))).toMatchObject({ is_open: false, entrances: [], fixed_by: null });
    await expect(from(WIFI).get('/health')).rejects.toThrow();

    const { entrances } = await ok(admin.put(NETWORK, { is_open: true }));
    expect(entrances).toEqual([{ name: 'Wi-Fi', url: urlOf(WIFI), failure: null }]);
    const kept = connect(port, WIFI).on('error', () => undefined);
    kept.write('GET /api/health HTTP/1.1\r\nHost: phone\r\n\r\n');
    await once(kept, 'data');
    const ended = new Promise((closed) => kept.resume().on('close', closed));

    expect(await ok(from(WIFI).put(NETWORK, { is_open: false }))).toMatchObject({ is_open: false });
    await ended;
    await expect(from(WIFI).get('/health')).rejects.toThrow();
    await ok(from('127.0.0.1').get(NETWORK));
  });

  test('holds for the next process, and follows the addresses as they come and go', async () => {
    const first = await serving([]);
    expect(await ok(first.admin.put(NETWORK, { is_open: true }))).toMatchObject({
      is_open: true,
      entrances: [],
    });
    const addresses = [WIFI];
    const { from, services } = await serving(addresses, first.env);
    await services.network.follow();
    await ok(from(WIFI).get(NETWORK));

    addresses[0] = CABLE;
    await services.network.follow();
    await ok(from(CABLE).get(NETWORK));
    await expect(from(WIFI).get('/health')).rejects.toThrow();
  });

  test('names a port that is taken, opens the others, and tries again', async () => {
    const { admin, port } = await serving([WIFI, CABLE]);
    const squatter = createServer().listen(port, WIFI);
    await once(squatter, 'listening');
    const failures = ({ entrances }) => entrances.map(({ failure }) => failure);
    expect(failures(await ok(admin.put(NETWORK, { is_open: true })))).toEqual(['EADDRINUSE', null]);
    await once(squatter.close(), 'close');
    expect(failures(await ok(admin.get(NETWORK)))).toEqual([null, null]);
  });
});

test('under HOST, a mail names no address of the machine’s own', async () => {
  const { services } = await serving(['172.17.0.2'], { HOST: '0.0.0.0' });
  expect(await addressForMail(services)).toBeNull();
});

test('the demo shows the server’s folders only at the server', async () => {
  const { admin, server, services } = await serving([]);
  services.settings.IS_DEMO = true;
  const { DATA_DIR: path } = services.settings;
  const from = async (remoteAddress: string, request: object, headers?: object) =>
    (await server.inject({ ...request, remoteAddress, headers: { ...admin.headers, ...headers } }))
      .statusCode;
  const listing = { url: '/api/backups/folders', query: { path } };
  const payload = { second_folder: path, passphrase: 'a long enough passphrase' };
  expect(await from('127.0.0.1', listing)).toBe(200);
  for (const byProxy of [{ host: 'demo.example.vn' }, { 'x-forwarded-for': '203.0.113.9' }])
    expect(await from('127.0.0.1', listing, byProxy)).toBe(409);
  expect(await from('192.168.1.50', listing)).toBe(409);
  expect(await from('192.168.1.50', { method: 'PUT', url: '/api/backups/second', payload })).toBe(409);
  expect(await ok(admin.get(NETWORK))).toMatchObject({ is_demo: true });
});

test('only local addresses are offered, the real wifi first', () => {
  const at = (address: string) => [{ address, family: address.includes(':') ? 'IPv6' : 'IPv4' }];
  const adapters = localAdapters({
    lo: at('127.0.0.1'),
    'vEthernet (WSL)': at('172.20.48.1'),
    'Ethernet 2': at('192.168.56.1'),
    unplugged: at('169.254.3.4'),
    internet: at('203.0.113.9'),
    'Wi-Fi': [...at('fe80::1'), ...at('192.168.1.23')],
  });
  expect(adapters.map(({ name }) => name)).toEqual(['Wi-Fi', 'Ethernet 2', 'vEthernet (WSL)']);
});

test('labels take the chosen address, else the one in use, else the local one, and never loopback', async () => {
  const addresses = ['192.168.1.23'];
  const { admin, urlOf } = await serving(addresses);
  const seenFrom = async (host: string) =>
    (await ok(admin.with({ host }).get('/server-settings'))).label_address;
  const OWN = [
    'localhost:3000',
    'LOCALHOST.',
    'kho.localhost',
    '127.0.0.1',
    '127.1:80',
    '[::1]:3000',
    '0.0.0.0',
  ];
  for (const host of [...OWN, '[::ffff:127.0.0.1]', 'no host'])
    expect(await seenFrom(host), host).toBe(urlOf('192.168.1.23'));
  expect(await seenFrom('10.0.0.7:3000')).toBe('http://10.0.0.7:3000');
  addresses.pop();
  expect(await seenFrom('localhost')).toBeNull();

  for (const public_address of [
    ...OWN,
    'ftp://kho.example',
    'kho.example/app',
    'https://a:b@kho.example',
    'a b',
  ])
    await expectInvalid(admin.put(ADDRESS, { public_address }), 'public_address');
  await ok(admin.put(ADDRESS, { public_address: ' Kho.Example.com/ ' }));
  expect(await seenFrom('10.0.0.7:3000')).toBe('https://kho.example.com');
});

test.skipIf(LACKS_POPPLER)('a label with no address to carry still scans', async () => {
  const { admin } = await serving([], { PUBLIC_URL: 'http://localhost:3000' });
  const shop = await openShop(admin);
  const { id } = await shop.addProduct();
  const pdf = await ok(
    shop.api.post('/export-qr-code', { products: [{ product_id: id }], layout: 'roll_50x30' }),
  );
  const [link] = await codesIn(pictureOf(pdf, 1, 203));
  expect([link, productOfCartLink(link)]).toEqual([`sokho://label/add-to-cart/${id}`, { id, unit: null }]);
});

test('the test of an address tells this installation from anything else', async () => {
  const { admin, urlOf } = await serving([]);
  const real = fetch;
  const answers = [
    (url: string) => real(url.replace('https://kho.example', urlOf('127.0.0.1'))),
    async () => Response.json({ status: 'ok' }, { headers: { 'x-installation': 'another' } }),
    ...['ENOTFOUND', 'ECONNREFUSED', 'CERT_HAS_EXPIRED'].map(
      (code) => () => Promise.reject(new Error('failed', { cause: { code } })),
    ),
  ];
  vi.stubGlobal('fetch', (url: string) => answers.shift()(url));
  onTestFinished(() => void vi.unstubAllGlobals());
  const tryIt = () => admin.post(`${ADDRESS}/test`, { public_address: 'kho.example' });

  expect((await tryIt()).body.message).toBe('This address leads to this Sokho.');
  for (const words of [
    'not lead straight',
    'kho.example was not found',
    'takes no connection',
    'certificate',
  ])
    expect(await expectRefused(tryIt(), 409)).toContain(words);
});
