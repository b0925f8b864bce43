import { type Api, ok } from './api';
import { type Line, receiptBody } from './shop';

interface Saved {
  id: number;
}

export function purchasesOf(api: Api) {
  const post = (path: string, body?: object) => api.post(`/purchase-orders${path}`, body);
  const steps = {
    draft: (supplier: Saved, lines: Line[]) =>
      ok(post('', { supplier_id: supplier.id, items: receiptBody(supplier, lines).items })),
    place: async (supplier: Saved, lines: Line[]) =>
      ok(post(`/approve/${(await steps.draft(supplier, lines)).id}`)),
    close: ({ id }: Saved, lines?: Saved[]) => post(`/close/${id}`, { items: lines }),
    cancel: ({ id }: Saved) => post(`/cancel/${id}`, { reason: 'Đặt nhầm' }),
    read: ({ id }: Saved) => ok(api.get(`/purchase-orders/${id}`)),
    /** Its progress, and then what has come and what remains of each line. */
    async state(order: Saved) {
      const { progress, items } = await steps.read(order);
      return [progress, ...items.map(({ received, remaining }) => [received, remaining])];
    },
    suggested: (query?: object) =>
      ok(api.get('/purchase-orders/suggestions', { sort_by: 'id', per_page: 50, ...query })),
    orderSuggested: (body?: object) => post('/suggestions', body),
  };
  return steps;
}
