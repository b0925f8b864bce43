import type { Shop } from './shop';

const ORDERS = '/orders resources.orders';

const VIEWS = [
  {
    list: ORDERS,
    name: 'Còn nợ, lớn nhất trước',
    query: 'status=approved&payment_status=0&sort_by=total&sort_direction=desc',
  },
  {
    list: ORDERS,
    name: 'Tháng này chưa xuất hoá đơn',
    query: 'status=approved&invoice_status=none&date[period]=thisMonth',
  },
];

export async function saveViews({ staff: { owner } }: Shop): Promise<void> {
  for (const view of VIEWS) await owner.post('/saved-views', view);
}
