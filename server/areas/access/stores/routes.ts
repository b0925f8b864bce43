import { EVERYONE } from '../../../http/access';
import { deletionPreviewRoute } from '../../../http/deletion';
import { imageRoute } from '../../../http/images';
import { optionsRoute } from '../../../http/list-routes';
import { wholeCatalogue } from '../../../http/long-writes';
import { listRoutes } from '../../../http/record-routes';
import { Nothing, readRoute, type Route, writeRoute } from '../../../http/route';
import { openBranch } from './branches';
import { deleteStore, planDeletion } from './deletion';
import { storedStore, storeList, storeOptions, stores } from './queries';
import { Store, StoreCreate, StoreUpdate } from './schema';
import { convertsPrices, createStore, updateStore } from './service';

export const storeRoutes: Route[] = [
  ...listRoutes(
    { path: '/stores', name: 'listStores', summary: 'A page of stores', permission: 'store-list' },
    storeList,
    {
      title: 'store',
      columns: [
        ['name', 'text'],
        ['business_name', 'text'],
        ['supplier_tax_code', 'text'],
        ['phone', 'text'],
        ['email', 'text'],
        ['address', 'text'],
        ['status', 'choice', (store) => (store.status ? 'active' : 'locked')],
        ['expired_at', 'day'],
      ],
    },
  ),
  optionsRoute(
    {
      path: '/common/get-store-options',
      name: 'listStoreOptions',
      summary: "The caller's stores, for a picker",
      ...EVERYONE,
      apiKeys: true,
    },
    storeOptions,
  ),
  readRoute(
    {
      path: '/stores/:id',
      name: 'getStore',
      summary: 'One store',
      permission: ['store-list', 'store-update'],
      data: Store,
    },
    (context, { id }) => stores.load(context, id),
  ),
  imageRoute(
    { path: '/stores/:id/logo', name: 'getStoreLogo', summary: "A store's logo", ...EVERYONE },
    async (context, id) => (await storedStore(context, id)).logo_id,
  ),
  imageRoute(
    {
      path: '/stores/:id/bank-qr',
      name: 'getStoreBankQr',
      summary: "A store's bank QR image",
      permission: ['store-list', 'store-update', 'order-list'],
      salesStaff: true,
    },
    async (context, id) => (await storedStore(context, id)).bank_qr_id,
  ),
  writeRoute(
    {
      method: 'POST',
      path: '/stores',
      name: 'createStore',
      summary: 'Open a branch or, as the Super Admin, the first store of a new business',
      permission: 'owner',
      body: StoreCreate,
      multipart: true,
      data: Store,
      long: async (context, { body }) =>
        body.branch_of ? wholeCatalogue(context, body.branch_of) : undefined,
    },
    (context, { body: { branch_of, ...input }, services: { secrets } }) =>
      branch_of ? openBranch(context, secrets, branch_of, input) : createStore(context, secrets, input),
  ),
  writeRoute(
    {
      method: 'PUT',
      path: '/stores/:id',
      name: 'updateStore',
      summary: 'Change a store',
      permission: 'store-update',
      body: StoreUpdate,
      multipart: true,
      data: Store,
      long: async (context, { id, body }) =>
        (await convertsPrices(context, id, body)) ? wholeCatalogue(context, id) : undefined,
    },
    (context, { id, body, services }) => updateStore(context, services.secrets, id, body),
  ),
  deletionPreviewRoute(
    { path: '/stores/:id/deletion', name: 'previewStoreDeletion', permission: 'super-admin' },
    async (context, id) => planDeletion(context, await stores.load(context, id)),
  ),
  writeRoute(
    {
      method: 'DELETE',
      path: '/stores/:id',
      name: 'deleteStore',
      summary: 'Delete a store that has no document or account',
      permission: 'super-admin',
      data: Nothing,
      long: (context, { id }) => wholeCatalogue(context, id),
    },
    (context, { id }) => deleteStore(context, id),
  ),
];
