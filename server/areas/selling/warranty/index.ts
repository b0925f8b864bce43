import { sheetOfExport, storeSheets } from '../../../http/export';
import type { Module } from '../../../http/modules';
import { listRoutes, recordRoutes } from '../../../http/record-routes';
import { type Route, writeRoute } from '../../../http/route';
import { documentCancelling } from '../../../documents';
import { authoredTables } from '../../access';
import { undoExchange } from './exchange';
import { ticketList, tickets } from './queries';
import { Ticket, TicketCreate, TicketStep } from './schema';
import { advanceTicket, deleteTickets, openTicket } from './service';
import { warrantyStepSheet } from './sheet';

export { selectTickets } from './queries';

const routes: Route[] = [
  ...listRoutes(
    {
      path: '/warranty',
      name: 'listWarrantyTickets',
      summary: 'A page of warranty tickets',
      permission: 'inventory-list',
    },
    ticketList,
    {
      title: 'warranty',
      columns: [
        ['code', 'text'],
        ['date', 'day'],
        ['status', 'choice'],
        ['agency_name', 'text'],
        ['order_code', 'text'],
        ['product_name', 'text', (ticket) => ticket.inventory_name],
        ['quantity', 'number'],
        ['unit', 'text'],
        ['serial_number', 'text'],
        ['covered_until', 'day'],
        ['problem', 'text'],
      ],
    },
  ),
  ...recordRoutes({
    path: '/warranty',
    name: 'WarrantyTicket',
    area: 'inventory',
    data: Ticket,
    read: { load: tickets.load },
    destroy: { summary: 'Delete tickets on which no work has begun', run: deleteTickets },
  }),
  writeRoute(
    {
      method: 'POST',
      path: '/warranty',
      name: 'openWarrantyTicket',
      summary: 'Take in goods of a sold line',
      permission: 'inventory-create',
      body: TicketCreate,
      data: Ticket,
    },
    (context, { body }) => openTicket(context, body),
  ),
  writeRoute(
    {
      method: 'POST',
      path: '/warranty/step/:id',
      name: 'advanceWarrantyTicket',
      summary: 'Move a ticket on, with a note',
      permission: 'inventory-update',
      body: TicketStep,
      data: Ticket,
    },
    (context, { id, body }) => advanceTicket(context, id, body),
  ),
];

export const warranty: Module = {
  tag: 'warranty',
  routes,
  plugs: [
    authoredTables.plug('warranty_steps'),
    documentCancelling.plug(undoExchange),
    storeSheets.plug(sheetOfExport('exportWarrantyTickets')),
    storeSheets.plug(warrantyStepSheet),
  ],
};
