import ListAltOutlined from '@mui/icons-material/ListAltOutlined';
import { TAX_GROUPS } from '../../domain/household-tax';
import type { Area } from '../../domain/permissions';
import { masterList } from '../custom/catalogue/master-lists/masterList';
import { hasHousehold } from '../schema/fieldRules';
import { choice, flag, money, named, quantity } from '../schema/fields';
import type { ResourceList } from '../schema/types';

/** The way in to the master lists for a user who may list none of the areas that come before. */
function entryWithout(...areas: Area[]): ResourceList['menu'] {
  return {
    label: 'menu.master_lists',
    order: 95,
    icon: ListAltOutlined,
    visible: ({ can }) => !areas.some((area) => can(`${area}-list`)),
  };
}

export const categories = masterList('/categories', {
  name: 'categories',
  entity: 'category',
  fields: {
    parent_id: named('/categories', { hint: 'resources.categories.parent_hint', lockedWhen: () => true }),
  },
  menu: { label: 'menu.master_lists', group: 'products', order: 60 },
});

export const units = masterList('/units', { name: 'units', entity: 'unit' });

export const warrantyPeriods = masterList('/quarranty', {
  name: 'warranty_periods',
  entity: 'warranty_period',
  feature: 'warranty',
  fields: { months: quantity({ required: true, min: 1 }) },
});

export const containers = masterList('/containers', {
  name: 'containers',
  entity: 'container',
  feature: 'containers',
  fields: { deposit: money({ defaultValue: 0, required: true, hint: 'resources.containers.deposit_hint' }) },
});

export const supplierGroups = masterList('/group-supplier', {
  name: 'supplier_groups',
  entity: 'supplier_group',
  menu: entryWithout('product'),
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
  menu: entryWithout('product', 'supplier'),
});
