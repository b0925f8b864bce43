import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { isLoopback } from '../runtime/addresses';
import { readSetting, type StoredSetting } from '../runtime/stored-settings';
import type { Services } from './context';

export const PUBLIC_ADDRESS: StoredSetting<{ public_address: string | null }> = {
  name: 'public_address',
  schema: z.object({ public_address: z.string().nullable().default(null) }),
};

export async function chosenAddress({ database, settings }: Services): Promise<string | null> {
  return (
    settings.PUBLIC_URL?.replace(/\/+$/, '') ??
    (await readSetting(database.reader, PUBLIC_ADDRESS)).value.public_address
  );
}

function firstReachable(...addresses: (string | null)[]): string | null {
  return addresses.find((address) => address && URL.canParse(address) && !isLoopback(address)) ?? null;
}

/** Labels outlast the switch, so they take the local address while it is off too. */
export async function addressForLabels(services: Services, request: FastifyRequest): Promise<string | null> {
  return firstReachable(
    await chosenAddress(services),
    `${request.protocol}://${request.host.slice(0, 200)}`,
    ...services.network.addresses().map(({ url }) => url),
  );
}

/**
 * Never the request's own, since a stranger can ask for a mail and name any host. Nor the local one under `HOST`,
 * which is often a container's, or that of plain HTTP behind a proxy.
 */
export async function addressForMail(services: Services): Promise<string | null> {
  const entrances = services.settings.HOST ? [] : (await services.network.follow()).entrances;
  return firstReachable(
    await chosenAddress(services),
    ...entrances.map(({ url, failure }) => (failure ? null : url)),
  );
}
