import { TICKET_STATUS } from '../custom/selling/warranty/statuses';
import { bulkPaths, defineResource, hidden } from '../schema/define';
import { dateRange, day, search } from '../schema/fields';
import { lazyNamed } from '../ui/lazyNamed';

export const warranty = defineResource({
  name: 'warranty',
  area: 'inventory',
  api: { ...bulkPaths('/warranty'), update: undefined },
  fields: { date: day(), covered_until: day(), status: TICKET_STATUS },
  lists: [
    {
      path: '/warehouse/warranty',
      feature: 'warranty',
      menu: { group: 'orders', order: 24 },
      columns: [
        'code',
        'date',
        'agency_name',
        'inventory_name',
        'serial_number',
        hidden('order_code'),
        { field: 'problem', sortBy: false, hidden: true },
        'covered_until',
        'status',
      ],
      tabs: 'status',
      filters: {
        keyword: search({ label: 'resources.warranty.search' }),
        date: dateRange(),
        status: TICKET_STATUS,
      },
      isRowSelectable: (ticket) => ticket.status === 'received' && ticket.exchange_id === null,
      create: {
        Dialog: lazyNamed(() => import('../custom/selling/warranty/NewTicketDialog'), 'NewTicketDialog'),
      },
      edit: {
        path: '/warehouse/warranty/detail/:id',
        Page: lazyNamed(() => import('../custom/selling/warranty/TicketPage'), 'TicketPage'),
      },
    },
  ],
});
