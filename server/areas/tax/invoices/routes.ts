import { z } from 'zod';
import { type Access, EVERYONE } from '../../../http/access';
import { IdFilter } from '../../../http/list';
import { summed } from '../../../http/list-routes';
import { listRoutes } from '../../../http/record-routes';
import { out } from '../../../http/replies';
import { readRoute, type Route, writeRoute } from '../../../http/route';
import { lockStore } from '../../../http/scope';
import { loadInvoicing, loadUsage, testConnection } from './account';
import { archiveRoutes } from './archive';
import { issuingRoutes } from './issue-routes';
import { download, downloadMany, invoiceOfOrder, mail, refresh, sendToTaxAuthority } from './issued';
import { missingRoutes } from './missing';
import { buyerOfOrder, INVOICE_SUMS, invoiceList, loadInvoice, storedInvoice } from './queries';
import { actionRoute, fileRoute, PATH, ZIP } from './route-kinds';
import {
  BulkDownload,
  Buyer,
  Connection,
  ConnectionTest,
  Download,
  Invoice,
  InvoiceUsage,
  Invoicing,
  Mailing,
} from './schema';
import { markReviewed } from './storage';
import { waitingRoutes } from './waiting';

const readers: Access = { permission: 'order-list' };
const OfStore = z.object({ store_id: IdFilter });

const WAYS_TO_NAME = [
  {
    suffix: '',
    name: 'OrderInvoice',
    subject: 'the standing invoice of the order with this id',
    find: invoiceOfOrder,
    salesStaff: true,
  },
  {
    suffix: '-by-id',
    name: 'Invoice',
    subject: 'the invoice with this id',
    find: storedInvoice,
    salesStaff: false,
  },
];

const deliveryRoutes = WAYS_TO_NAME.flatMap(({ suffix, name, subject, find, salesStaff }) => [
  fileRoute(
    {
      path: `/download${suffix}/:id`,
      name: `download${name}`,
      summary: `The PDF, or the zipped XML, of ${subject}`,
      salesStaff,
      body: Download,
      response: 'application/octet-stream',
    },
    async (context, { id, services, body }) =>
      download(context, services, await find(context, id), body.format),
  ),
  actionRoute(
    {
      path: `/send-email${suffix}/:id`,
      name: `mail${name}`,
      summary: `Have the provider e-mail ${subject}`,
      body: Mailing,
      data: z.object({ email: out.text }),
    },
    async (context, { id, services, body }) => ({
      email: await mail(context, services, await find(context, id), body.email),
    }),
  ),
]);

const followUpRoutes = [
  {
    path: '/refresh/:id',
    name: 'refreshInvoice',
    summary: 'Ask the provider about an invoice now',
    act: refresh,
  },
  {
    path: '/send-to-tax/:id',
    name: 'sendInvoiceToTax',
    summary: 'Pass a `not_sent` invoice to the tax authority',
    act: sendToTaxAuthority,
  },
].map(({ act, ...endpoint }) =>
  actionRoute({ ...endpoint, data: Invoice }, async (context, { id, services, language }) => {
    await act(context, services, await storedInvoice(context, id));
    return loadInvoice(context, id, language);
  }),
);

export const invoiceRoutes: Route[] = [
  ...listRoutes(
    {
      path: PATH,
      name: 'listInvoices',
      summary: 'A page of invoices, with the sums of those that stand',
      ...readers,
      beside: true,
    },
    invoiceList,
    {
      title: 'invoice',
      columns: [
        ['invoice_no', 'text'],
        ['template_code', 'text'],
        ['date', 'day'],
        ['kind', 'choice'],
        ['status', 'choice'],
        ['tax_status', 'choice'],
        ['order_code', 'text'],
        ['buyer', 'text', ({ buyer }) => buyer.name],
        ['tax_code', 'text', ({ buyer }) => buyer.tax_code],
        ['taxable', 'money', (invoice) => invoice.sub_total],
        ['total_vat', 'money'],
        ['total', 'money'],
        ['provider_total', 'money'],
        ['reason', 'text'],
        ['note', 'choice', (invoice) => (invoice.is_sample ? 'sample_invoice' : null)],
      ],
    },
    {
      ...summed(INVOICE_SUMS),
      lines: [
        ['taxable', 'money', (sums) => sums.sub_total],
        ['total_vat', 'money'],
        ['total', 'money'],
      ],
    },
  ),
  readRoute(
    {
      path: `${PATH}/status`,
      name: 'getInvoicing',
      summary: 'Whether e-invoicing is on, and in which stores',
      ...EVERYONE,
      query: OfStore,
      data: Invoicing,
    },
    (context, { services, query }) => loadInvoicing(context, services, query.store_id),
  ),
  readRoute(
    {
      path: `${PATH}/get-invoice-usage`,
      name: 'getInvoiceUsage',
      summary: "A store's used and unused invoice numbers, as last heard from the provider",
      permission: ['dashboard-list', 'order-list', 'store-list', 'store-update'],
      query: OfStore,
      data: InvoiceUsage,
    },
    (context, { services, query }) => loadUsage(context, services, query.store_id),
  ),
  readRoute(
    {
      path: `${PATH}/:id`,
      name: 'getInvoice',
      summary: 'One invoice with its lines and its chain',
      ...readers,
      data: Invoice,
    },
    (context, { id, language }) => loadInvoice(context, id, language),
  ),
  readRoute(
    {
      path: `${PATH}/buyer/:id`,
      name: 'getInvoiceBuyer',
      summary: 'The buyer that an invoice of the order with this id names by default',
      ...readers,
      query: z.object({
        as: z
          .enum(['present'])
          .optional()
          .meta({ description: "Gives the agent's record as it is now instead" }),
      }),
      data: Buyer,
    },
    (context, { id, query }) => buyerOfOrder(context, id, query.as),
  ),
  writeRoute(
    {
      method: 'POST',
      path: `${PATH}/review/:id`,
      name: 'reviewInvoice',
      summary: "Mark an invoice's `problem` as dealt with",
      permission: 'invoicing-create',
      data: Invoice,
    },
    async (context, { id, language }) => {
      await lockStore(context, (await storedInvoice(context, id)).store_id);
      if ((await loadInvoice(context, id, language)).problem) await markReviewed(context, id);
      return loadInvoice(context, id, language);
    },
  ),
  ...missingRoutes,
  ...waitingRoutes,
  ...archiveRoutes,
  ...issuingRoutes,
  ...deliveryRoutes,
  ...followUpRoutes,
  fileRoute(
    {
      path: '/bulk-download',
      name: 'downloadInvoices',
      summary: 'The files of several invoices, as one zip',
      body: BulkDownload,
      response: ZIP,
    },
    (context, { services, body }) => downloadMany(context, services, body.invoice_ids, body.format),
  ),
  actionRoute(
    {
      path: '/test-connection',
      name: 'testInvoiceConnection',
      summary: 'Sign in to the provider and list its templates',
      permission: 'store-update',
      body: ConnectionTest,
      data: Connection,
    },
    (context, { services, body }) => testConnection(context, services, body),
  ),
];
