import { z } from 'zod';
import { installationMark, MARK_HEADER } from '../../../http/installation-mark';
import { publicRoute, type Route } from '../../../http/route';
import { AccessToken, markDevice } from '../session';
import { finishSetup, needsSetup, Setup } from './service';

export const setupRoutes: Route[] = [
  publicRoute(
    {
      method: 'GET',
      path: '/health',
      name: 'getHealth',
      summary: 'Answers once the database does',
      response: z.object({ status: z.literal('ok') }),
    },
    async ({ services, reply }) => {
      reply.header(MARK_HEADER, await installationMark(services.database.reader));
      return { status: 'ok' as const };
    },
  ),
  publicRoute(
    {
      method: 'GET',
      path: '/setup',
      name: 'getSetup',
      summary: 'Whether the first account is still to be made',
      response: z.object({ data: z.object({ needed: z.boolean() }) }),
    },
    async ({ services }) => ({
      data: { needed: await needsSetup(services.database.reader) },
    }),
  ),
  publicRoute(
    {
      method: 'POST',
      path: '/setup',
      name: 'finishSetup',
      summary: 'Create the first account and store, with the token printed at start',
      body: Setup,
      response: AccessToken,
    },
    async ({ services, body, reply }) => {
      const { access_token, device } = await finishSetup(services, body);
      markDevice(reply, device);
      return { access_token };
    },
  ),
];
