import { z } from 'zod';
import { PERMISSIONS } from '../../../../domain/permissions';
import { Id, listOf, Percent, requiredText } from '../../../http/fields';
import { out } from '../../../http/replies';
import { Version } from '../../../http/versions';

export const RoleCreate = z
  .object({
    name: requiredText(),
    permissions: listOf(z.enum(PERMISSIONS), { min: 0 })
      .optional()
      .meta({ description: 'Any other permission of an area brings its `list`' }),
    max_discount: Percent.nullish().meta({
      description:
        'Without `underprice-create`: the percent off the automatic price that it may approve. Null is any',
    }),
    store_id: Id.nullish().meta({
      description: "The role's store. The Super Admin leaves it out for a shared role",
    }),
  })
  .meta({ id: 'RoleCreate' });
export type RoleCreate = z.output<typeof RoleCreate>;

export const RoleUpdate = RoleCreate.omit({ store_id: true })
  .partial()
  .extend({ version: Version })
  .meta({ id: 'RoleUpdate' });
export type RoleUpdate = z.output<typeof RoleUpdate>;

export const PermissionItem = z.object({ id: out.id, name: z.enum(PERMISSIONS) }).meta({ id: 'Permission' });

export const Role = z
  .object({
    id: out.id,
    version: out.count,
    store_id: out.maybeNumber,
    store_name: out.maybeText,
    name: out.text.meta({ description: "A starting role's is in the caller's language" }),
    is_built_in: z.boolean(),
    is_editable: z.boolean().meta({ description: 'By the caller' }),
    is_assignable: z.boolean().meta({ description: 'By the caller' }),
    permissions: z.array(PermissionItem),
    max_discount: out.quantity.nullable(),
    users: z.array(out.text),
  })
  .meta({ id: 'Role' });
export type Role = z.input<typeof Role> & { stored_name: string };

const LabelledPermission = PermissionItem.extend({ label: out.text });
export type LabelledPermission = z.input<typeof LabelledPermission>;

export const LabelledRole = Role.extend({ permissions: z.array(LabelledPermission) });

export const PermissionScreen = z
  .object({
    area: out.text,
    name: out.text,
    permissions: z.array(LabelledPermission),
  })
  .meta({ id: 'PermissionScreen' });
