import { defineResource, hidden } from '../schema/define';
import { isMultiStore, isOwner } from '../schema/fieldRules';
import { choice, custom, instant, search, text } from '../schema/fields';
import { choicesOf } from '../ui/choices';
import { lazyNamed } from '../ui/lazyNamed';

const parts = () => import('../custom/access/api-keys/keyParts');
const STATUSES = choicesOf('resources.api_keys.statuses', ['active', 'paused', 'ended'], {
  active: 'success',
  paused: 'warning',
  ended: 'error',
});

export const apiKeys = defineResource({
  name: 'api_keys',
  area: 'account',
  api: { list: '/api-keys', create: '/api-keys', export: '/api-keys/export' },
  fields: {
    name: text({ required: true, wide: true, hint: 'resources.api_keys.name_hint' }),
    store_ids: custom(lazyNamed(parts, 'KeyStoresInput'), { wide: true, visible: isMultiStore }),
    permissions: custom(lazyNamed(parts, 'KeyPermissionsInput'), { wide: true }),
    status: choice(STATUSES),
    last_used_at: instant(),
    created_at: instant(),
  },
  lists: [
    {
      path: '/settings/api-keys',
      feature: 'api_keys',
      menu: { group: 'connections', order: 20, visible: isOwner },
      storeFilter: false,
      columns: [
        'name',
        { field: 'token_hint', sortBy: false, render: (key) => `…${key.token_hint}` },
        { field: 'status', sortBy: false },
        {
          field: 'stores',
          sortBy: false,
          maxWidth: 260,
          visible: isMultiStore,
          render: (key) => key.stores.map(({ name }) => name).join(', '),
        },
        { field: 'created_by_name', label: 'fields.created_by' },
        'last_used_at',
        hidden('created_at'),
      ],
      filters: { name: search({ label: 'fields.keyword' }) },
      PageActions: lazyNamed(parts, 'ApiReferenceButton'),
      RowActions: lazyNamed(parts, 'EndKeyButton'),
      create: {
        sections: [{ fields: ['name', 'store_ids', 'permissions'] }],
        Created: lazyNamed(() => import('../custom/access/api-keys/TokenDialog'), 'TokenDialog'),
      },
      edit: { Dialog: lazyNamed(parts, 'KeyDialog') },
    },
  ],
});
