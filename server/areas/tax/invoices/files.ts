import { INVOICE_FORMATS, type InvoiceFormat } from '../../../../domain/invoices';
import { now } from '../../../db/instants';
import type { Database, Db, Row } from '../../../db/types';
import type { Viettel } from '../../../viettel/client';
import { type Trouble, troubleOf } from '../../../viettel/errors';
import { readInvoiceXml } from '../../../viettel/xml';
import { nextFetch } from './schedule';
import { recordFile, rescheduleFiles } from './findings';
import type { StoredInvoice } from './storage';

// The provider's PDF and XML are kept with the invoice, so that they outlive the contract.

const INVOICES_PER_ROUND = 20;

/** A number is unique only within its seller and template. */
export function fileName(
  invoice: Pick<StoredInvoice, 'seller_tax_code' | 'template_code' | 'invoice_no'>,
  format: InvoiceFormat,
): string {
  const name = [invoice.seller_tax_code, invoice.template_code, invoice.invoice_no].join('-');
  return `${name.replace(/[^\w-]/g, '_')}.${format === 'pdf' ? 'pdf' : 'zip'}`;
}

export function keptFile(
  db: Db,
  { id }: StoredInvoice,
  format: InvoiceFormat,
): Promise<Row<'invoice_files'> | undefined> {
  return db
    .selectFrom('invoice_files')
    .selectAll()
    .where((eb) => eb.and({ invoice_id: id, format }))
    .executeTakeFirst();
}

/** The kept file, unless the tax authority has answered since. Then the provider's, which is kept in its place. */
export async function currentFile(
  database: Database,
  viettel: Viettel,
  invoice: StoredInvoice,
  format: InvoiceFormat,
): Promise<Buffer> {
  const { seller_tax_code, template_code, invoice_no, tax_status } = invoice;
  const kept = await keptFile(database.reader, invoice, format);
  if (kept && kept.tax_status === tax_status) return kept.content;
  const content = await viettel.download(seller_tax_code, template_code, invoice_no ?? '', format);
  await recordFile(database, invoice, { format, content }, format === 'xml' ? readInvoiceXml(content) : {});
  return content;
}

/** Fetches the files that an invoice is due, unless another process does. Gives the trouble of one that did not come. */
export async function keepFiles(
  database: Database,
  viettel: Viettel,
  seen: StoredInvoice,
): Promise<Trouble | undefined> {
  const claimed = seen.files_at === null ? undefined : await rescheduleFiles(database, seen, nextFetch(seen));
  if (!claimed) return undefined;
  let trouble: Trouble | undefined;
  // In turn, so that a wrong password is not tried again for the second file.
  for (const format of INVOICE_FORMATS)
    if (trouble?.failure !== 'sign_in')
      trouble = await currentFile(database, viettel, claimed, format).then(() => trouble, troubleOf);
  if (!trouble) await rescheduleFiles(database, claimed, null);
  return trouble;
}

/** The newest first, so that a long history does not hold back the check of today's totals. */
export async function keepDueFiles(database: Database, viettel: Viettel, storeId: number): Promise<void> {
  const due = await database.reader
    .selectFrom('invoices')
    .selectAll()
    .where('store_id', '=', storeId)
    .where('files_at', '<=', now())
    .orderBy('id', 'desc')
    .limit(INVOICES_PER_ROUND)
    .execute();
  for (const invoice of due) {
    const failure = (await keepFiles(database, viettel, invoice))?.failure;
    if (failure !== 'sign_in' && failure !== 'no_answer') continue;
    // The rest would fail too, and a wrong password must not be tried over and over.
    await database.write((db) =>
      db
        .updateTable('invoices')
        .set({ files_at: nextFetch(invoice) })
        .where('store_id', '=', storeId)
        .where('files_at', '<=', now())
        .execute(),
    );
    return;
  }
}
