import { sql, type SqlBool } from 'kysely';
import { z } from 'zod';
import type { InvoiceProblem } from '../../../../domain/invoices';
import { countOf } from '../../../db/expressions';
import { can } from '../../../http/access';
import type { Context } from '../../../http/context';
import { aggregate, type Query } from '../../../http/list';
import { out } from '../../../http/replies';
import { inScope } from '../../../http/scope';
import { CHANGE_INVOICE_STATUS } from '../../money';
import { selectMissing } from './missing';
import { selectWaiting } from './waiting';

/** As in the index `invoices_doubtful`. */
const IS_DOUBTFUL = sql<SqlBool>`(i.tax_status = 'rejected' or i.provider_total <> i.total)`;

/** As in the index `documents_awaiting_invoice`. */
const AWAITS_INVOICE = sql<SqlBool>`d.awaits_invoice = 1 and d.status = 'approved'`;

/** Of the invoice `i`. A rejection is over once another invoice follows it, or what it was for is cancelled. */
export const PROBLEM = sql<InvoiceProblem | null>`case when not ${IS_DOUBTFUL} or i.is_reviewed = 1 then null
  when i.status = 'issued' and i.provider_total <> i.total then 'differing'
  when i.status = 'refused' and i.tax_status = 'rejected'
    and exists (select 1 from documents where id = coalesce(i.document_id, i.order_id) and status = 'approved')
    and not exists (select 1 from invoices as later where later.order_id = i.order_id and later.id > i.id
      and coalesce(later.document_id, 0) = coalesce(i.document_id, 0)
      and (later.status <> 'refused' or later.invoice_no is not null)) then 'rejected' end`;

export function hasProblem(problem: InvoiceProblem) {
  return sql<SqlBool>`${IS_DOUBTFUL} and ${PROBLEM} = ${problem}`;
}

export const InvoiceAttention = z
  .object({
    waiting: out.count.meta({ description: 'Counter sales that should have been invoiced by now' }),
    rejected: out.count.meta({ description: 'By the tax authority, and not yet issued again' }),
    differing: out.count.meta({ description: "The provider's total is not the books'" }),
    missing: out.count.meta({ description: 'The provider has them, and the books do not' }),
    returns_due: out.count.meta({ description: 'Returns that await their adjustment invoice' }),
    adjustments_due: out.count.meta({ description: 'Price adjustments that await theirs' }),
  })
  .partial();

export async function invoiceAttention(
  context: Context,
  storeId?: number,
): Promise<z.input<typeof InvoiceAttention>> {
  const { db, actor } = context;
  const count = async (rows: Query<unknown>): Promise<number> =>
    (await aggregate(rows, { count: countOf() })).count;
  const having = (problem: InvoiceProblem): Promise<number> =>
    count(
      db
        .selectFrom('invoices as i')
        .where(inScope(actor, 'i.store_id', storeId))
        .where(hasProblem(problem)),
    );
  const due = (kind: 'return' | 'debt_adjustment'): Promise<number> =>
    count(
      db
        .selectFrom('documents as d')
        .where(inScope(actor, 'd.store_id', storeId))
        .where('d.kind', '=', kind)
        .where(AWAITS_INVOICE)
        .where(CHANGE_INVOICE_STATUS, '=', 'due'),
    );
  return {
    ...(can(actor, 'order-list') && {
      waiting: await count(selectWaiting(context, storeId)),
      rejected: await having('rejected'),
      differing: await having('differing'),
      missing: await count(selectMissing(context, storeId).where('m.is_reviewed', '=', 0)),
    }),
    ...(can(actor, 'inventory-list') && { returns_due: await due('return') }),
    ...(can(actor, 'debt-list') && { adjustments_due: await due('debt_adjustment') }),
  };
}
