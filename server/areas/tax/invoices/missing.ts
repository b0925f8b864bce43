import { z } from 'zod';
import { INVOICE_LIMITS } from '../../../../domain/invoices';
import { filterBy, lookUp } from '../../../db/expressions';
import { recordChanges } from '../../../http/audit';
import type { Context } from '../../../http/context';
import { Id, listOf, requiredText } from '../../../http/fields';
import { defineList } from '../../../http/list';
import { listRoutes } from '../../../http/record-routes';
import { out } from '../../../http/replies';
import { type Route, writeRoute } from '../../../http/route';
import { chosenStore, inScope, lockStore, refuseIfExpired } from '../../../http/scope';
import { storedStore } from '../../access';
import { compareStore } from './comparison';
import { orRefusal, requireIssuer } from './provider';
import { actionRoute, PATH } from './route-kinds';

const path = `${PATH}/missing`;
const Counted = z.object({ count: out.count });

const MissingInvoice = z
  .object({
    id: out.id,
    store_id: out.id,
    invoice_no: out.text,
    template_code: out.text,
    date: out.day,
    buyer_name: out.maybeText,
    buyer_tax_code: out.maybeText,
    total: out.maybeNumber,
    order_id: out.maybeNumber.meta({ description: 'The order that it was issued for, if the books have it' }),
    order_code: out.maybeText,
    status: z.enum(['open', 'reviewed']),
  })
  .meta({ id: 'MissingInvoice' });

export function selectMissing({ db, actor }: Context, storeId?: number) {
  return db.selectFrom('missing_invoices as m').where(inScope(actor, 'm.store_id', storeId));
}

const missingList = defineList({
  filters: { status: MissingInvoice.shape.status.optional() },
  item: MissingInvoice,
  select: (context, { store_id, status }) =>
    selectMissing(context, store_id)
      .selectAll('m')
      .select(lookUp('documents', 'code', 'm.order_id').as('order_code'))
      .where(filterBy('m.is_reviewed', status && Number(status === 'reviewed'))),
  sortable: { id: 'm.id', date: 'm.date', total: 'm.total' },
  present: (_, rows) =>
    rows.map((row) => ({ ...row, status: row.is_reviewed ? ('reviewed' as const) : ('open' as const) })),
});

export const missingRoutes: Route[] = [
  ...listRoutes(
    {
      path,
      name: 'listMissingInvoices',
      summary: "Invoices in a store's series that the provider has and the books lack",
      permission: 'order-list',
    },
    missingList,
    {
      title: 'missing_invoices',
      columns: [
        ['invoice_no', 'text'],
        ['template_code', 'text'],
        ['date', 'day'],
        ['buyer', 'text', (invoice) => invoice.buyer_name],
        ['tax_code', 'text', (invoice) => invoice.buyer_tax_code],
        ['total', 'money'],
        ['order_code', 'text'],
        ['is_reviewed', 'choice', ({ status }) => (status === 'reviewed' ? 'yes' : null)],
      ],
    },
  ),
  actionRoute(
    {
      path: '/missing/compare',
      name: 'compareInvoices',
      summary:
        "Compare a store's invoices with the provider's list now, and count the open ones that the books lack",
      body: z.object({ store_id: Id.optional() }),
      data: Counted,
    },
    async (context, { services, body }) => {
      const store = await storedStore(context, chosenStore(context.actor, body.store_id));
      refuseIfExpired(context.actor, store);
      await orRefusal(compareStore(services.database, store.id, await requireIssuer(services, store)));
      return {
        count: (
          await selectMissing(context, store.id).select('m.id').where('m.is_reviewed', '=', 0).execute()
        ).length,
      };
    },
  ),
  writeRoute(
    {
      method: 'POST',
      path: `${path}/review`,
      name: 'reviewMissingInvoices',
      summary: 'Mark invoices that the books lack as dealt with, and count those that were still open',
      permission: 'invoicing-create',
      body: z.object({
        store_id: Id.optional(),
        invoice_nos: listOf(requiredText(), { max: INVOICE_LIMITS.reviews }),
      }),
      data: Counted,
    },
    async (context, { body }) => {
      const { id: storeId } = await lockStore(context, body.store_id);
      const reviewed = await context.db
        .updateTable('missing_invoices')
        .set({ is_reviewed: 1 })
        .where((eb) => eb.and({ store_id: storeId, is_reviewed: 0 }))
        .where('invoice_no', 'in', body.invoice_nos)
        .returning('invoice_no')
        .execute();
      await recordChanges(
        context,
        reviewed.map(({ invoice_no: label }) => ({
          entity: 'invoice',
          // It is no invoice of the books.
          id: 0,
          storeId,
          label,
          action: 'changed',
          before: { is_reviewed: false },
          after: { is_reviewed: true },
        })),
      );
      return { count: reviewed.length };
    },
  ),
];
