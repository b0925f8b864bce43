import { z } from 'zod';
import { TAX_GROUPS } from '../../../../domain/household-tax';
import type { NamedTable } from '../../../db/tables/catalogue';
import type { Row } from '../../../db/types';
import type { Context } from '../../../http/context';
import { Amount, FlagField, Id } from '../../../http/fields';
import { defineEvent } from '../../../http/modules';
import { defineNamedList, type NamedInput, type NamedRow } from '../../../http/named-list';
import { out } from '../../../http/replies';
import { invalid } from '../../../messages/refusals';

/** A unit of a store's list is about to get another name. */
export const unitRenaming = defineEvent<{ id: number; store_id: number; from: string; to: string }>();

export const units = defineNamedList({
  table: 'units',
  entity: 'unit',
  isShared: true,
  path: '/units',
  names: { one: 'Unit', many: 'Units' },
  async check(context, store_id, { name }, current) {
    if (current && name && name !== current.name)
      await unitRenaming.tell(context, { id: current.id, store_id, from: current.name, to: name });
  },
});

async function checkTwoLevels(
  { db }: Context,
  store_id: number,
  { parent_id = null }: NamedInput,
  current?: NamedRow,
): Promise<void> {
  // Its products name both levels, so a category stays where it was made.
  if (current && current.parent_id !== parent_id) throw invalid('parent_id', 'cannot_change');
  if (parent_id === null) return;
  const parent = await db
    .selectFrom('categories')
    .select('parent_id')
    .where((eb) => eb.and({ id: parent_id, store_id }))
    .executeTakeFirst();
  if (!parent) throw invalid('parent_id', 'unknown_choice');
  if (parent.parent_id !== null) throw invalid('parent_id', 'two_levels_only');
}

export const categories = defineNamedList({
  table: 'categories',
  entity: 'category',
  alsoReadBy: [
    'inventory-list',
    'inventory-create',
    'inventory-update',
    'order-create',
    'order-update',
    'commission-list',
  ],
  isShared: true,
  path: '/categories',
  names: { one: 'Category', many: 'Categories' },
  columns: { parent_id: { sent: Id.nullish(), shown: out.maybeNumber } },
  check: checkTwoLevels,
});

export const warrantyPeriods = defineNamedList({
  table: 'warranty_periods',
  entity: 'warranty_period',
  isShared: true,
  path: '/quarranty',
  names: { one: 'WarrantyPeriod', many: 'WarrantyPeriods' },
  columns: { months: { sent: z.int().min(1).max(1_200), shown: out.count } },
  exported: [['months', 'number']],
});

declare module '../../../db/types' {
  interface Tables {
    supplier_groups: NamedTable;
  }
}

export const supplierGroups = defineNamedList({
  table: 'supplier_groups',
  entity: 'supplier_group',
  isShared: true,
  path: '/group-supplier',
  names: { one: 'SupplierGroup', many: 'SupplierGroups' },
});

export const voucherCategories = defineNamedList({
  table: 'voucher_categories',
  entity: 'voucher_category',
  alsoReadBy: ['takings-create'],
  isShared: true,
  path: '/voucher-categories',
  names: { one: 'VoucherCategory', many: 'VoucherCategories' },
  columns: {
    counts_in_profit: { sent: FlagField.optional(), shown: out.flag },
    tax_group: { sent: z.enum(TAX_GROUPS).optional(), shown: z.enum(TAX_GROUPS) },
  },
  exported: [
    ['outside_profit', 'choice', (row: Row<'voucher_categories'>) => (row.counts_in_profit ? null : 'yes')],
    ['tax_group', 'choice', (row: Row<'voucher_categories'>) => `group_${row.tax_group}`],
  ],
});

export const containers = defineNamedList({
  table: 'containers',
  entity: 'container',
  alsoReadBy: ['inventory-list', 'order-list', 'debt-list', 'takings-create'],
  isShared: true,
  path: '/containers',
  names: { one: 'Container', many: 'Containers' },
  columns: { deposit: { sent: Amount.optional(), shown: out.money } },
  exported: [['deposit', 'money']],
});

/** Lists with no rule of their own. From here each gets its routes, its sheet in the store's export, and its tests of both. */
export const PLAIN_LISTS = [supplierGroups, containers];
