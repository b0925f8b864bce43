import { once } from 'node:events';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { buffer } from 'node:stream/consumers';
import multipart from '@fastify/multipart';
import Fastify from 'fastify';
import { onTestFinished } from 'vitest';
import { expect, ok, test } from '../testing';
import { sendDownload } from './download';
import { registerRoutes } from './register';
import { Spool } from './spool';

const MEGABYTE = Buffer.alloc(2 ** 20);

/** Serves a long download on a real socket. Gives a way to start one, whose reply is left unread. */
async function serveDownload(app, shop, write) {
  const server = Fastify({ forceCloseConnections: true });
  void server.register(multipart);
  const sockets = [];
  server.server.on('connection', (socket) => sockets.push(socket));
  const open = async () => ({ name: 'long.bin', type: 'application/octet-stream', rows: Infinity, write });
  const handle = (call, actor) => sendDownload(call, actor, open);
  const route = { method: 'GET', path: '/long', access: { permission: 'owner' }, response: 'file', handle };
  registerRoutes(server, [route], app.services);
  const address = await server.listen({ host: '127.0.0.1', port: 0 });
  onTestFinished(() => server.close());
  async function start() {
    const [reply] = await once(
      get(`${address}/api/long`, { headers: shop.api.headers, agent: false }),
      'response',
    );
    if (reply.statusCode !== 200) throw new Error(String(await buffer(reply)));
    return reply;
  }
  return { start, sockets };
}

test('a download is made without its reader, who may read it late, or is hung up on', async ({
  app,
  shop,
}) => {
  let made = 0;
  const { start, sockets } = await serveDownload(app, shop, async (outlet) => {
    for (let count = 0; count < 24; count++) outlet.add(MEGABYTE);
    made += 1;
  });
  const [late, stalled] = [await start(), await start()];
  await expect.poll(() => made).toBe(2);

  await expect.poll(() => sockets[1].writableLength > 0 && sockets[1].emit('timeout')).toBe(true);
  await expect(buffer(stalled)).rejects.toThrow('aborted');
  expect((await buffer(late)).length).toBe(24 * MEGABYTE.length);
});

test('long downloads keep no export or report waiting, and end when stopped or left', async ({
  app,
  shop,
}) => {
  let writing = 0;
  function* endless() {
    for (;;) yield [{}];
  }
  const { start } = await serveDownload(app, shop, async (outlet) => {
    writing += 1;
    try {
      for await (const _ of outlet.paced(endless()));
    } finally {
      writing -= 1;
    }
  });
  const [first, ...others] = [await start(), ...(await Promise.all(Array.from({ length: 11 }, start)))];
  const running = async () => (await ok(shop.api.get('/tasks'))).filter(({ state }) => state === 'running');

  await ok(shop.api.get('/products/export'));
  await ok(shop.api.get('/month-end'));

  for (const reply of others) reply.on('error', () => undefined).destroy();
  await expect.poll(running).toMatchObject([{ kind: 'export' }]);
  const read = expect(buffer(first)).rejects.toThrow('aborted');
  await ok(shop.api.post('/tasks/stop', { task: (await running())[0].id }));
  await read;
  await expect.poll(() => writing).toBe(0);
});

test('a reader that lags gets every byte in order, and little waits in memory', async () => {
  const spool = new Spool(tmpdir());
  const pieces = Array.from({ length: 300 }, (_, nth) => Buffer.alloc(10_000 + nth, nth));
  const read = [];
  for (const [nth, piece] of pieces.entries()) {
    spool.add(piece);
    expect(spool.isFull).toBe(false);
    if (nth % 20 === 0) read.push(spool.read(5_000));
  }
  spool.end();
  read.push(await buffer(spool));

  expect(Buffer.concat(read.filter(Boolean)).equals(Buffer.concat(pieces))).toBe(true);
});

test('a download goes on from memory when its folder cannot be written', async () => {
  const spool = new Spool(import.meta.filename);
  spool.add(Buffer.alloc(2 ** 20));
  expect(spool.isFull).toBe(true);
  spool.end();
  expect((await buffer(spool)).length).toBe(2 ** 20);
});
