import { z } from 'zod';
import { addressForLabels, chosenAddress } from '../../../http/public-address';
import { out } from '../../../http/replies';
import { readRoute, type Route } from '../../../http/route';
import { SEPAY, VIETTEL } from '../../../runtime/providers';
import { addressRoutes, AddressSettings } from './address';
import { loadMail, mailRoutes, MailSettings } from './mail';
import { networkRoutes } from './network';
import { ACCESS, fixedBy, PATH } from './parts';
import { loadProvider, providerRoutes, ProviderSettings } from './providers';

export { followVariables } from './variables';

export const serverSettingRoutes: Route[] = [
  readRoute(
    {
      path: PATH,
      name: 'getServerSettings',
      summary: "The installation's mail server, providers and address, as they are in force",
      ...ACCESS,
      data: z.object({
        mail: MailSettings,
        invoicing: ProviderSettings,
        bank_feed: ProviderSettings,
        address: AddressSettings,
        label_address: out.maybeText.meta({ description: 'Where the labels that this caller prints lead' }),
      }),
    },
    async ({ db }, { services, request }) => {
      const { settings } = services;
      return {
        mail: await loadMail(db, settings),
        invoicing: await loadProvider(db, settings, VIETTEL),
        bank_feed: await loadProvider(db, settings, SEPAY),
        address: { public_address: await chosenAddress(services), fixed_by: fixedBy(settings, 'PUBLIC_URL') },
        label_address: await addressForLabels(services, request),
      };
    },
  ),
  ...mailRoutes,
  ...providerRoutes,
  ...addressRoutes,
  ...networkRoutes,
];
