import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { vi } from 'vitest';
import { expect, ok, test } from '../../../testing';

/** The manual's own code, as a module. */
function example(folder: string) {
  const manual = readFileSync(new URL('../../../../docs/programs.md', import.meta.url), 'utf8');
  const file = join(folder, 'web-shop.mjs');
  writeFileSync(file, /```js\n(.*?)```/s.exec(manual)[1]);
  return import(/* @vite-ignore */ file);
}

test("the manual's web shop sends orders and follows stock", async ({ app, shop }) => {
  const warn = vi.spyOn(console, 'warn');
  const beer = await shop.stocked(10, 6_000, { code: 'BIA' });
  const components = [{ product_id: beer.id, quantity: 4 }];
  await shop.addProduct({ code: 'LOC', kind: 'combo', components });
  const tea = await shop.addProduct({ code: 'TRA' });
  const { token } = await ok(
    shop.api.post('/api-keys', { name: 'Trang web', permissions: ['product-list', 'order-create'] }),
  );
  const url = await app.server.listen({ host: '127.0.0.1', port: 0 });
  const copy = { cursor: undefined, shelf: new Map() };
  const { connect } = await example(app.env.DATA_DIR);
  const sokho = connect({ url, token, storeId: shop.store_id, agencyId: shop.walkIn.id }, copy);
  async function stock() {
    await sokho.followStock();
    return Object.fromEntries([...copy.shelf.values()].map((product) => [product.sku, product.stock]));
  }
  expect(await stock()).toEqual({ BIA: 10, LOC: 2, TRA: 0 });

  const placed = {
    number: 1001,
    customer: 'Chị Thảo',
    address: '9 Lê Lợi',
    items: [{ sku: 'BIA', quantity: 3 }],
  };
  const order = await sokho.sendOrder(placed);
  expect(order).toMatchObject({ external_id: '1001', delivery_address: '9 Lê Lợi', total: 30_000 });
  expect((await sokho.sendOrder(placed)).id).toBe(order.id);
  await shop.approveOrder(order);
  await ok(shop.api.delete(`/products/${tea.id}`));
  expect(await stock()).toEqual({ BIA: 7, LOC: 1 });

  const now = new Date().toISOString();
  await app.database.write((db) =>
    db.insertInto('restores').values({ restored_at: now, lost_from: now }).execute(),
  );
  copy.shelf.set(0, { sku: 'LOST', stock: 1 });
  expect(await stock()).toEqual({ BIA: 7, LOC: 1 });
  expect(warn).not.toHaveBeenCalled();
});
