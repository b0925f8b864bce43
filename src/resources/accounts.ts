import { LIMITS } from '../../domain/limits';
import { defineResource, hidden, restPaths } from '../schema/define';
import { isMultiStore } from '../schema/fieldRules';
import { choice, custom, email, phone, picker, search, text, type FieldOptions } from '../schema/fields';
import { ACTIVE_CHOICES } from '../ui/choices';
import { lazyNamed } from '../ui/lazyNamed';

const inputs = () => import('../custom/access/accounts/inputs');
const isOwnAccount: FieldOptions['lockedWhen'] = (account, { user }) => account.id === user.id;

const sections = [
  { title: 'resources.accounts.profile', fields: ['name', 'email', 'phone', 'identity_number', 'address'] },
  { title: 'resources.accounts.sign_in', fields: ['user_name', 'password', 'status'] },
  { title: 'resources.accounts.access', fields: ['store_id', 'store_ids', 'role'] },
] as const;

export const accounts = defineResource({
  name: 'accounts',
  area: 'account',
  api: { ...restPaths('/accounts'), deletion: '/accounts/{id}/deletion' },
  fields: {
    name: text({ required: true }),
    email: email({ required: true }),
    phone: phone({ required: true, maxLength: LIMITS.personalNumber, capped: true }),
    identity_number: text({ required: true, maxLength: LIMITS.personalNumber, capped: true }),
    address: text({ required: true, wide: true }),
    user_name: text({ required: true, maxLength: LIMITS.userName }),
    password: custom(lazyNamed(inputs, 'AccountPasswordInput'), { lockedWhen: isOwnAccount }),
    status: choice(ACTIVE_CHOICES, { defaultValue: 1, lockedWhen: isOwnAccount }),
    store_id: picker('/common/get-store-options', { required: true, visible: isMultiStore }),
    store_ids: custom(lazyNamed(inputs, 'ExtraStoresInput'), {
      visible: (access) => access.isOwner && access.isMultiStore,
      lockedWhen: (account, access) => account.id === access.user.id && !access.isAdmin,
      toInput: (ids: number[], account: { store_id: number }) => ids.filter((id) => id !== account.store_id),
      // Left out, the server would decide whether the former home store stays.
      sentWith: 'store_id',
    }),
    role: custom(lazyNamed(inputs, 'RoleInput'), { wide: true, lockedWhen: isOwnAccount }),
  },
  lists: [
    {
      path: '/accounts/list',
      gated: true,
      menu: { group: 'accounts', order: 10 },
      columns: [
        'name',
        'user_name',
        hidden('email'),
        { field: 'store_name', maxWidth: 400 },
        'phone',
        'status',
        'role_name',
      ],
      tabs: 'status',
      filters: {
        name: search(),
        email: search(),
        other: search(),
        status: choice(ACTIVE_CHOICES, { defaultValue: 1 }),
      },
      create: { path: '/account/add', sections },
      edit: { path: '/account/edit/:id', sections, history: 'account' },
    },
  ],
});
