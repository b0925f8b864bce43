import { z } from 'zod';
import { type Access, createOrUpdate } from '../../../http/access';
import { IdFilter } from '../../../http/list';
import { optionsRoute } from '../../../http/list-routes';
import { listRoutes, recordRoutes } from '../../../http/record-routes';
import { readRoute, type Route, writeRoute } from '../../../http/route';
import { activeOptions, deleteParties, parties, partyOptions, saveParty } from '../parties';
import { supplierList } from './queries';
import { supplierRules } from './rules';
import { Supplier, SupplierSave, toSupplier } from './schema';

const pickers: Access = {
  permission: [
    'supplier-list',
    'inventory-list',
    'debt-list',
    'debt-update',
    'abilities-create',
    ...createOrUpdate('inventory'),
  ],
};
const options = partyOptions('supplier');

export const supplierRoutes: Route[] = [
  ...listRoutes(
    { path: '/supplier', name: 'listSuppliers', summary: 'A page of suppliers', permission: 'supplier-list' },
    supplierList,
    {
      title: 'supplier',
      columns: [
        ['supplier_code', 'text'],
        ['supplier_name', 'text', (supplier) => supplier.name],
        ['phone', 'text'],
        ['email', 'text'],
        ['address', 'text'],
        ['tax', 'text'],
        ['supplier_group', 'text', (supplier) => supplier.group_name],
        ['traded', 'money', (supplier) => supplier.receipt_detail_sum_sub_total],
        ['debt', 'money'],
        ['contact_name', 'text', (supplier) => supplier.name_employee],
        ['location', 'text'],
        ['website', 'text'],
        ['fax', 'text'],
        ['status', 'choice', (supplier) => (supplier.status ? 'active' : 'inactive')],
        ['description', 'text', (supplier) => supplier.desc],
        ['payment_days', 'number'],
      ],
    },
  ),
  optionsRoute(
    {
      path: '/common/get-supplier-options',
      name: 'listSupplierOptions',
      summary: 'Suppliers for a picker',
      ...pickers,
    },
    options,
  ),
  readRoute(
    {
      path: '/suppliers/all',
      name: 'listAllSuppliers',
      summary: 'Every active supplier, by name',
      ...pickers,
      query: z.object({ store_id: IdFilter }),
      data: z.array(options.item),
    },
    (context, { query }) => activeOptions(context, 'supplier', query.store_id),
  ),
  ...recordRoutes({
    path: '/supplier',
    name: 'Supplier',
    area: 'supplier',
    data: Supplier,
    read: { load: (context, id) => parties.supplier.load(context, id).then(toSupplier) },
    destroy: { run: (context, ids) => deleteParties(context, 'supplier', ids) },
  }),
  writeRoute(
    {
      method: 'POST',
      path: '/supplier',
      name: 'saveSupplier',
      summary: 'Create a supplier, or with `id` change one',
      permission: createOrUpdate('supplier'),
      body: SupplierSave,
      message: ({ id }) => (id === undefined ? 'supplier_created' : 'supplier_updated'),
      data: Supplier,
    },
    async (context, { body }) => toSupplier(await saveParty(context, supplierRules, body)),
  ),
];
