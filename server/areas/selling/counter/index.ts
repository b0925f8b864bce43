import { z } from 'zod';
import { LIMITS } from '../../../../domain/limits';
import { storeSheets } from '../../../http/export';
import { Ids, requiredText } from '../../../http/fields';
import type { Module } from '../../../http/modules';
import { listRoutes } from '../../../http/record-routes';
import { Nothing, readRoute, writeRoute } from '../../../http/route';
import { authoredTables } from '../../access';
import { takeDraft } from './drafts';
import { takeSale } from './intake';
import { counterSheet, joined, offlineSaleList, offlineSales, SALE_COLUMNS } from './queries';
import { dismissHeldSale, postHeldSale, reviewSales } from './review';
import { CounterSale, DraftOutcome, OfflineSale, QueuedDraft, SaleMending, SaleOutcome } from './schema';

export { saleTaken } from './intake';
export { countOpenSales } from './queries';
export { saleToInvoice } from './sale';

const LISTED = '/counter/offline-sales';
// Whoever may sell must not pass their own sales.
const owners = { permission: 'owner' } as const;

export const counter: Module = {
  tag: 'counter',
  plugs: [storeSheets.plug(counterSheet), authoredTables.plug('counter_sales')],
  routes: [
    writeRoute(
      {
        method: 'POST',
        path: '/counter/sales',
        name: 'sellAtCounter',
        summary:
          'Make an approved order and its receipts, once for a `client_id`. Also needs `order-update`, and `takings-create` for payments',
        permission: 'order-create',
        body: CounterSale,
        data: SaleOutcome,
      },
      (context, { body, services }) => takeSale(context, services, body),
    ),
    writeRoute(
      {
        method: 'POST',
        path: '/counter/drafts',
        name: 'queueDraft',
        summary: 'Make a draft order, once for a `client_id`',
        permission: 'order-create',
        salesStaff: true,
        body: QueuedDraft,
        data: DraftOutcome,
      },
      (context, { body }) => takeDraft(context, body),
    ),
    ...listRoutes(
      {
        ...owners,
        path: LISTED,
        name: 'listOfflineSales',
        summary: 'A page of the offline sales that departed from the rules or could not post',
      },
      offlineSaleList,
      {
        title: 'offline_sale',
        columns: [...SALE_COLUMNS, ['findings', 'text', (sale) => joined(sale.findings)]],
      },
    ),
    readRoute(
      {
        ...owners,
        path: `${LISTED}/:id`,
        name: 'getOfflineSale',
        summary: 'One sale of that list',
        data: OfflineSale,
      },
      (context, { id }) => offlineSales.load(context, id),
    ),
    writeRoute(
      {
        ...owners,
        method: 'POST',
        path: `${LISTED}/review`,
        name: 'reviewOfflineSales',
        summary: 'Mark posted sales as reviewed: all or none',
        body: Ids,
        data: Nothing,
      },
      (context, { body }) => reviewSales(context, body.ids),
    ),
    writeRoute(
      {
        ...owners,
        method: 'POST',
        path: `${LISTED}/post/:id`,
        name: 'postHeldSale',
        summary: 'Post a held sale. What is sent replaces that part of it',
        body: SaleMending,
        data: OfflineSale,
      },
      (context, { id, body }) => postHeldSale(context, id, body),
    ),
    writeRoute(
      {
        ...owners,
        method: 'POST',
        path: `${LISTED}/dismiss/:id`,
        name: 'dismissHeldSale',
        summary: 'Leave a held sale out of the books for good',
        body: z.object({ reason: requiredText(LIMITS.note) }),
        data: OfflineSale,
      },
      (context, { id, body }) => dismissHeldSale(context, id, body.reason),
    ),
  ],
};
