import { type Api, ok } from './api';
import { nextSerial } from './accounts';
import type { Shop } from './shop';

export const IN_CRATES = { unit: 'Két' };

export function containersOf(api: Api) {
  const tryMove = (container, fields: object) =>
    api.post('/container-moves', {
      container_id: container.id,
      quantity: 0,
      payment_method: 'cash',
      ...fields,
    });
  const tryCancel = (move, fields?: object) =>
    api.post(`/container-moves/cancel/${move.id}`, { reason: 'Nhập nhầm', ...fields });
  return {
    tryMove,
    tryCancel,
    add: (fields?: object) =>
      ok(api.post('/containers', { name: `Két ${nextSerial()}`, deposit: 50_000, ...fields })),
    move: (container, fields: object) => ok(tryMove(container, fields)),
    cancel: (move) => ok(tryCancel(move)),
    /** Each balance as its quantity and deposit. */
    held: async (query: object) =>
      (await ok(api.get('/container-balances', { sort_by: 'id', ...query }))).map((row) => [
        row.quantity,
        row.deposit,
      ]),
    empties: async ({ id }) => (await ok(api.get('/container-stock', { id })))[0].empties,
  };
}

/** 50 crates of 20 bottles from the built-in supplier, and an agent to sell them to. */
export async function stockCrates(shop: Shop) {
  const crates = containersOf(shop.api);
  const crate = await crates.add({ name: 'Két nhựa' });
  const alt_units = [{ name: 'Két', factor: 20, container_id: crate.id }];
  const beer = await shop.addProduct({ name: 'Bia chai', code: 'BIA', unit: 'Chai', vat: 0, alt_units });
  await shop.buy(shop.supplier, [[beer, 50, 120_000, IN_CRATES]]);
  const agent = await shop.addAgent();
  return {
    crates,
    crate,
    beer,
    agent,
    ofAgent: { agency_id: agent.id },
    ofSupplier: { supplier_id: shop.supplier.id },
  };
}
