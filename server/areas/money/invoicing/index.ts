import { AliasedExpressionWrapper, type Expression, sql } from 'kysely';
import { z } from 'zod';
import {
  CHANGE_INVOICE_STATUSES,
  type ChangeInvoiceStatus,
  type OrderInvoiceStatus,
} from '../../../../domain/invoices';
import { flagOf } from '../../../db/expressions';
import type { Db } from '../../../db/types';
import { defineHook } from '../../../http/modules';
import { out } from '../../../http/replies';
import { found } from '../../../messages/refusals';

/** What a document `d` shows of its e-invoices. A change is a return or a debt adjustment. */
interface InvoiceFacts {
  orderStatus: OrderInvoiceStatus;
  orderInvoiceId: number | null;
  orderInvoiceNo: string | null;
  orderLookUpCode: string | null;
  changeStatus: ChangeInvoiceStatus;
  changeInvoiceId: number | null;
  correctedInvoiceId: number | null;
}

/** The tax area gives the SQL, so that a list can filter and sort by it. */
export const invoiceFacts = defineHook<{ [Name in keyof InvoiceFacts]: Expression<InvoiceFacts[Name]> }>();

function fact<Name extends keyof InvoiceFacts>(name: Name): Expression<InvoiceFacts[Name]> {
  return {
    expressionType: undefined,
    toOperationNode: () => found(invoiceFacts.parts()[0])[name].toOperationNode(),
  };
}

export const ORDER_INVOICE_STATUS = fact('orderStatus');
export const ORDER_INVOICE_COLUMNS = [
  new AliasedExpressionWrapper(ORDER_INVOICE_STATUS, 'invoice_status'),
  new AliasedExpressionWrapper(fact('orderInvoiceId'), 'invoice_id'),
  new AliasedExpressionWrapper(fact('orderInvoiceNo'), 'invoice_no'),
] as const;

export const ORDER_LOOK_UP_CODE = new AliasedExpressionWrapper(fact('orderLookUpCode'), 'reservation_code');

export const CHANGE_INVOICE_STATUS = fact('changeStatus');
export const CHANGE_INVOICE_COLUMNS = [
  new AliasedExpressionWrapper(CHANGE_INVOICE_STATUS, 'invoice_status'),
  new AliasedExpressionWrapper(fact('changeInvoiceId'), 'invoice_id'),
  new AliasedExpressionWrapper(fact('correctedInvoiceId'), 'order_invoice_id'),
] as const;

/**
 * Marks the order's changes whose invoice is due, so that counting them reads no history. Call it when the order gets
 * a change, and when the status of one of its invoices changes. A pending invoice may yet fail, and keeps the mark.
 * The order's own row is written too, which puts it on the feed of changes. Needs the store's lock.
 */
export async function noteAwaitedInvoices(db: Db, orderId: number): Promise<void> {
  await db
    .updateTable('documents as d')
    .set({
      awaits_invoice: flagOf(sql`${CHANGE_INVOICE_STATUS} in ('due', 'pending')`),
    })
    .where((eb) => eb('d.corrected_order_id', '=', orderId).or('d.id', '=', orderId))
    .execute();
}

export const CHANGE_INVOICE_OUTPUT = {
  invoice_status: z
    .enum(CHANGE_INVOICE_STATUSES)
    .meta({ description: "`due` when its order's invoice has yet to be adjusted for it" }),
  invoice_id: out.maybeNumber.meta({ description: 'The adjustment invoice made from it' }),
  order_invoice_id: out.maybeNumber.meta({ description: "Its order's standing invoice" }),
};
