import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';

export interface MockReply {
  /** Without one, the connection is dropped. */
  status?: number;
  /** Sent as JSON, unless it is a text. */
  body?: unknown;
  headers?: Record<string, string>;
}

export interface Loopback {
  url: string;
  close(): Promise<void>;
}

/** Serves a provider's mock on a free loopback port. It does not keep the process alive. */
export async function serveOnLoopback(
  answer: (request: IncomingMessage) => Promise<MockReply>,
): Promise<Loopback> {
  const server = createServer(async (request, response) => {
    const { status, body, headers } = await answer(request);
    if (!status) return void response.destroy();
    const isJson = typeof body !== 'string';
    response.writeHead(status, {
      'content-type': isJson ? 'application/json' : 'text/html',
      connection: 'close',
      ...headers,
    });
    response.end(isJson ? JSON.stringify(body) : body);
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
