import { z } from 'zod';
import { ownsBusiness } from '../../../http/business-scope';
import { IdFilter } from '../../../http/list';
import type { Module } from '../../../http/modules';
import { Nothing, readRoute, type Route, writeRoute } from '../../../http/route';
import { chosenStore } from '../../../http/scope';
import { found } from '../../../messages/refusals';
import { providerUse, SEPAY } from '../../../runtime/providers';
import { storeDeleting } from '../../access';
import { listFeeds } from './queries';
import {
  AccountUpdate,
  BankFeed,
  FeedCheck,
  FeedCreate,
  PaymentQuery,
  SampleTransfer,
  WatchedPayment,
} from './schema';
import {
  createFeed,
  deleteFeed,
  passOnFeeds,
  renewFeed,
  testAgain,
  testNewToken,
  updateAccount,
} from './service';
import { sendSample, watchPayment } from './watching';

const PATH = '/bank-feeds';
const owners = { permission: 'owner', data: BankFeed } as const;

const routes: Route[] = [
  readRoute(
    {
      path: PATH,
      name: 'listBankFeeds',
      summary: "The SePay connections of a store's business, and their state",
      permission: 'abilities-list',
      query: z.object({ store_id: IdFilter }),
      data: z
        .object({
          is_available: z.boolean().meta({ description: 'Whether SePay is switched on for the server' }),
          is_sample: z.boolean().meta({ description: 'Whether that is the mock, as in the demo' }),
          can_connect: z.boolean(),
          feeds: z.array(BankFeed),
        })
        .meta({ id: 'BankFeeds' }),
    },
    async (context, { query, services: { settings } }) => {
      const storeId = chosenStore(context.actor, query.store_id);
      const store = context.db.selectFrom('stores').select('business_id').where('id', '=', storeId);
      return {
        is_available: (await providerUse(context.db, settings, SEPAY)).mode !== 'off',
        is_sample: settings.SAMPLE_TRANSFERS,
        can_connect: await ownsBusiness(context, found(await store.executeTakeFirst()).business_id),
        feeds: await listFeeds(context, storeId),
      };
    },
  ),
  writeRoute(
    {
      ...owners,
      method: 'POST',
      path: PATH,
      name: 'createBankFeed',
      summary: "Test a token, and connect its accounts to the business's funds of the same numbers",
      body: FeedCreate,
      prepare: (context, { services, body }) => testNewToken(context, services, body),
      message: () => 'sepay_token_works',
    },
    (context, { body }, tested) => createFeed(context, body, tested),
  ),
  writeRoute(
    {
      ...owners,
      method: 'PUT',
      path: `${PATH}/:id`,
      name: 'checkBankFeed',
      summary: 'Test the stored token or a new one, take in new accounts, and read again',
      body: FeedCheck,
      prepare: (context, { services, id, body }) => testAgain(context, services, id, body.api_token),
      message: () => 'sepay_token_works',
    },
    (context, { id }, tested) => renewFeed(context, id, tested),
  ),
  writeRoute(
    {
      ...owners,
      method: 'PUT',
      path: `${PATH}/accounts/:id`,
      name: 'updateFeedAccount',
      summary: "Choose an account's fund and first day",
      body: AccountUpdate,
    },
    (context, { id, body }) => updateAccount(context, id, body),
  ),
  writeRoute(
    {
      ...owners,
      method: 'DELETE',
      path: `${PATH}/:id`,
      name: 'deleteBankFeed',
      summary: 'Forget a token. Its lines and receipts stay',
      data: Nothing,
    },
    (context, { id }) => deleteFeed(context, id),
  ),
  readRoute(
    {
      path: `${PATH}/payment`,
      name: 'watchPayment',
      summary: 'What has arrived under a payment code. Asking makes the feed read at once',
      permission: ['order-list', 'order-create', 'order-update'],
      salesStaff: true,
      query: PaymentQuery,
      data: WatchedPayment,
    },
    (context, { services, query }) => watchPayment(context, services, query),
  ),
  writeRoute(
    {
      method: 'POST',
      path: `${PATH}/sample`,
      name: 'sendSampleTransfer',
      summary: 'In the demo only: let a transfer arrive at the mock',
      permission: 'abilities-create',
      body: SampleTransfer,
      data: Nothing,
      prepare: (context, { services, body }) => sendSample(context, services, body),
      message: () => 'sample_transfer_sent',
    },
    async ({ db }, _, feedId) => {
      await db.updateTable('bank_feeds').set({ due_at: '' }).where('id', '=', feedId).execute();
    },
  ),
];

export const bankFeedModule: Module = { tag: 'bank feeds', routes, plugs: [storeDeleting.plug(passOnFeeds)] };
