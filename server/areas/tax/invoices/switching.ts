import { sql } from 'kysely';
import { distinct } from '../../../../domain/collections';
import type { Db } from '../../../db/types';
import { type Author, recordChanges } from '../../../http/audit';
import { invalid } from '../../../messages/refusals';
import { forgetInvoicePasswords } from '../../access';
import { noteAwaitedInvoices } from '../../money';
import { retryFailedSales } from './counter';

// Viettel has one address, and the account alone decides whether an invoice is real. So no account, invoice or
// waiting sale of one kind stays for the other.

function realIn(db: Db) {
  return db
    .selectFrom('invoices')
    .select('store_id')
    .where('is_sample', '=', 0)
    .where((eb) =>
      eb.or([
        eb('status', '<>', 'refused'),
        eb('is_received', '=', 1),
        eb('unanswered', '>', 0),
        eb('parent_id', 'is not', null),
      ]),
    );
}

/** After a restore, only the provider may have the real ones. */
async function refuseIfReal(db: Db): Promise<void> {
  const real = await realIn(db)
    .unionAll(db.selectFrom('invoice_queue').select('store_id'))
    .unionAll(db.selectFrom('missing_invoices').select('store_id'))
    .limit(1)
    .executeTakeFirst();
  if (real) throw invalid('mode', 'invoices_are_real');
}

/** Undefined where there is none. */
export async function wasLastInvoiceSample(db: Db): Promise<boolean | undefined> {
  const last = await db
    .selectFrom('invoices')
    .select('is_sample')
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
  return last && last.is_sample === 1;
}

function samplesIn(db: Db) {
  return db.selectFrom('invoices').where('is_sample', '=', 1);
}

async function discardSamples(author: Author): Promise<void> {
  const { db } = author;
  const samples = await samplesIn(db)
    .select(['id', 'store_id', 'order_id', 'order_code', 'invoice_no', 'total'])
    .orderBy('id')
    .execute();
  // If the account was a real one after all, the next comparison lists its invoices as missing from the books.
  await db
    .updateTable('invoice_comparisons')
    .set({ compared_at: sql<string>`(select min(created_at) from invoices where is_sample = 1)` })
    .where('store_id', 'in', samplesIn(db).select('store_id'))
    .execute();
  await db.deleteFrom('invoice_files').where('invoice_id', 'in', samplesIn(db).select('id')).execute();
  await db.deleteFrom('invoices').where('is_sample', '=', 1).execute();
  await db.deleteFrom('missing_invoices').execute();
  await db.deleteFrom('invoice_queue').execute();
  for (const orderId of distinct(samples.map(({ order_id }) => order_id)))
    await noteAwaitedInvoices(db, orderId);
  await recordChanges(
    author,
    samples.map(({ id, store_id, order_code, invoice_no, total }) => ({
      entity: 'invoice',
      id,
      storeId: store_id,
      label: invoice_no ?? order_code,
      action: 'deleted',
      before: { invoice_no, total, sample_invoice: true },
    })),
  );
}

/** Goes from live accounts to test ones, or back. Needs every business's lock. */
export async function changeInvoicingKind(
  author: Author,
  toTest: boolean,
  isConfirmed: boolean,
): Promise<void> {
  const { db } = author;
  if (toTest) await refuseIfReal(db);
  // Only a variable puts samples beside real invoices, and a real account may have issued them.
  const discards = !toTest && !(await realIn(db).limit(1).executeTakeFirst());
  const samples = discards ? (await samplesIn(db).select('id').execute()).length : 0;
  const stores = await forgetInvoicePasswords(author);
  if (samples + stores > 0 && !isConfirmed) {
    const toLive = samples > 0 ? 'invoicing_to_live' : 'invoicing_to_live_keeping';
    throw invalid('confirm', toTest ? 'invoicing_to_test' : toLive, { stores, samples });
  }
  if (discards) await discardSamples(author);
}

export async function resumeInvoicing(db: Db): Promise<void> {
  for (const { store_id } of await db.selectFrom('invoice_queue').select('store_id').distinct().execute())
    await retryFailedSales(db, store_id);
}
