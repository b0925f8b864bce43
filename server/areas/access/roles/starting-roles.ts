import { type Action, ACTIONS, type Area, type Permission, ROLE } from '../../../../domain/permissions';
import { type Milli, toMilli } from '../../../../domain/quantity';
import { nameColumns } from '../../../db/names';
import type { Db } from '../../../db/types';

const grant = (area: Area, actions: readonly Action[] = ACTIONS): Permission[] =>
  actions.map((action) => `${area}-${action}` as const);
const WRITE = ['list', 'create', 'update'] as const;

const SHARED_ROLES: Record<string, Permission[]> = {
  'Thu ngân': [
    'product-list',
    ...grant('order', WRITE),
    ...grant('trip', WRITE),
    ...grant('customer', WRITE),
    ...grant('abilities', ['list', 'create']),
  ],
  'Thủ kho': [
    ...grant('product', WRITE),
    'order-list',
    ...grant('supplier', WRITE),
    ...grant('inventory'),
    ...grant('trip'),
  ],
  'Kế toán': [
    'product-list',
    'order-list',
    ...grant('trip', ['list', 'update']),
    'supplier-list',
    'customer-list',
    'inventory-list',
    ...grant('abilities'),
    ...grant('debt'),
    'commission-list',
    'sales-list',
    'cost-list',
    'taxes-list',
    'taxes-update',
    'invoicing-create',
    'locking-update',
  ],
  'Tài xế': ['driving-update'],
};

const MAX_DISCOUNTS: Record<string, Milli> = { 'Thu ngân': toMilli(10) };

const row = (name: string, permissions: Permission[] = []) => ({
  ...nameColumns(name),
  permissions: permissions.join(' '),
  max_discount: MAX_DISCOUNTS[name] ?? null,
});

/** The built-in roles, and shared ones for a cashier, a storekeeper, an accountant and a driver. */
export async function addStartingRoles(db: Db): Promise<void> {
  await db
    .insertInto('roles')
    .values({ id: ROLE.salesStaff, ...row('Nhân viên bán hàng') })
    .execute();
  // The first two generated ids are those of the Super Admin and the owner.
  await db
    .insertInto('roles')
    .values([
      row('Super Admin'),
      row('Chủ cửa hàng'),
      ...Object.entries(SHARED_ROLES).map((role) => row(...role)),
    ])
    .execute();
}
