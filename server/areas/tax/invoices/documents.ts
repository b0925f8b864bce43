import { sql } from 'kysely';
import type { ChangeInvoiceStatus, OrderInvoiceStatus } from '../../../../domain/invoices';
import type { Db } from '../../../db/types';
import type { Context } from '../../../http/context';
import { conflict, invalid } from '../../../messages/refusals';
import { compare, type Difference, furtherChecks, type Scope } from '../../../books';
import { type Document, documentCancelling } from '../../../documents';
import { invoiceAccountChanging, authoredTables } from '../../access';
import { invoiceFacts } from '../../money';

// What orders, returns and debt adjustments show of their e-invoices, and what those forbid.

function ofStanding<Value>(
  column: 'id' | 'invoice_no' | 'reservation_code',
  order: 'd.id' | 'd.corrected_order_id',
) {
  return sql<Value | null>`(select ${sql.ref(column)} from invoices where order_id = ${sql.ref(order)}
    and kind in ('original', 'replacement') and status = 'issued')`;
}

function ofOwn<Value>(column: 'id' | 'status') {
  return sql<Value | null>`(select ${sql.ref(column)} from invoices where document_id = d.id and status <> 'refused')`;
}

const PENDING_ID = sql<
  number | null
>`(select id from invoices where order_id = d.id and kind = 'original' and status = 'pending')`;

const ORDER_STATUS = sql<OrderInvoiceStatus>`coalesce((
  select case status when 'pending' then 'pending' else 'issued' end from invoices
  where order_id = d.id and kind = 'original' and status <> 'refused'), 'none')`;

/** Only a return or a price adjustment changes an invoice's money. */
export const CHANGE_STATUS = sql<ChangeInvoiceStatus>`coalesce(${ofOwn('status')}, case
  when d.status = 'approved' and (d.kind = 'return' or (d.kind = 'debt_adjustment' and d.adjustment_kind = 'price'))
    and ${ofStanding('id', 'd.corrected_order_id')} is not null then 'due' else 'none' end)`;

/** An invoice cannot be cancelled, so neither can what it was issued for. */
async function refuseIfInvoiced(
  { db }: Context,
  { id, kind, code, corrected_order_id }: Document,
): Promise<void> {
  if (kind !== 'order' && corrected_order_id === null) return;
  const invoice = await db
    .selectFrom('invoices')
    .select('invoice_no')
    .where((eb) => eb.or({ order_id: id, document_id: id }))
    .where('status', 'in', ['pending', 'issued'])
    .orderBy('id')
    .executeTakeFirst();
  if (invoice)
    throw conflict(invoice.invoice_no ? 'invoice_stands' : 'invoice_pending', {
      code,
      number: invoice.invoice_no ?? '',
    });
  // One that the books lack is known only by its order, and may be the adjustment for this very document.
  const missing = await db
    .selectFrom('missing_invoices')
    .select('invoice_no as number')
    .where('order_id', 'in', [id, corrected_order_id ?? id])
    .where('is_reviewed', '=', 0)
    .executeTakeFirst();
  if (missing) throw conflict('invoice_missing', { code, ...missing });
}

/** Another account might not find a pending invoice, and would then issue it again. */
async function refuseAccountChange(db: Db, store_id: number): Promise<void> {
  const pending = await db
    .selectFrom('invoices')
    .select('order_code as code')
    .where((eb) => eb.and({ store_id, status: 'pending' }))
    .executeTakeFirst();
  if (pending) throw invalid('invoice_username', 'invoice_pending', pending);
}

/** A change without its mark would be missing from the dashboard. */
async function checkAwaited(db: Db, scope: Scope): Promise<Difference[]> {
  const unmarked = await db
    .selectFrom('documents as d')
    .select(['d.store_id', 'd.code as subject'])
    .where(scope('d.store_id'))
    .where('d.kind', 'in', ['return', 'debt_adjustment'])
    .where('d.awaits_invoice', '=', 0)
    .where(CHANGE_STATUS, '=', 'due')
    .execute();
  return unmarked.flatMap((where) => compare(where, {}, { 'documents.awaits_invoice': 1 }));
}

export const invoicePlugs = [
  furtherChecks.plug(checkAwaited),
  invoiceFacts.plug({
    orderStatus: ORDER_STATUS,
    orderInvoiceId: sql`coalesce(${ofStanding('id', 'd.id')}, ${PENDING_ID})`,
    orderInvoiceNo: ofStanding('invoice_no', 'd.id'),
    orderLookUpCode: ofStanding('reservation_code', 'd.id'),
    changeStatus: CHANGE_STATUS,
    changeInvoiceId: ofOwn('id'),
    correctedInvoiceId: ofStanding('id', 'd.corrected_order_id'),
  }),
  authoredTables.plug('invoices'),
  documentCancelling.plug(refuseIfInvoiced),
  invoiceAccountChanging.plug(refuseAccountChange),
];
