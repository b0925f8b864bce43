import { once } from 'node:events';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';

/** `deaf` lets requests through and loses their replies. */
export type CableState = 'whole' | 'cut' | 'deaf';

/** Stands between the browser and a server, which may move. With no server it answers 502, as a proxy does. */
export async function layCable(server: string) {
  const cable = { server, state: 'whole' as CableState, address: '', close };
  const listener = createServer((incoming, outgoing) => {
    if (cable.state === 'cut') return incoming.socket.destroy();
    if (!cable.server) return void outgoing.writeHead(502).end();
    const { method, headers, url } = incoming;
    const onward = request(cable.server + url, { method, headers }, (reply) => {
      if (cable.state !== 'whole') return void (reply.resume(), incoming.socket.destroy());
      reply.on('error', () => incoming.socket.destroy());
      reply.pipe(outgoing.writeHead(reply.statusCode, reply.headers));
    });
    onward.on('error', () => outgoing.headersSent || outgoing.writeHead(502).end());
    incoming.pipe(onward);
  });
  function close(): void {
    listener.close().closeAllConnections();
  }
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  cable.address = `http://127.0.0.1:${(listener.address() as AddressInfo).port}`;
  return cable;
}
