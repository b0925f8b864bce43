import { listRoutes, recordRoutes } from '../../../http/record-routes';
import { type Route, writeRoute } from '../../../http/route';
import { permissionName } from '../roles';
import { apiKeyList, apiKeys } from './queries';
import { ApiKey, ApiKeyCreate, NewApiKey } from './schema';
import { createApiKey, deleteApiKey } from './service';

const path = '/api-keys';
const owners = { permission: 'owner' } as const;

export const apiKeyRoutes: Route[] = [
  ...listRoutes(
    { path, name: 'listApiKeys', summary: "The caller's keys, and those that reach its stores", ...owners },
    apiKeyList,
    {
      title: 'api_key',
      columns: [
        ['name', 'text'],
        ['token_hint', 'text'],
        ['status', 'choice'],
        ['ended_by', 'choice'],
        [
          'permissions',
          'text',
          (key, language) => key.permissions.map((name) => permissionName(language, name)).join(', '),
        ],
        ['stores', 'text', (key) => key.stores.map(({ name }) => name).join(', ')],
        ['created_by', 'text', (key) => key.created_by_name],
        ['created_at', 'instant'],
        ['last_used_at', 'instant'],
      ],
    },
  ),
  writeRoute(
    {
      method: 'POST',
      path,
      name: 'createApiKey',
      summary: 'Make a key for a program. Its token is given this once',
      ...owners,
      body: ApiKeyCreate,
      data: NewApiKey,
      secret: 'token',
    },
    (context, { body }) => createApiKey(context, body),
  ),
  ...recordRoutes({
    path,
    name: 'ApiKey',
    area: 'account',
    data: ApiKey,
    read: { ...owners, load: apiKeys.load },
    remove: { ...owners, summary: 'End a key', run: deleteApiKey },
  }),
];
