import { z } from 'zod';
import { countOf, sumOf, within } from '../../../db/expressions';
import { can, isAllowed } from '../../../http/access';
import type { Context } from '../../../http/context';
import { aggregate, rangeOf } from '../../../http/list';
import { out } from '../../../http/replies';
import { inScope } from '../../../http/scope';
import { countOpenLines, heldByCollectors } from '../../money';
import { countOpenShifts, SHIFT_READERS } from '../../selling';
import { Attention, countDrafts, shortStock } from '../dashboard';
import type { Period } from '../month-end';
import { AgainstInvoices, booksAgainstInvoices } from './differences';
import { unbilledList } from './unbilled';

export const Checklist = z
  .object({
    invoices: AgainstInvoices.optional().meta({ description: 'Of the stores that issue e-invoices' }),
    unbilled: z.object({ count: out.count, total: out.money }).optional(),
    open_bank_lines: out.count.optional(),
    below_zero: out.count.optional().meta({ description: 'As the stock is now' }),
    drafts: Attention.shape.drafts,
    open_shifts: out.count.optional(),
    open_trips: out.count.optional(),
    not_handed_in: Attention.shape.not_handed_in,
  })
  .meta({
    id: 'Checklist',
    description:
      "What is still open counts if it is dated by the period's end. Each part is left out for a caller who may not see it",
  });

export async function checklist(context: Context, period: Period): Promise<z.input<typeof Checklist>> {
  const { db, actor } = context;
  const { store_id } = period;
  const { end } = rangeOf(period);
  const openTrips = db
    .selectFrom('trips')
    .where(inScope(actor, 'store_id', store_id))
    .where('closed_at', 'is', null)
    .where(within('date', { end }));
  return {
    drafts: await countDrafts(context, store_id, end),
    below_zero: (await shortStock(context, 'below_zero', store_id))?.count,
    ...(can(actor, 'order-list') && { invoices: await booksAgainstInvoices(context, period) }),
    ...(can(actor, 'debt-list') && {
      unbilled: await aggregate(unbilledList.select(context, period), {
        count: countOf(),
        total: sumOf('d.total'),
      }),
    }),
    ...(can(actor, 'abilities-list') && {
      open_bank_lines: await countOpenLines(context, store_id, end),
      not_handed_in: await heldByCollectors(context, store_id, end),
    }),
    ...(isAllowed(actor, SHIFT_READERS) && {
      open_shifts: await countOpenShifts(context, store_id, end),
    }),
    ...(can(actor, 'trip-list') && { open_trips: (await aggregate(openTrips, { count: countOf() })).count }),
  };
}
