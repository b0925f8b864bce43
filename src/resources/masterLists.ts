import ListAltOutlined from '@mui/icons-material/ListAltOutlined';
import type { AuditedEntity } from '../../domain/audit';
import type { Area } from '../../domain/permissions';
import { MasterListTabs } from '../custom/master-lists/MasterListTabs';
import { defineResource, type ShapeOf } from '../schema/define';
import { flag, named, quantity, search, text, type Field } from '../schema/fields';
import { STORE_COLUMN } from '../schema/list/storeColumn';
import type { Resource, ResourceList } from '../schema/types';
import type { NamedSource } from '../ui/inputs/NamedBox';

interface MasterList<Source> {
  name: string;
  area: Area;
  history: AuditedEntity;
  /** Those beside the name. */
  fields?: { [Name in ShapeOf<Source>['column']]?: Field };
  menu?: ResourceList['menu'];
}

function masterList<Source extends NamedSource>(source: Source, list: MasterList<Source>): Resource {
  const { name, area, history, fields = {}, menu } = list;
  const path: NamedSource = source;
  // The names were checked against this list's own rows, and below only those of all lists are known.
  const names = ['name', ...Object.keys(fields)] as 'name'[];
  return defineResource({
    name,
    area,
    api: {
      list: path,
      one: `${path}/{id}`,
      create: path,
      update: `${path}/{id}`,
      remove: `${path}/{id}`,
      export: `${path}/export`,
    },
    fields: { name: text({ required: true }), ...fields },
    lists: [
      {
        path: `/lists/${name.replace('_', '-')}`,
        menu,
        Summary: MasterListTabs,
        columns: [...names, STORE_COLUMN],
        filters: { name: search({ label: 'fields.keyword' }) },
        editor: { size: 'small', history, sections: [{ fields: names }] },
      },
    ],
  });
}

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
  area: 'product',
  history: 'category',
  fields: {
    parent_id: named('/categories', { hint: 'resources.categories.parent_hint', lockedWhen: () => true }),
  },
  menu: { label: 'menu.master_lists', group: 'products', order: 60 },
});

export const units = masterList('/units', { name: 'units', area: 'product', history: 'unit' });

export const warrantyPeriods = masterList('/quarranty', {
  name: 'warranty_periods',
  area: 'product',
  history: 'warranty_period',
  fields: { months: quantity({ required: true, min: 1 }) },
});

export const supplierGroups = masterList('/group-supplier', {
  name: 'supplier_groups',
  area: 'supplier',
  history: 'supplier_group',
  menu: entryWithout('product'),
});

export const voucherCategories = masterList('/voucher-categories', {
  name: 'voucher_categories',
  area: 'abilities',
  history: 'voucher_category',
  fields: {
    counts_in_profit: flag({ defaultValue: true, hint: 'resources.voucher_categories.profit_hint' }),
  },
  menu: entryWithout('product', 'supplier'),
});
