// The least that a durable server can do: write each request to a file, and fsync before answering.
import { fsyncSync, openSync, writeSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';

const file = openSync(join(String(process.env.DATA_DIR), 'floor.log'), 'a');

const server = createServer(async (request, response) => {
  writeSync(file, await buffer(request));
  fsyncSync(file);
  response.setHeader('content-type', 'application/json').end('{"data":{"id":1}}');
});

server.listen(0, '127.0.0.1', () => {
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  console.log(`running at http://127.0.0.1:${port}`);
});
