import { TAX_GROUPS } from '../../domain/household-tax';
import { masterList } from '../custom/catalogue/master-lists/masterList';
import { hasHousehold } from '../schema/fieldRules';
import { choice, flag, money, named, quantity } from '../schema/fields';

export const categories = masterList('/categories', {
  name: 'categories',
  entity: 'category',
  fields: {
    parent_id: named('/categories', { hint: 'resources.categories.parent_hint', lockedWhen: () => true }),
  },
  order: 10,
});

export const units = masterList('/units', { name: 'units', entity: 'unit', order: 30 });

export const warrantyPeriods = masterList('/quarranty', {
  name: 'warranty_periods',
  entity: 'warranty_period',
  order: 40,
  feature: 'warranty',
  fields: { months: quantity({ required: true, min: 1 }) },
});

export const containers = masterList('/containers', {
  name: 'containers',
  entity: 'container',
  order: 50,
  feature: 'containers',
  fields: { deposit: money({ defaultValue: 0, required: true, hint: 'resources.containers.deposit_hint' }) },
});

export const supplierGroups = masterList('/group-supplier', {
  name: 'supplier_groups',
  entity: 'supplier_group',
  order: 60,
});

export const voucherCategories = masterList('/voucher-categories', {
  name: 'voucher_categories',
  entity: 'voucher_category',
  fields: {
    counts_in_profit: flag({ defaultValue: true, hint: 'resources.voucher_categories.profit_hint' }),
    tax_group: choice(
      TAX_GROUPS.map((value) => ({ value, label: `fields.group_${value}` })),
      { required: true, wide: true, defaultValue: 'other', feature: 'tax_books', visible: hasHousehold },
    ),
  },
  order: 70,
});
