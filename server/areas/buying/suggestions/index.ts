import { z } from 'zod';
import { listRoutes } from '../../../http/record-routes';
import { type Route, writeRoute } from '../../../http/route';
import { PurchaseOrderRow } from '../purchase-orders';
import { Ordering, orderSuggested } from './ordering';
import { suggestionList } from './queries';

const path = '/purchase-orders/suggestions';

export { IS_SOLD } from './rule';

export const suggestionRoutes: Route[] = [
  ...listRoutes(
    {
      path,
      name: 'listPurchaseSuggestions',
      summary: 'What to buy, each with its working',
      permission: 'inventory-list',
    },
    suggestionList,
    {
      title: 'what_to_buy',
      columns: [
        ['product_code', 'text', (row) => row.code],
        ['product_name', 'text', (row) => row.name],
        ['supplier', 'text', (row) => row.supplier_name],
        ['unit', 'text'],
        ['on_hand', 'number'],
        ['expired', 'number'],
        ['on_order', 'number'],
        ['drafted', 'number'],
        ['projected', 'number'],
        ['recently_sold', 'number'],
        ['shipping_delay', 'number', (row) => row.lead_days],
        ['min_stock', 'number', (row) => row.minimum],
        ['target_stock', 'number', (row) => row.target],
        ['quantity', 'number'],
        ['purchase_unit', 'text'],
        ['purchase_quantity', 'number'],
      ],
    },
  ),
  writeRoute(
    {
      method: 'POST',
      path,
      name: 'draftSuggestedPurchases',
      summary: 'Make a draft purchase order for each supplier of what is suggested',
      permission: 'inventory-create',
      body: Ordering,
      data: z.array(PurchaseOrderRow),
    },
    (context, { body }) => orderSuggested(context, body),
  ),
];
