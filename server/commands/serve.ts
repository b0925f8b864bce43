import type { AddressInfo } from 'node:net';
import type { App } from '../app';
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

/** Requests under way finish, then the database closes and the process ends by itself. */
function stopOnSignal({ server }: App): void {
  let stopping: Promise<void> | undefined;
  for (const signal of ['SIGTERM', 'SIGINT']) {
    // npm passes on a signal that the whole group got too, so it may come twice.
    process.on(signal, () => {
      setInterval(() => server.server.closeIdleConnections(), 100).unref();
      setTimeout(() => server.server.closeAllConnections(), STOP_GRACE_MS).unref();
      stopping ??= server.close();
    });
  }
}

/** `frontAddress` is where the browser should go when something else serves the pages. */
export async function serve(app: App, frontAddress?: string): Promise<void> {
  const ownAddress = await listen(app);
  const address = frontAddress ?? ownAddress;
  stopOnSignal(app);
  console.log(`Sokho is running at ${address}`);
  if (app.setupToken) console.log(`Create the first account and store at ${address}/setup#${app.setupToken}`);
}
