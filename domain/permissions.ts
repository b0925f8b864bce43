export const AREAS = [
  'dashboard',
  'product',
  'order',
  'trip',
  'supplier',
  'customer',
  'inventory',
  'abilities',
  'debt',
  'commission',
  'account',
  'store',
] as const;
export const ACTIONS = ['list', 'create', 'update', 'delete'] as const;

export type Area = (typeof AREAS)[number];
export type Action = (typeof ACTIONS)[number];
export type Permission =
  | `${Area}-${Action}`
  | 'sales-list'
  | 'cost-list'
  | 'underprice-create'
  | 'takings-create'
  | 'driving-update'
  | 'taxes-list'
  | 'taxes-update'
  | 'invoicing-create'
  | 'locking-update';

export const PERMISSIONS: readonly Permission[] = [
  ...AREAS.flatMap((area) => ACTIONS.map((action) => `${area}-${action}` as const)),
  'sales-list',
  'cost-list',
  'underprice-create',
  'takings-create',
  'driving-update',
  'taxes-list',
  'taxes-update',
  'invoicing-create',
  'locking-update',
];

/** The built-in roles, by id. */
export const ROLE = { salesStaff: 0, superAdmin: 1, owner: 2 } as const;

export function isBuiltInRole(roleId: number): boolean {
  return roleId <= ROLE.owner;
}

/** Sales staff hold these for their own agents only, and can neither approve nor cancel. */
const SALES_STAFF_PERMISSIONS: readonly Permission[] = [
  'product-list',
  'order-list',
  'order-create',
  'order-update',
  'order-delete',
  'customer-list',
  'customer-create',
  'customer-update',
  'debt-list',
  'abilities-list',
  'abilities-create',
];

const BRINGS: Record<string, Permission> = {
  'abilities-create': 'takings-create',
  'order-update': 'invoicing-create',
  'invoicing-create': 'order-list',
  'store-update': 'locking-update',
};

/** Whoever may create, edit or delete in an area may view it, and some permissions bring another with them. */
export function withViews(granted: readonly string[]): Permission[] {
  const views = granted.map((name) => name.replace(/-\w+$/, '-list'));
  const held = [...granted, ...views, ...granted.map((name) => BRINGS[name])];
  return PERMISSIONS.filter((name) => held.includes(name));
}

/** What a role may do, given what was ticked for it. Every role but sales staff has the dashboard. */
export function permissionsOf(roleId: number, granted: readonly string[]): readonly Permission[] {
  if (roleId === ROLE.salesStaff) return SALES_STAFF_PERMISSIONS;
  if (isBuiltInRole(roleId)) return PERMISSIONS;
  return withViews(['dashboard-list', ...granted]);
}
