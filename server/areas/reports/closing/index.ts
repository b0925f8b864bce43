import { z } from 'zod';
import { sumOf } from '../../../db/expressions';
import { DayText, Id } from '../../../http/fields';
import { PeriodQuery } from '../../../http/list';
import { summed } from '../../../http/list-routes';
import { listRoutes } from '../../../http/record-routes';
import { out } from '../../../http/replies';
import { readRoute, type Route, writeRoute } from '../../../http/route';
import { lockBooks } from '../../access';
import { checklist, Checklist } from './checklist';
import { differenceList, GAP_SUMS } from './differences';
import { unbilledList } from './unbilled';

export const closingRoutes: Route[] = [
  readRoute(
    {
      path: '/month-end/checklist',
      name: 'getClosingChecklist',
      summary: 'What to put right before a period is locked',
      permission: 'sales-list',
      query: PeriodQuery,
      data: Checklist,
    },
    ({ actor }, { services, query }) =>
      services.database.snapshot(({ db }) => checklist({ db, actor }, query)),
  ),
  ...listRoutes(
    {
      path: '/month-end/invoice-differences',
      name: 'listInvoiceDifferences',
      summary: "The documents by which a period's books differ from its e-invoices",
      permission: 'order-list',
    },
    differenceList,
    {
      title: 'invoice_differences',
      columns: [
        ['code', 'text'],
        ['document_kind', 'choice'],
        ['date', 'day'],
        ['reason', 'choice'],
        ['invoice_no', 'text'],
        ['invoice_date', 'day'],
        ['difference', 'money'],
        ['vat_difference', 'money'],
      ],
    },
    summed(GAP_SUMS),
  ),
  ...listRoutes(
    {
      path: '/month-end/unbilled',
      name: 'listUnbilledPurchases',
      summary: "A period's purchases that have no invoice number",
      permission: 'debt-list',
    },
    unbilledList,
    {
      title: 'unbilled_purchases',
      columns: [
        ['code', 'text'],
        ['document_kind', 'choice'],
        ['date', 'day'],
        ['supplier_name', 'text', 'seller_name'],
        ['total', 'money'],
      ],
    },
    summed({ total: sumOf('d.total') }),
  ),
  writeRoute(
    {
      method: 'POST',
      path: '/month-end/lock',
      name: 'lockBooks',
      summary: "Lock a store's books up to a day that has ended. A later lock stays",
      permission: 'locking-update',
      body: z.object({ store_id: Id.optional(), date: DayText }),
      data: z.object({ books_locked_until: out.day.nullable() }),
    },
    (context, { body }) => lockBooks(context, body.store_id, body.date),
  ),
];
