import { randomUUID } from 'node:crypto';
import { sumBy } from '../../domain/arithmetic';
import { type Api, ok } from './api';
import { daysAgo, type Line, orderBody } from './shop';

export const cash = (value: number) => ({ value, payment_method: 'cash' });

/** A walk-in sale, paid in cash at its lines' prices, or at 10,000 each. */
export function saleBody(lines: Line[], fields: object = {}) {
  const total = sumBy(lines, ([, quantity, price = 10_000]) => Math.round(quantity * price));
  return {
    ...orderBody({ id: undefined }, lines),
    client_id: randomUUID(),
    payments: [cash(total)],
    ...fields,
  };
}

/** Made offline at 10:00 in Vietnam, some days ago. */
export const offline = (age: number) => ({ offline: true, sold_at: `${daysAgo(age)}T03:00:00Z` });

export function counterOf(api: Api) {
  const trySell = (...body: Parameters<typeof saleBody>) => api.post('/counter/sales', saleBody(...body));
  return {
    trySell,
    sell: (...body: Parameters<typeof saleBody>) => ok(trySell(...body)),
    /** The owner's list, oldest first. */
    listed: (query?: object) => ok(api.get('/counter/offline-sales', { sort_by: 'id', ...query })),
  };
}
