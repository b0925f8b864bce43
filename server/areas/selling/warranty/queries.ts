import { z } from 'zod';
import { type DocumentStatus, WARRANTY_STATUSES } from '../../../../domain/documents';
import { fromMilli } from '../../../../domain/quantity';
import { filterBy, lookUp, matches, within } from '../../../db/expressions';
import type { SelectedBy } from '../../../db/rows';
import { pick } from '../../../http/audit';
import type { Context } from '../../../http/context';
import { defineEntity } from '../../../http/entity';
import { DateFilters, defineList, Keyword, rangeOf } from '../../../http/list';
import { inScope } from '../../../http/scope';
import { found } from '../../../messages/refusals';
import { exchangeBar, findTicketLine } from './exchange-bar';
import { TicketRow } from './schema';
import { OPEN_STATUSES } from './steps';

export function selectTickets({ db, actor }: Context, storeId?: number) {
  return db
    .selectFrom('warranty_tickets as t')
    .innerJoin('document_lines as l', 'l.id', 't.line_id')
    .innerJoin('documents as o', 'o.id', 'l.document_id')
    .innerJoin('parties as p', 'p.id', 'o.party_id')
    .selectAll('t')
    .select([
      'o.id as order_id',
      'o.code as order_code',
      'o.listed_on as order_date',
      'p.name as agency_name',
      'p.phone as agency_phone',
    ])
    .select([
      'l.product_id',
      'l.name as inventory_name',
      lookUp('documents', 'code', 't.exchange_id').as('exchange_code'),
      lookUp<DocumentStatus | null>('documents', 'status', 't.exchange_id').as('exchange_status'),
    ])
    .where(inScope(actor, 't.store_id', storeId));
}

function toTicketRow(row: SelectedBy<typeof selectTickets>) {
  return { ...row, is_covered: row.covered_until !== null && row.date <= row.covered_until };
}

async function loadTicket(context: Context, id: number) {
  const ticket = toTicketRow(found(await selectTickets(context).where('t.id', '=', id).executeTakeFirst()));
  const steps = await context.db
    .selectFrom('warranty_steps as s')
    .selectAll('s')
    .select(lookUp<string>('accounts', 'name', 's.created_by').as('created_by_name'))
    .select(lookUp('documents', 'code', 's.exchange_id').as('exchange_code'))
    .where('s.ticket_id', '=', id)
    .orderBy('s.id')
    .execute();
  const isOpen = OPEN_STATUSES.includes(ticket.status);
  return {
    ...ticket,
    steps,
    exchange_bar: isOpen ? exchangeBar(ticket, await findTicketLine(context, ticket)) : null,
  };
}

export type TicketView = Awaited<ReturnType<typeof loadTicket>>;

export const tickets = defineEntity<TicketView>({
  name: 'warranty',
  load: loadTicket,
  label: (ticket) => ticket.code,
  facts: (ticket) => ({
    ...pick(ticket, ['status', 'date', 'order_code', 'serial_number', 'problem']),
    lines: [`${ticket.inventory_name}: ${fromMilli(ticket.quantity)} ${ticket.unit}`],
    note: ticket.steps.at(-1)?.note ?? null,
  }),
});

export const ticketList = defineList({
  filters: { keyword: Keyword, status: z.enum(WARRANTY_STATUSES).optional(), ...DateFilters },
  item: TicketRow,
  select: (context, filters) =>
    selectTickets(context, filters.store_id)
      .where(matches(filters.keyword, 't.search_text', 'p.search_text'))
      .where(filterBy('t.status', filters.status))
      .where(within('t.date', rangeOf(filters))),
  sortable: {
    id: 't.id',
    code: 't.code',
    status: 't.status',
    date: 't.date',
    order_code: 'o.code',
    agency_name: 'p.name_sort',
    inventory_name: lookUp('products', 'name_sort', 'l.product_id'),
    quantity: 't.quantity',
    serial_number: 't.serial_number',
    covered_until: 't.covered_until',
  },
  present: (_, rows) => rows.map(toTicketRow),
});
