import type { Route } from '../../../http/route';
import { containerImportRoutes } from './containers/routes';
import { planParties } from './parties/plan';
import { priceListImport } from './price-lists/route';
import { planProducts } from './products/plan';
import { routesOf } from './routes';

export const importRoutes: Route[] = [
  priceListImport,
  ...containerImportRoutes,
  ...routesOf({
    subject: 'product',
    path: '/products/import',
    name: 'Products',
    plan: planProducts,
    template: [
      'product_code',
      'product_name',
      'unit',
      'sale_price',
      'cost_price',
      'stock_quantity',
      'barcode',
      'category',
      'sub_category',
      'brand',
      'vat',
      'min_stock',
      'max_stock',
      'kind',
      'alt_units',
      'sale_unit',
      'purchase_unit',
      'components',
      'description',
    ],
  }),
  ...routesOf({
    subject: 'agent',
    path: '/agents/import',
    name: 'Agencies',
    plan: (job, rows) => planParties('agent', job, rows),
    template: [
      'agency_code',
      'agency_name',
      'phone',
      'address',
      'debt',
      'email',
      'tax',
      'credit_limit',
      'sales_id',
      'payment_days',
      'price_list_id',
    ],
  }),
  ...routesOf({
    subject: 'supplier',
    path: '/supplier/import',
    name: 'Suppliers',
    plan: (job, rows) => planParties('supplier', job, rows),
    template: [
      'supplier_code',
      'supplier_name',
      'phone',
      'address',
      'debt',
      'email',
      'tax',
      'supplier_group',
      'payment_days',
    ],
  }),
];
export { keepJoinedRecords } from './undoing/joining';
