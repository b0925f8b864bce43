import { z } from 'zod';
import type { Services } from '../../../http/context';
import { out } from '../../../http/replies';
import { readRoute, type Route } from '../../../http/route';
import { saveSetting } from '../../../http/save-setting';
import { PHONES } from '../../../runtime/local-network';
import { ACCESS, FixedBy, PATH, refuseIfFixed } from './parts';

const NetworkSettings = z
  .object({
    is_open: z.boolean(),
    fixed_by: FixedBy,
    is_demo: z.boolean().meta({ description: 'Its passwords are public' }),
    entrances: z
      .array(
        z.object({
          name: out.text.meta({ description: 'Of the network adapter' }),
          url: out.text,
          failure: out.maybeText.meta({
            description: 'Why the port is not open there, such as `EADDRINUSE`',
          }),
        }),
      )
      .meta({ description: "Those of the process that answers, the likeliest to be the shop's wifi first" }),
  })
  .meta({ id: 'NetworkSettings' });

const Switch = z.object({ is_open: z.boolean() });

function fixerOf({ settings }: Services): string | null {
  return settings.HOST ? 'HOST' : null;
}

async function loadNetwork(services: Services): Promise<z.input<typeof NetworkSettings>> {
  return {
    ...(await services.network.follow()),
    fixed_by: fixerOf(services),
    is_demo: services.settings.IS_DEMO,
  };
}

export const networkRoutes: Route[] = [
  readRoute(
    {
      path: `${PATH}/network`,
      name: 'getNetworkSettings',
      summary: 'Whether the local network may connect, and at which addresses',
      ...ACCESS,
      data: NetworkSettings,
    },
    (_, { services }) => loadNetwork(services),
  ),
  // Not a `writeRoute`, since the ports follow only once the change is committed.
  {
    method: 'PUT',
    path: `${PATH}/network`,
    name: 'saveNetworkSettings',
    summary: 'Open the server to the local network, or close it and end those connections',
    access: ACCESS,
    body: Switch,
    response: z.object({ data: NetworkSettings }),
    async handle({ services, body }, actor) {
      refuseIfFixed(fixerOf(services));
      const local_network = (body as z.output<typeof Switch>).is_open;
      await services.database.write((db) => saveSetting({ db, actor }, PHONES, { local_network }));
      return { data: await loadNetwork(services) };
    },
  },
];
