import { z } from 'zod';
import { IdFilter } from '../../../http/list';
import { readRoute, type Route, writeRoute } from '../../../http/route';
import { customerByPhone } from './customers';
import { CounterCustomer, CounterCustomerCreate, CounterSettings, CounterSetup } from './schema';
import { loadSetup, saveSettings } from './setup';

export { copyCounterSetup } from './branches';

export const counterSetupRoutes: Route[] = [
  readRoute(
    {
      path: '/counter/setup',
      name: 'getCounterSetup',
      summary: 'What a counter needs of its store, to sell and to print by itself',
      permission: ['order-create', 'product-update', 'store-update'],
      query: z.object({ store_id: IdFilter }),
      data: CounterSetup,
    },
    (context, { query }) => loadSetup(context, query.store_id),
  ),
  writeRoute(
    {
      method: 'PUT',
      path: '/counter/setup',
      name: 'updateCounterSetup',
      summary: "Sets a store's favourites, or the layout of its scale's barcodes",
      permission: ['product-update', 'store-update'],
      apiKeys: false,
      body: CounterSettings,
      data: CounterSetup,
    },
    (context, { body }) => saveSettings(context, body),
  ),
  writeRoute(
    {
      method: 'POST',
      path: '/counter/customers',
      name: 'addCounterCustomer',
      summary: 'The agent with this phone number, added with just a name if there is none',
      permission: 'customer-create',
      body: CounterCustomerCreate,
      data: CounterCustomer,
    },
    (context, { body }) => customerByPhone(context, body),
  ),
];
