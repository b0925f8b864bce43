import { sql } from 'kysely';
import { distinct } from '../../../../domain/collections';
import { formatDay, today } from '../../../../domain/dates';
import { OTHER_PREFIXES } from '../../../../domain/documents';
import { formatMilli } from '../../../../domain/quantity';
import { leftOf, type Micro } from '../../../../domain/returns';
import { searchText } from '../../../../domain/text';
import { nextCode } from '../../../db/counters';
import { sumOf } from '../../../db/expressions';
import { now } from '../../../db/instants';
import type { Context } from '../../../http/context';
import { inScope, lockStore, lockStoreOf, lockStoresOf } from '../../../http/scope';
import { conflict, invalid } from '../../../messages/refusals';
import { checkDate, checkNotBefore } from '../../../documents';
import { findSold, requireUnit } from '../returns';
import { takeReplacement } from './exchange';
import { tickets, type TicketView } from './queries';
import type { TicketCreate, TicketStep } from './schema';
import { addStep, OPEN_STATUSES } from './steps';

/** How much of a sold line is in the shop on open tickets. */
async function takenIn({ db }: Context, lineId: number): Promise<Micro> {
  const { quantity } = await db
    .selectFrom('warranty_tickets')
    .select(sumOf(sql`quantity * factor`).as('quantity'))
    .where('line_id', '=', lineId)
    .where('status', 'in', OPEN_STATUSES)
    .executeTakeFirstOrThrow();
  return quantity;
}

export async function openTicket(context: Context, input: TicketCreate): Promise<TicketView> {
  const { db, actor } = context;
  const { order_detail_id, quantity, problem, serial_number } = input;
  const place = await db
    .selectFrom('document_lines')
    .select(['store_id', 'document_id'])
    .where('id', '=', order_detail_id)
    .where(inScope(actor, 'store_id'))
    .executeTakeFirst();
  if (!place) throw invalid('order_detail_id', 'unknown_choice');
  const store = await lockStore(context, place.store_id);
  const order = await findSold(context, place.document_id);
  const line = order?.details.find(({ id }) => id === order_detail_id);
  if (!order || !line) throw invalid('order_detail_id', 'order_not_approved');

  const date = input.date ?? today();
  checkDate([store], date);
  checkNotBefore(order, date);
  const { name: unit, factor } = requireUnit(line, input.unit, 'unit');
  const withCustomer = leftOf(line, line.returned + (await takenIn(context, line.id)), factor);
  if (quantity > withCustomer) throw invalid('quantity', 'max_value', { max: formatMilli(withCustomer) });
  const { covered_until, name: product } = line;
  if (!input.out_of_warranty) {
    if (covered_until === null) throw invalid('out_of_warranty', 'no_warranty', { product });
    if (date > covered_until)
      throw invalid('out_of_warranty', 'warranty_over', { product, date: formatDay(covered_until) });
  }

  const code = await nextCode(db, store.id, OTHER_PREFIXES.warranty_ticket);
  const ticket = await db
    .insertInto('warranty_tickets')
    .values({
      store_id: store.id,
      code,
      line_id: line.id,
      quantity,
      unit,
      factor,
      date,
      covered_until,
      serial_number,
      problem,
      status: 'received',
      search_text: searchText(code, order.code, product, serial_number),
      created_at: now(),
    })
    .returning(['id', 'store_id'])
    .executeTakeFirstOrThrow();
  await addStep(context, ticket, { status: 'received' });
  return tickets.created(context, ticket.id);
}

export async function advanceTicket(
  context: Context,
  id: number,
  { status, note, exchange }: TicketStep,
): Promise<TicketView> {
  await lockStoreOf(context, 'warranty_tickets', id);
  const ticket = await tickets.load(context, id);
  if (!OPEN_STATUSES.includes(ticket.status)) throw conflict('warranty_closed', { code: ticket.code });
  if (exchange && status !== 'returned') throw invalid('status', 'unknown_choice');
  const exchange_id = exchange ? await takeReplacement(context, ticket) : null;
  await context.db
    .updateTable('warranty_tickets')
    .set({ status, exchange_id })
    .where('id', '=', id)
    .execute();
  await addStep(context, ticket, { status, note, exchange_id });
  return tickets.changed(context, ticket);
}

/** All or none, and only tickets that were opened by mistake. */
export async function deleteTickets(context: Context, ids: number[]): Promise<void> {
  await lockStoresOf(context, 'warranty_tickets', ids);
  for (const id of distinct(ids)) {
    const ticket = await tickets.load(context, id);
    if (ticket.steps.length > 1) throw conflict('warranty_has_history', { code: ticket.code });
    await tickets.deleted(context, ticket);
  }
  await context.db.deleteFrom('warranty_tickets').where('id', 'in', ids).execute();
}
