import { sql } from 'kysely';
import { dayOf } from '../../../../domain/dates';
import { seriesOf } from '../../../../domain/invoices';
import { searchText } from '../../../../domain/text';
import { now } from '../../../db/instants';
import type { Database, Db, Row } from '../../../db/types';
import type { Author } from '../../../http/audit';
import { lockStoreAsSystem } from '../../../http/scope';
import type { Found } from '../../../viettel/client';
import type { Stated } from '../../../viettel/xml';
import { noteAwaitedInvoices } from '../../money';
import { nextCheck } from './schedule';
import { audit, buyerColumns, chainOf, reread, sharingAccount, type StoredInvoice } from './storage';

// Records what the provider says of an invoice, each time in a short transaction of its own.

function statusOf(stored: StoredInvoice, { invoice_no, tax_status }: StoredInvoice): StoredInvoice['status'] {
  if (invoice_no === null) return 'pending';
  if (stored.status === 'replaced') return 'replaced';
  return tax_status === 'rejected' ? 'refused' : 'issued';
}

function withFound(stored: StoredInvoice, found: Found): StoredInvoice {
  const invoice_no = stored.invoice_no ?? found.invoiceNo ?? null;
  const issued_at = found.issuedAt?.toISOString() ?? stored.issued_at;
  const invoice: StoredInvoice = {
    ...stored,
    ...(invoice_no && found.tax && { tax_status: found.tax.status, tax_note: found.tax.note ?? null }),
    ...(invoice_no &&
      !stored.invoice_no && {
        invoice_series: seriesOf(invoice_no),
        search_text: searchText(invoice_no, stored.search_text),
      }),
    invoice_no,
    issued_at,
    date: issued_at ? dayOf(issued_at) : stored.date,
    reservation_code: found.reservationCode ?? stored.reservation_code,
    tax_authority_code: found.codeOfTax ?? stored.tax_authority_code,
    is_received: 1,
    failure: null,
    failure_reason: null,
  };
  const hasNewFiles = invoice_no !== stored.invoice_no || invoice.tax_status !== stored.tax_status;
  const status = statusOf(stored, invoice);
  return {
    ...invoice,
    status,
    check_at: nextCheck({ ...invoice, status }),
    files_at: hasNewFiles ? now() : stored.files_at,
  };
}

/** Runs `work` on the invoice as it is now, under its store's lock. */
function withLocked(
  database: Database,
  { id, store_id }: StoredInvoice,
  work: (db: Db, before: StoredInvoice) => Promise<void>,
): Promise<void> {
  return database.write(async (db) => {
    await lockStoreAsSystem(db, store_id);
    const selection = db.selectFrom('invoices').selectAll().where('id', '=', id);
    await work(db, await selection.forNoKeyUpdate().executeTakeFirstOrThrow());
  });
}

async function update(author: Author, before: StoredInvoice, changes: Partial<StoredInvoice>): Promise<void> {
  const { id, body: _body, ...fields } = { ...before, ...changes };
  await author.db.updateTable('invoices').set(fields).where('id', '=', id).execute();
  if (fields.status !== before.status) await noteAwaitedInvoices(author.db, before.order_id);
  await audit(author, { ...before, ...changes }, before);
}

/** A rejection is final once the books have gone on from it: with a later invoice, or by a cancellation. */
async function isLeftBehind(db: Db, invoice: StoredInvoice): Promise<boolean> {
  if (invoice.tax_status !== 'rejected') return false;
  const { status } = await db
    .selectFrom('documents')
    .select('status')
    .where('id', '=', invoice.document_id ?? invoice.order_id)
    .executeTakeFirstOrThrow();
  return status !== 'approved' || (await chainOf(db, invoice.order_id)).some(({ id }) => id > invoice.id);
}

/** An invoice is replaced only for as long as its replacement has force. */
async function settleParent(db: Db, { kind, status, parent_id }: StoredInvoice): Promise<void> {
  if (kind !== 'replacement' || parent_id === null || status === 'pending') return;
  const parent = await reread(db, { id: parent_id });
  const byItself = parent.tax_status === 'rejected' ? 'refused' : 'issued';
  await update({ db, actor: null }, parent, { status: status === 'refused' ? byItself : 'replaced' });
}

/** Whatever we thought before, the provider has this invoice. It is never sent again. */
export function recordFound(database: Database, seen: StoredInvoice, found: Found): Promise<void> {
  return withLocked(database, seen, async (db, before) => {
    if (await isLeftBehind(db, before)) return;
    const invoice = withFound(before, found);
    await update({ db, actor: null }, before, invoice);
    if (invoice.status !== before.status) await settleParent(db, invoice);
    const { invoice_no, template_code, seller_tax_code } = invoice;
    if (invoice_no === null || before.invoice_no !== null) return;

    await db
      .deleteFrom('missing_invoices')
      .where((eb) => eb.and({ invoice_no, template_code, seller_tax_code }))
      .where('store_id', 'in', sharingAccount(invoice.store_id))
      .execute();
    if (invoice.is_adopted) return;
    await db
      .updateTable('stores')
      .set({ cur_published_inv: sql<number>`cur_published_inv + 1` })
      .where('id', '=', invoice.store_id)
      .execute();
  });
}

/** Keeps a file with what it states. An adopted invoice names the buyer that it was really issued to. */
export function recordFile(
  database: Database,
  seen: StoredInvoice,
  { format, content }: Pick<Row<'invoice_files'>, 'format' | 'content'>,
  { total, buyer }: Stated,
): Promise<void> {
  return withLocked(database, seen, async (db, before) => {
    const file = { content, tax_status: seen.tax_status };
    await db
      .insertInto('invoice_files')
      .values({ ...file, format, invoice_id: seen.id, store_id: seen.store_id })
      .onConflict((same) => same.columns(['invoice_id', 'format']).doUpdateSet(file))
      .execute();
    await update({ db, actor: null }, before, {
      provider_total: total ?? before.provider_total,
      ...(before.is_adopted && buyer && buyerColumns(buyer, before.invoice_no, before.order_code)),
    });
  });
}

/** Sets when the files are next fetched, unless that has changed since it was read. Gives the invoice if it did. */
export function rescheduleFiles(
  database: Database,
  { id, files_at, tax_status }: StoredInvoice,
  next: string | null,
): Promise<StoredInvoice | undefined> {
  return database.write((db) =>
    db
      .updateTable('invoices')
      .set({ files_at: next })
      .where((eb) => eb.and({ id, files_at, tax_status }))
      .returningAll()
      .executeTakeFirst(),
  );
}
