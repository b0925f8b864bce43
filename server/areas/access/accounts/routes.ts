import { EVERYONE } from '../../../http/access';
import { deletionPreviewRoute } from '../../../http/deletion';
import { optionsRoute } from '../../../http/list-routes';
import { listRoutes, recordRoutes } from '../../../http/record-routes';
import { readRoute, type Route, writeRoute } from '../../../http/route';
import { bearerToken } from '../../../http/tokens';
import { deleteAccount, planDeletion } from './deletion';
import { checkOwnPassword, hashPassword } from './passwords';
import { accountList, accountOptions, accounts } from './queries';
import { Account, AccountCreate, AccountUpdate, PasswordChange, ProfileUpdate } from './schema';
import { changePassword, createAccount, updateAccount } from './service';

export const accountRoutes: Route[] = [
  ...listRoutes(
    { path: '/accounts', name: 'listAccounts', summary: 'A page of accounts', permission: 'account-list' },
    accountList,
    {
      title: 'account',
      columns: [
        ['name', 'text'],
        ['user_name', 'text'],
        ['email', 'text'],
        ['phone', 'text'],
        ['store', 'text', (account) => account.store_name],
        ['role', 'text', (account) => account.role_name],
        ['status', 'choice', (account) => (account.status ? 'active' : 'inactive')],
      ],
    },
  ),
  optionsRoute(
    {
      path: '/common/get-users-options',
      name: 'listUserOptions',
      summary: 'Accounts for a picker',
      permission: 'account-list',
    },
    accountOptions({ salesStaffOnly: false }),
  ),
  optionsRoute(
    {
      path: '/common/get-sales-options',
      name: 'listSalesOptions',
      summary: 'Sales staff for a picker',
      permission: [
        'customer-list',
        'customer-create',
        'customer-update',
        'product-list',
        'product-update',
        'order-list',
        'abilities-list',
        'debt-list',
        'sales-list',
        'commission-list',
      ],
    },
    accountOptions({ salesStaffOnly: true }),
  ),
  ...recordRoutes({
    path: '/accounts',
    name: 'Account',
    area: 'account',
    data: Account,
    read: { load: accounts.load },
    remove: { summary: 'Delete an account that no document names', run: deleteAccount },
  }),
  writeRoute(
    {
      method: 'POST',
      path: '/accounts',
      name: 'createAccount',
      summary: 'Create an account',
      permission: 'account-create',
      body: AccountCreate,
      data: Account,
      prepare: (_, { body }) => hashPassword(body.password),
    },
    (context, { body }, passwordHash) => createAccount(context, body, passwordHash),
  ),
  writeRoute(
    {
      method: 'PUT',
      path: '/accounts/:id',
      name: 'updateAccount',
      summary: 'Change an account',
      permission: 'account-update',
      body: AccountUpdate,
      data: Account,
      async prepare(context, { id, body, request }) {
        if (!body.password) return {};
        if (id === context.actor.id) await checkOwnPassword(context, body.old_password);
        return {
          passwordHash: await hashPassword(body.password),
          token: bearerToken(request.headers.authorization),
        };
      },
    },
    (context, { id, body }, credentials) => updateAccount(context, id, body, credentials),
  ),
  deletionPreviewRoute(
    { path: '/accounts/:id/deletion', name: 'previewAccountDeletion', permission: 'account-delete' },
    async (context, id) => planDeletion(context, await accounts.load(context, id)),
  ),

  readRoute(
    {
      path: '/get-my-account',
      name: 'getMyAccount',
      summary: "The caller's own account",
      ...EVERYONE,
      data: Account,
    },
    (context) => accounts.load(context, context.actor.id),
  ),
  writeRoute(
    {
      method: 'PUT',
      path: '/update-my-account-info',
      name: 'updateMyAccount',
      summary: "Change the caller's own details",
      ...EVERYONE,
      body: ProfileUpdate,
      data: Account,
    },
    (context, { body }) => updateAccount(context, context.actor.id, body),
  ),
  writeRoute(
    {
      method: 'PUT',
      path: '/auth/password',
      name: 'changePassword',
      summary: "Change the caller's own password, ending its other sign-ins",
      ...EVERYONE,
      beforePasswordChange: true,
      body: PasswordChange,
      data: Account,
      async prepare(context, { body }) {
        await checkOwnPassword(context, body.old_password);
        return hashPassword(body.password);
      },
    },
    (context, { request }, passwordHash) =>
      changePassword(context, context.actor.id, passwordHash, bearerToken(request.headers.authorization)),
  ),
];
