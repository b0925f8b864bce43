import { z } from 'zod';
import type { Language } from '../../../../domain/languages';
import { type Action, AREAS, type Permission, PERMISSIONS } from '../../../../domain/permissions';
import type { Access } from '../../../http/access';
import { exportRoute } from '../../../http/export';
import { listRoute } from '../../../http/list-routes';
import { recordRoutes } from '../../../http/record-routes';
import { readRoute, type Route } from '../../../http/route';
import { label } from '../../../messages/translate';
import { permissionName } from './names';
import { permissionItem, roleList, roles } from './queries';
import {
  type LabelledPermission,
  LabelledRole,
  PermissionScreen,
  Role,
  RoleCreate,
  RoleUpdate,
} from './schema';
import { createRole, deleteRole, updateRole } from './service';

const readers: Access = { permission: ['account-list', 'account-create', 'account-update'] };

function labelled(language: Language, name: Permission): LabelledPermission {
  return { ...permissionItem(name), label: label(language, name.split('-')[1] as Action) };
}

export const roleRoutes: Route[] = [
  listRoute(
    {
      path: '/roles',
      name: 'listRoles',
      summary: "The shared roles and those of the caller's stores",
      ...readers,
    },
    roleList,
  ),
  exportRoute({ path: '/roles/export', name: 'exportRoles', permission: 'account-list' }, roleList, {
    title: 'role',
    columns: [
      ['name', 'text'],
      ['store', 'text', (role) => role.store_name],
      [
        'permissions',
        'text',
        (role, language) => role.permissions.map(({ name }) => permissionName(language, name)).join(', '),
      ],
      ['max_discount', 'number'],
      ['account', 'text', (role) => role.users.join(', ')],
    ],
  }),
  readRoute(
    { path: '/roles/:id', name: 'getRole', summary: 'One role', ...readers, data: LabelledRole },
    async (context, { id, language }) => {
      const role = await roles.load(context, id);
      return { ...role, permissions: role.permissions.map(({ name }) => labelled(language, name)) };
    },
  ),
  readRoute(
    {
      path: '/permissions',
      name: 'listPermissionScreens',
      summary: 'Every permission, by screen group',
      ...readers,
      data: z.array(PermissionScreen),
    },
    async (_, { language }) =>
      ([...AREAS, 'sales', 'cost', 'underprice', 'takings', 'taxes', 'invoicing', 'locking'] as const).map(
        (area) => ({
          area,
          name: label(language, area),
          permissions: PERMISSIONS.filter((name) => name.startsWith(`${area}-`)).map((name) =>
            labelled(language, name),
          ),
        }),
      ),
  ),
  ...recordRoutes({
    path: '/roles',
    name: 'Role',
    area: 'account',
    data: Role,
    create: { body: RoleCreate, save: createRole },
    update: { body: RoleUpdate, save: updateRole },
    remove: { summary: 'Delete a role that nobody holds', run: deleteRole },
  }),
];
