import { z } from 'zod';
import { LIMITS } from '../../../../domain/limits';
import type { Db } from '../../../db/types';
import { storeSheets } from '../../../http/export';
import type { Module } from '../../../http/modules';
import { querySheet } from '../../../http/query-sheet';
import { asAttachment, type Call, readContext, type Route, writeRoute } from '../../../http/route';
import { inScope, peekAtStore } from '../../../http/scope';
import { found } from '../../../messages/refusals';
import { Receipt } from '../receipts';
import { readInvoice } from './invoice';
import { planImport } from './plan';
import { InvoicePreview, InvoiceUpload } from './schema';
import { importInvoice } from './service';

const UPLOAD = {
  method: 'POST',
  body: InvoiceUpload,
  multipart: true,
  maxFileBytes: LIMITS.billBytes,
} as const;
const BYTES = 'application/octet-stream';

const previewRoute: Route = {
  ...UPLOAD,
  path: '/receipt/import-invoice/preview',
  name: 'previewReceiptImport',
  summary: "What a supplier's e-invoice says, and what was found for it. Saves nothing",
  access: { permission: 'inventory-create' },
  response: z.object({ data: InvoicePreview }),
  async handle(call, actor) {
    const { body, services } = call as Call<unknown, InvoiceUpload>;
    const context = readContext(services, actor);
    const store = await peekAtStore(context, body.store_id);
    const invoice = await readInvoice(body.file);
    const plan = await planImport(context.db, store.id, invoice, body);
    return { data: InvoicePreview.parse({ ...invoice, ...plan, supplier_id: plan.supplier?.id ?? null }) };
  },
};

const fileRoute: Route = {
  method: 'GET',
  path: '/receipt/invoice-file/:id',
  name: 'downloadReceiptFile',
  summary: 'The e-invoice that a stock-in was made from, as it was uploaded',
  access: { permission: 'inventory-list' },
  response: BYTES,
  async handle({ id, services, reply }, actor) {
    const { name, content } = found(
      await services.database.reader
        .selectFrom('bill_files')
        .select(['name', 'content'])
        .where('document_id', '=', id)
        .where(inScope(actor, 'store_id'))
        .executeTakeFirst(),
    );
    asAttachment(reply, name, BYTES);
    return content;
  },
};

/** Names the files that come in the store's invoice archive. */
const fileSheet = querySheet(
  (db: Db, storeId: number) =>
    db
      .selectFrom('bill_files as f')
      .innerJoin('documents as d', 'd.id', 'f.document_id')
      .select(['d.code', 'f.seller_tax_code', 'f.total', 'f.name as file'])
      .where('f.store_id', '=', storeId)
      .orderBy('f.id'),
  {
    title: 'bill_files',
    columns: [
      ['code', 'text'],
      ['seller_tax_code', 'text'],
      ['total', 'money'],
      ['file', 'text'],
    ],
  },
);

export const invoiceImport: Module = {
  tag: 'receipts',
  routes: [
    writeRoute(
      {
        ...UPLOAD,
        path: '/receipt/import-invoice',
        name: 'importReceipt',
        summary: "Make a draft stock-in from a supplier's e-invoice",
        permission: 'inventory-create',
        data: Receipt,
        prepare: (_, { body }) => readInvoice(body.file),
      },
      (context, { body }, invoice) => importInvoice(context, body, invoice),
    ),
    previewRoute,
    fileRoute,
  ],
  plugs: [storeSheets.plug(fileSheet)],
};
