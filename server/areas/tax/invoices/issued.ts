import { zipSync } from 'fflate';
import { distinct } from '../../../../domain/collections';
import { today } from '../../../../domain/dates';
import { INVOICE_FORMATS, type InvoiceFormat } from '../../../../domain/invoices';
import { chunked } from '../../../db/rows';
import type { Context, Services } from '../../../http/context';
import { refuseIfExpired } from '../../../http/scope';
import { conflict, required } from '../../../messages/refusals';
import type { Viettel } from '../../../viettel/client';
import { troubleOf } from '../../../viettel/errors';
import { storedStore } from '../../access';
import { orders } from '../../selling';
import { follow } from './delivery';
import { currentFile, fileName, keepFiles, keptFile } from './files';
import { findClient, orRefusal, providerRefusal, requireClient } from './provider';
import { storedInvoice } from './queries';
import type { NamedFile } from './route-kinds';
import { isLive, isRejected, standingIn } from './rules';
import { chainOf, reread, type StoredInvoice } from './storage';

// What can be done with an invoice that exists.

const DOWNLOADS_AT_ONCE = 4;

function numberOf({ invoice_no, status, order_code: code }: StoredInvoice): string {
  if (invoice_no === null) throw conflict(status === 'pending' ? 'invoice_pending' : 'no_invoice', { code });
  return invoice_no;
}

export async function invoiceOfOrder(context: Context, orderId: number): Promise<StoredInvoice> {
  const { code } = await orders.load(context, orderId);
  const chain = await chainOf(context.db, orderId);
  const invoice = standingIn(chain) ?? chain.find(isLive);
  if (!invoice) throw conflict('no_invoice', { code });
  return invoice;
}

/** An expired store may still read its invoices, but not act on them. */
async function actingClient(
  context: Context,
  services: Services,
  { store_id }: StoredInvoice,
): Promise<Viettel> {
  const store = await storedStore(context, store_id);
  refuseIfExpired(context.actor, store);
  return requireClient(services, store);
}

/** The provider is asked only for a file that is not kept, or is out of date. If it fails, the kept one serves. */
async function contentOf(
  context: Context,
  services: Services,
  invoice: StoredInvoice,
  format: InvoiceFormat,
): Promise<Buffer> {
  const store = await storedStore(context, invoice.store_id);
  const kept = await keptFile(context.db, invoice, format);
  if (!kept)
    return orRefusal(currentFile(services.database, await requireClient(services, store), invoice, format));
  const viettel = await findClient(services, store);
  if (!viettel || kept.tax_status === invoice.tax_status) return kept.content;
  return currentFile(services.database, viettel, invoice, format).catch((error: unknown) => {
    troubleOf(error);
    return kept.content;
  });
}

export async function download(
  context: Context,
  services: Services,
  invoice: StoredInvoice,
  format: InvoiceFormat = 'pdf',
): Promise<NamedFile> {
  numberOf(invoice);
  return { name: fileName(invoice, format), bytes: await contentOf(context, services, invoice, format) };
}

/** Every file or none, so that an archive is never short without anyone knowing. */
export async function downloadMany(
  context: Context,
  services: Services,
  ids: readonly number[],
  format?: InvoiceFormat,
): Promise<NamedFile> {
  const invoices = await Promise.all(distinct(ids).map((id) => storedInvoice(context, id)));
  for (const invoice of invoices) numberOf(invoice);
  const wanted = invoices.flatMap((invoice) =>
    (format ? [format] : INVOICE_FORMATS).map((one) => [invoice, one] as const),
  );
  const files: NamedFile[] = [];
  for (const batch of chunked(wanted, DOWNLOADS_AT_ONCE))
    files.push(...(await Promise.all(batch.map((file) => download(context, services, ...file)))));
  const entries = Object.fromEntries(files.map(({ name, bytes }) => [name, bytes]));
  return { name: `hoa-don-${today()}.zip`, bytes: zipSync(entries, { level: 0 }) };
}

/** Gives the address that it went to. */
export async function mail(
  context: Context,
  services: Services,
  invoice: StoredInvoice,
  email?: string | null,
): Promise<string> {
  const viettel = await actingClient(context, services, invoice);
  const number = numberOf(invoice);
  if (isRejected(invoice)) throw conflict('invoice_rejected', { number });
  const address = required('email', email ?? invoice.buyer_email);
  await orRefusal(viettel.mail(invoice.seller_tax_code, invoice.transaction_uuid, email ?? undefined));
  return address;
}

export async function refresh(context: Context, services: Services, invoice: StoredInvoice): Promise<void> {
  const { database } = services;
  const viettel = await actingClient(context, services, invoice);
  const trouble = await follow(database, viettel, invoice);
  if (trouble) throw providerRefusal(trouble);
  await keepFiles(database, viettel, await reread(database.reader, invoice));
}

/** For an account that does not pass its invoices on by itself. */
export async function sendToTaxAuthority(
  context: Context,
  services: Services,
  invoice: StoredInvoice,
): Promise<void> {
  const viettel = await actingClient(context, services, invoice);
  numberOf(invoice);
  if (invoice.tax_status === 'not_sent')
    await orRefusal(viettel.sendToTax(invoice.seller_tax_code, invoice.transaction_uuid, invoice.date));
  await follow(services.database, viettel, invoice);
}
