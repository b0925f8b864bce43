import { LIMITS } from '../../domain/limits';
import type { Engine } from '../storage';
import { type During, neighbourOf } from './neighbour';
import { openWide, type WideStore } from './store';

async function largeOrder({ server, products, agents }: WideStore, during: During): Promise<void> {
  const details = products.slice(0, LIMITS.lines - 50).map((product_id) => ({ product_id, quantity: 2 }));
  const { id } = await during('Saving an order of 2,000 lines', () =>
    server.post('/orders/upsert', { agency_id: agents[0], details }),
  );
  await during('Approving it', () => server.post(`/orders/approve/${id}`));
  await during('Cancelling it', () => server.post(`/orders/cancel/${id}`, { reason: 'Nhầm' }));
}

export async function largeWrites(engine: Engine): Promise<void> {
  const store = await openWide(engine);
  const { server, salesStaff } = store;
  const during = await neighbourOf(store, {
    calls: ['sale', 'sign-in', 'read', 'till'],
    against: 'an idle sale',
    most: engine === 'sqlite' ? 50 : undefined,
  });
  await during('A price change of 20,000 products', () =>
    server.post('/price-changes', { filter: {}, percent: 5, round_to: 100 }),
  );
  await during('A hand-over of 5,000 agents', () =>
    server.post('/agents/hand-over', { from_sales_id: salesStaff[0], sales_id: salesStaff[1] }),
  );
  await largeOrder(store, during);
}
