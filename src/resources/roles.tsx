import type { Permission } from '../../domain/permissions';
import { RoleScope, UserBadges } from '../custom/access/roles/cells';
import { permissionText } from '../custom/access/roles/permissionText';
import { defineResource, restPaths } from '../schema/define';
import { isMultiStore } from '../schema/fieldRules';
import { custom, percent, picker, search, text } from '../schema/fields';
import { lazyNamed } from '../ui/lazyNamed';

function hasFloor(granted: Permission[]): boolean {
  return granted.includes('order-update') && !granted.includes('underprice-create');
}

export const roles = defineResource({
  name: 'roles',
  area: 'account',
  api: restPaths('/roles'),
  fields: {
    name: text({ required: true }),
    store_id: picker('/common/get-store-options', {
      hint: 'resources.roles.store_hint',
      visible: isMultiStore,
    }),
    max_discount: percent({
      min: 0,
      max: 100,
      hint: 'resources.roles.max_discount_hint',
      shownWhen: ({ permissions }) => hasFloor((permissions ?? []) as Permission[]),
    }),
    permissions: custom(
      lazyNamed(() => import('../custom/access/roles/PermissionsInput'), 'PermissionsInput'),
      {
        wide: true,
        toInput: (granted: { name: Permission }[]) => granted.map(({ name }) => name),
        itemText: permissionText,
      },
    ),
  },
  lists: [
    {
      path: '/accounts/roles',
      gated: true,
      menu: { group: 'accounts', order: 20 },
      storeFilter: false,
      columns: [
        'name',
        { field: 'store_name', render: (role) => <RoleScope role={role} /> },
        { field: 'users', sortBy: false, maxWidth: 560, render: (role) => <UserBadges users={role.users} /> },
      ],
      filters: { name: search({ label: 'fields.keyword' }) },
      create: { sections: [{ fields: ['name', 'store_id', 'permissions', 'max_discount'] }] },
      edit: { history: 'role', sections: [{ fields: ['name', 'permissions', 'max_discount'] }] },
    },
  ],
});
