import { z } from 'zod';
import { type Action, AREAS, PERMISSIONS } from '../../../domain/permissions';
import type { Access } from '../../http/access';
import { exportRoute } from '../../http/export';
import { listRoute } from '../../http/list-routes';
import { Nothing, readRoute, type Route, writeRoute } from '../../http/route';
import { label } from '../../messages/translate';
import { permissionItem, roleList, roles } from './queries';
import { PermissionScreen, Role, RoleCreate, RoleUpdate } from './schema';
import { createRole, deleteRole, updateRole } from './service';

const readers: Access = { permission: ['account-list', 'account-create', 'account-update'] };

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
      ['permissions', 'text', (role) => role.permissions.map(({ name }) => name).join(', ')],
      ['account', 'text', (role) => role.users.join(', ')],
    ],
  }),
  readRoute(
    { path: '/roles/:id', name: 'getRole', summary: 'One role', ...readers, data: Role },
    (context, { id }) => roles.load(context, id),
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
      ([...AREAS, 'sales', 'cost'] as const).map((area) => ({
        area,
        name: label(language, area),
        permissions: PERMISSIONS.filter((name) => name.startsWith(`${area}-`)).map((name) => ({
          ...permissionItem(name),
          label: label(language, name.slice(area.length + 1) as Action),
        })),
      })),
  ),
  writeRoute(
    {
      method: 'POST',
      path: '/roles',
      name: 'createRole',
      summary: 'Create a role',
      permission: 'account-create',
      body: RoleCreate,
      data: Role,
    },
    (context, { body }) => createRole(context, body),
  ),
  writeRoute(
    {
      method: 'PUT',
      path: '/roles/:id',
      name: 'updateRole',
      summary: 'Change a role',
      permission: 'account-update',
      body: RoleUpdate,
      data: Role,
    },
    (context, { id, body }) => updateRole(context, id, body),
  ),
  writeRoute(
    {
      method: 'DELETE',
      path: '/roles/:id',
      name: 'deleteRole',
      summary: 'Delete a role that nobody holds',
      permission: 'account-delete',
      data: Nothing,
    },
    (context, { id }) => deleteRole(context, id),
  ),
];
