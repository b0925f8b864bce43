import { sheetOfExport, storeSheets } from '../../../http/export';
import type { Module } from '../../../http/modules';
import { listRoutes } from '../../../http/record-routes';
import { checkLots, furtherChecks, lotSheet } from '../../../books';
import { lotBuyers } from './buyers';
import { LOT_TOTALS, lotList } from './list';

export { expiringLots, ExpiringLots } from './list';

const stockRoutes = listRoutes(
  {
    path: '/inventory/lots',
    name: 'listLots',
    summary: 'The lots of the products that track them. They add up to the stock',
    // Whoever writes an order may choose its lots.
    permission: ['inventory-list', 'order-create', 'order-update'],
    salesStaff: true,
    beside: true,
  },
  lotList,
  {
    title: 'lots',
    columns: [
      ['product_code', 'text'],
      ['product_name', 'text'],
      ['lot', 'text'],
      ['expires_on', 'day'],
      ['days_to_expiry', 'number'],
      ['quantity', 'number'],
      ['unit', 'text'],
      ['stock_value', 'money'],
    ],
  },
  {
    ...LOT_TOTALS,
    lines: [
      ['stock_value', 'money'],
      ['expiring_value', 'money'],
      ['expired_value', 'money'],
    ],
  },
);

const buyerRoutes = listRoutes(
  {
    path: '/inventory/lot-buyers',
    name: 'listLotBuyers',
    summary: "Who got a lot, or brought it back, in any of the caller's stores",
    permission: 'inventory-list',
  },
  lotBuyers,
  {
    title: 'lot_buyers',
    columns: [
      ['date', 'day'],
      ['code', 'text'],
      ['store', 'text', (row) => row.store_name],
      ['party', 'text', (row) => row.agency_name],
      ['phone', 'text'],
      ['address', 'text'],
      ['product_name', 'text'],
      ['lot', 'text'],
      ['expires_on', 'day'],
      ['quantity', 'number'],
      ['returned_damaged', 'number'],
      ['unit', 'text'],
    ],
  },
);

export const lotModule: Module = {
  tag: 'stock',
  routes: [...stockRoutes, ...buyerRoutes],
  plugs: [
    furtherChecks.plug(checkLots),
    storeSheets.plug(sheetOfExport('exportLots')),
    storeSheets.plug(lotSheet),
  ],
};
