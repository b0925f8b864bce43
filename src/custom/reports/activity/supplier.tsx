import type { Schemas } from '../../../providers/apiTypes';
import { ResourceTab, TabList } from '../../../schema/activity/tabLists';
import type { Activity } from '../../../schema/types';
import { purchases } from '../../catalogue/suppliers/PurchaseHistory';
import { contactOf, moneyTabs } from './parties';
import { SupplierActions, SupplierOverview } from './SupplierOverview';
import { supplies } from './supplies';

type Supplier = Schemas['Supplier'];

const own = ({ id, store_id }: Supplier) => ({ supplier_id: id, store_id });
const documentsOf = (resource: string) => (supplier: Supplier) => (
  <ResourceTab resource={resource} filter={own(supplier)} without={['supplier.name']} />
);

export const activity: Activity<Supplier> = {
  caption: (supplier) => [supplier.supplier_code, ...contactOf(supplier)],
  Actions: SupplierActions,
  Overview: SupplierOverview,
  tabs: [
    {
      name: 'documents',
      label: 'fields.stock_in',
      permission: 'inventory-list',
      render: documentsOf('receipts'),
    },
    {
      name: 'purchase_orders',
      label: 'resources.purchase_orders.name',
      feature: 'purchase_orders',
      permission: 'inventory-list',
      render: documentsOf('purchase_orders'),
    },
    {
      name: 'products',
      label: 'resources.supplies.name',
      render: (supplier) => <TabList list={supplies} filter={own(supplier)} />,
    },
    {
      name: 'purchases',
      label: 'resources.purchases.name',
      render: (supplier) => <TabList list={purchases} filter={own(supplier)} />,
    },
    ...moneyTabs('supplier_id'),
  ],
};
