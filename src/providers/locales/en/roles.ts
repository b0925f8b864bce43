import type * as vi from '../vi/roles';

export const messages: typeof vi.messages = {
  fields: {
    permissions: 'Permissions',
  },
  resources: {
    roles: {
      name: 'Roles',
      create: 'Add role',
      built_in: 'Built in',
      shared: 'Shared',
      no_users: 'Nobody yet',
      store_hint: "If empty, a Super Admin's role is shared and anyone else's belongs to their home store",
      fields: {
        name: 'Role name',
        store_name: 'Scope',
        users: 'Users',
      },
    },
  },
  permissions: {
    screen: 'Screen',
    hint: 'Approving a document needs Edit, and cancelling it needs Delete. Every role sees the dashboard.',
    actions: {
      list: 'View',
      create: 'Create',
      update: 'Edit',
      delete: 'Delete',
    },
    areas: {
      dashboard: 'Dashboard',
      product: 'Products',
      order: 'Orders',
      supplier: 'Suppliers',
      customer: 'Agents',
      inventory: 'Warehouse',
      abilities: 'Cash',
      debt: 'Debts',
      account: 'Accounts',
      store: 'Stores',
      sales: 'Sales report',
      cost: 'Cost and profit',
    },
  },
};
