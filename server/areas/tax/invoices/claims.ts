import { randomUUID } from 'node:crypto';
import type { Updateable } from 'kysely';
import { today } from '../../../../domain/dates';
import { now } from '../../../db/instants';
import type { Database, Tables } from '../../../db/types';
import type { Context } from '../../../http/context';
import { lockStoreAsSystem } from '../../../http/scope';
import { signedSums } from '../../../viettel/amounts';
import { invoiceBody, repriced } from '../../../viettel/body';
import type { Trouble } from '../../../viettel/errors';
import type { InvoiceBody } from '../../../viettel/protocol';
import { noteAwaitedInvoices } from '../../money';
import { claim, nextCheck, quietUntil } from './schedule';
import { audit, bodyOf, buyerColumns, type Draft, type StoredInvoice } from './storage';

// Who may send or look up an invoice next. Each write is a short transaction, between calls to the provider.

/** Stores a draft, claimed for sending. Needs the store's lock. Another try at an unissued invoice keeps its row. */
export async function insertClaimed(
  context: Context,
  { order, content, ...draft }: Draft,
  sender: Pick<
    StoredInvoice,
    'seller_tax_code' | 'transaction_uuid' | 'template_code' | 'is_sample' | 'is_adopted'
  >,
  refused?: StoredInvoice,
): Promise<StoredInvoice> {
  const { db, actor } = context;
  const { buyer, correction } = content;
  const { transaction_uuid } = sender;
  // A try that the provider certainly did not issue gives its id up, so that the ids in use have no gaps.
  await db
    .updateTable('invoices')
    .set({ transaction_uuid: randomUUID() })
    .where((eb) => eb.and({ transaction_uuid, status: 'refused', unanswered: 0, is_received: 0 }))
    .execute();
  const values = {
    ...content.template,
    ...sender,
    ...signedSums(content.items),
    ...claim(refused?.unanswered ?? 0),
    body: JSON.stringify(invoiceBody(transaction_uuid, content)),
    store_id: order.store_id,
    order_id: order.id,
    order_code: order.code,
    kind: content.kind,
    parent_id: draft.parent_id,
    document_id: draft.document_id,
    date: today(),
    ...buyerColumns(buyer, order.code),
    reason: correction?.reason,
    agreement: correction?.agreement,
    agreement_date: correction?.agreement_date,
    failure: null,
    failure_reason: null,
    created_by: actor.id,
    created_at: now(),
  };
  const invoice = await (
    refused
      ? db.updateTable('invoices').set(values).where('id', '=', refused.id).returningAll()
      : db.insertInto('invoices').values(values).returningAll()
  ).executeTakeFirstOrThrow();
  await noteAwaitedInvoices(db, order.id);
  await audit(context, invoice, refused);
  return invoice;
}

/** Changes an invoice only if nobody has claimed it, or heard of it from the provider, since it was read. */
function updateUnclaimed(database: Database, seen: StoredInvoice, fields: Updateable<Tables['invoices']>) {
  const changesOrder = fields.status === 'refused';
  return database.write(async (db) => {
    if (changesOrder) await lockStoreAsSystem(db, seen.store_id);
    const invoice = await db
      .updateTable('invoices')
      .set(fields)
      .where((eb) => eb.and({ id: seen.id, status: 'pending', is_received: 0, send_after: seen.send_after }))
      .returningAll()
      .executeTakeFirst();
    if (invoice && changesOrder) await noteAwaitedInvoices(db, seen.order_id);
    return invoice;
  });
}

export function claimAgain(database: Database, seen: StoredInvoice): Promise<StoredInvoice | undefined> {
  return updateUnclaimed(database, seen, {
    ...claim(seen.unanswered),
    body: JSON.stringify(repriced(bodyOf(seen))),
  });
}

/** Takes the place of a send that the provider certainly refused. */
export function claimInstead(
  database: Database,
  claimed: StoredInvoice,
  body: InvoiceBody,
): Promise<StoredInvoice | undefined> {
  return updateUnclaimed(database, claimed, { ...claim(claimed.unanswered - 1), body: JSON.stringify(body) });
}

export async function giveUp(database: Database, seen: StoredInvoice): Promise<void> {
  await updateUnclaimed(database, seen, { status: 'refused', failure: seen.failure ?? 'no_answer' });
}

/** Ends a send that failed. Unless the provider certainly did nothing, the invoice stays pending. */
export async function recordFailedSend(
  database: Database,
  claimed: StoredInvoice,
  trouble: Trouble,
): Promise<void> {
  const unanswered = claimed.unanswered - 1;
  await updateUnclaimed(database, claimed, {
    failure: trouble.failure,
    failure_reason: trouble.reason,
    failure_reply: trouble.raw ?? null,
    ...(trouble.mayHaveActed
      ? { send_after: quietUntil() }
      : { status: 'refused', unanswered, check_at: unanswered > 0 ? now() : null }),
  });
}

export async function recordFailedLookUp(
  database: Database,
  { id }: StoredInvoice,
  trouble: Trouble,
): Promise<void> {
  await database.write((db) =>
    db
      .updateTable('invoices')
      .set({ failure: trouble.failure, failure_reason: trouble.reason })
      .where((eb) => eb.and({ id, status: 'pending' }))
      .execute(),
  );
}

/** Takes a due check, unless another process has. */
export function claimCheck(database: Database, id: number): Promise<StoredInvoice | undefined> {
  return database.write(async (db) => {
    const due = await db
      .selectFrom('invoices')
      .selectAll()
      .where('id', '=', id)
      .where('check_at', '<=', now())
      .forNoKeyUpdate()
      .executeTakeFirst();
    if (due)
      await db
        .updateTable('invoices')
        .set({ check_at: nextCheck(due) })
        .where('id', '=', id)
        .execute();
    return due;
  });
}
