import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { cleanText } from '../../../../domain/text';
import { clockLeap } from '../../../db/clock';
import { type Access, EVERYONE } from '../../../http/access';
import { Nothing, publicRoute, readRoute, type Route, writeRoute } from '../../../http/route';
import { bearerToken } from '../../../http/tokens';
import { found } from '../../../messages/refusals';
import { message, translate } from '../../../messages/translate';
import { findMailer } from '../../../runtime/mailer';
import { accounts } from '../accounts';
import { visibleBusinesses } from '../businesses';
import { permissionItem } from '../roles';
import { storedStore, visibleStores } from '../stores';
import { deviceOf, markDevice } from './devices';
import { historyRoutes } from './history';
import { mailPasswords } from './reset';
import { AccessToken, Contract, Credentials, ResetRequest, User } from './schema';
import { type Origin, signIn, signOut } from './sign-in';

const everyone: Access = { ...EVERYONE, beforePasswordChange: true };

function originOf(request: FastifyRequest): Origin {
  return {
    ip_address: request.ip.slice(0, 64),
    user_agent: cleanText(request.headers['user-agent'] ?? '').slice(0, 255),
    device: deviceOf(request),
  };
}

export const sessionRoutes: Route[] = [
  publicRoute(
    {
      method: 'POST',
      path: '/login',
      name: 'signIn',
      summary: 'Sign in',
      body: Credentials,
      response: AccessToken,
    },
    async ({ services, body, request, reply }) => {
      const { access_token, device } = await signIn(services.database, body, originOf(request));
      markDevice(reply, device);
      return { access_token };
    },
  ),
  publicRoute(
    {
      method: 'POST',
      path: '/reset-password',
      name: 'resetPassword',
      summary: 'Mail a one-time password to each matching account',
      body: ResetRequest,
      response: z.object({ result: z.literal(true), message: z.string() }),
    },
    async ({ services, body, language }) => {
      const mailer = await findMailer(services.database.reader, services.settings, services.secrets);
      // Not awaited, so that neither the reply nor its timing shows whether an account matched.
      if (mailer) services.background.run(() => mailPasswords(services, mailer, body, language));
      return {
        result: true as const,
        message: translate(language, message(mailer ? 'reset_sent' : 'reset_without_mail')),
      };
    },
  ),
  writeRoute(
    {
      method: 'POST',
      path: '/auth/logout',
      name: 'signOut',
      summary: 'End this token',
      ...everyone,
      data: Nothing,
    },
    ({ db }, { request }) => signOut(db, bearerToken(request.headers.authorization)),
  ),
  readRoute(
    {
      path: '/auth/get-user',
      name: 'getUser',
      summary: 'The caller, its stores and its permissions',
      ...everyone,
      data: User,
    },
    async (context) => {
      const { actor } = context;
      const account = await accounts.load(context, actor.id);
      const stores = await visibleStores(context);
      return {
        ...account,
        store_id: actor.homeStoreId,
        store: found(stores.find((store) => store.id === actor.homeStoreId)),
        stores,
        businesses: await visibleBusinesses(context),
        must_change_password: actor.mustChangePassword,
        clock_leap: await clockLeap(context.db),
        roles: [
          {
            id: actor.roleId,
            name: account.role_name,
            permissions: [...actor.permissions].map(permissionItem),
          },
        ],
      };
    },
  ),
  readRoute(
    {
      path: '/auth/get-contract',
      name: 'getContract',
      summary: "The home store's contract, and the renewal links that are set",
      ...everyone,
      data: Contract,
    },
    async (context, { services: { settings } }) => {
      const packages = [
        [60, settings.RENEWAL_URL_5_YEARS],
        [12, settings.RENEWAL_URL_1_YEAR],
        [6, settings.RENEWAL_URL_6_MONTHS],
        [3, settings.RENEWAL_URL_3_MONTHS],
      ] as const;
      return {
        contract_url: (await storedStore(context, context.actor.homeStoreId)).contract_url,
        terms_url: settings.CONTRACT_TERMS_URL ?? null,
        template_url: settings.CONTRACT_TEMPLATE_URL ?? null,
        renewals: packages.flatMap(([months, url]) => (url ? [{ months, url }] : [])),
      };
    },
  ),
  ...historyRoutes,
];
