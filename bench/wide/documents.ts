import { addDays, today } from '../../domain/dates';
import { LIMITS } from '../../domain/limits';
import { tracksLots } from './catalogue';
import type { During } from './neighbour';
import type { WideStore } from './store';

interface Kind {
  name: string;
  path: string;
  save?: string;
  body: object;
}

/** The promotions on the first products add their gifts to an order. */
const ROOM_FOR_GIFTS = 50;

/** Saves, approves and cancels 2,000 lines of each kind. One product in ten is in lots. */
export async function postLargeDocuments(store: WideStore, during: During): Promise<void> {
  const { products, agents, supplier } = store;
  const goods = products.slice(0, LIMITS.lines).map((product_id) => ({ product_id, quantity: 2 }));
  const expires_on = addDays(today(), 400);
  const bought = {
    receipt_type: 0,
    supplier_id: supplier,
    items: goods.map((item, nth) => ({
      ...item,
      price: 7_000,
      ...(tracksLots(nth) && { lot: 'Mới', expires_on }),
    })),
  };
  const kinds: Kind[] = [
    {
      name: 'an order',
      path: '/orders',
      save: '/upsert',
      body: { agency_id: agents[0], details: goods.slice(ROOM_FOR_GIFTS) },
    },
    { name: 'a stock-in', path: '/receipt', save: '/manual-create', body: bought },
    {
      name: 'a back-dated stock-in',
      path: '/receipt',
      save: '/manual-create',
      body: { ...bought, date: addDays(today(), -10) },
    },
    {
      name: 'a count',
      path: '/inventory-check-sheet',
      body: { details: goods.map(({ product_id }) => ({ product_id, actual_quantity: 900 })) },
    },
  ];
  for (const kind of kinds) await postLarge(store, during, kind);
}

export async function postLarge(
  { server }: WideStore,
  during: During,
  { name, path, save = '', body }: Kind,
): Promise<void> {
  const { id } = await during(`Saving ${name} of 2,000 lines`, () => server.post(`${path}${save}`, body));
  await during('Approving it', () => server.post(`${path}/approve/${id}`, { already_counted: 0 }));
  await during('Cancelling it', () =>
    server.post(`${path}/cancel/${id}`, { reason: 'Nhầm', already_counted: 0 }),
  );
}
