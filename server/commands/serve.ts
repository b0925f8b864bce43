import type { AddressInfo } from 'node:net';
import type { App } from '../app';
import { needsSetup } from '../areas';
import { isEveryAddress, webAddressOf } from '../runtime/addresses';
import { STOP_GRACE_MS } from '../runtime/local-network';
import { causeOf, StartUpError } from '../runtime/start-up-error';

async function listen({ server, services }: App): Promise<string> {
  const { PORT: port, HOST: host = '127.0.0.1' } = services.settings;
  try {
    await server.listen({ port, host });
  } catch (error) {
    await server.close();
    const isTaken = error instanceof Error && 'code' in error && error.code === 'EADDRINUSE';
    throw new StartUpError(
      isTaken
        ? `Port ${port} is already in use: stop the program that has it, or set PORT to another.`
        : `Cannot listen on ${host}:${port} (${causeOf(error)}).`,
    );
  }
  await services.network.follow();
  return webAddressOf(
    isEveryAddress(host) ? 'localhost' : host,
    (server.server.address() as AddressInfo).port,
  );
}

export interface Serving {
  address: string;
  /** The set-up link while it is needed, and then the address. */
  startPage(): Promise<string>;
  /** Requests under way finish, then the database closes and the process ends by itself. */
  stop(): void;
}

/** `frontAddress` is where the browser should go when something else serves the pages. */
export async function serve(app: App, frontAddress?: string): Promise<Serving> {
  const ownAddress = await listen(app);
  const address = frontAddress ?? ownAddress;
  const { server, services, setupToken } = app;
  let stopping: Promise<void> | undefined;
  // npm passes on a signal that the whole group got too, so it may come twice.
  function stop(): void {
    setInterval(() => server.server.closeIdleConnections(), 100).unref();
    setTimeout(() => server.server.closeAllConnections(), STOP_GRACE_MS).unref();
    stopping ??= server.close();
  }
  for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, stop);
  console.log(`Sokho is running at ${address}`);
  const setupLink = `${address}/setup#${setupToken}`;
  if (setupToken) console.log(`Create the first account and store at ${setupLink}`);
  const startPage = async (): Promise<string> =>
    setupToken && (await needsSetup(services.database.reader)) ? setupLink : address;
  return { address, startPage, stop };
}
