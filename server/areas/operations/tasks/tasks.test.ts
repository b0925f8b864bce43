import { once } from 'node:events';
import { Nothing, writeRoute } from '../../../http/route';
import { expect, expectRefused, IS_POSTGRES, ok, startApp, test } from '../../../testing';
import { serveRoutes } from '../../../testing/own-routes';

/** Renames the store, and then works until it is stopped. */
const endless = writeRoute(
  {
    method: 'POST',
    path: '/endless',
    name: 'endless',
    summary: '',
    permission: 'owner',
    data: Nothing,
    task: 'import',
  },
  async ({ db, actor, meter }) => {
    await db.updateTable('stores').set({ name: 'Đổi dở' }).where('id', '=', actor.homeStoreId).execute();
    meter.begin('writing', 10);
    meter.advance(4);
    await once(meter.signal, 'abort');
  },
);

test('long work shows its progress to its own account, which can stop it from any process', async ({
  app,
  shop,
}) => {
  const stranger = await shop.hire(['product-list']);
  const second = IS_POSTGRES ? await startApp(app.env) : undefined;
  const api = second?.guest.with(shop.api.headers) ?? shop.api;
  const reply = serveRoutes(app, [endless])(shop).post('/endless');
  const tasks = () => ok(api.get('/tasks'));

  await expect
    .poll(tasks, { timeout: 20_000 })
    .toMatchObject([{ kind: 'import', state: 'running', stage: 'writing', done: 4, total: 10 }]);
  const [{ id }] = await tasks();
  expect(await ok(stranger.api.get('/tasks'))).toEqual([]);
  await ok(stranger.api.post('/tasks/stop', { task: id }));
  expect(await tasks()).toMatchObject([{ state: 'running' }]);

  await ok(api.post('/tasks/stop', { task: id }));
  expect(await expectRefused(reply, 409)).toBe('task_stopped');
  expect((await ok(shop.api.get(`/stores/${shop.store_id}`))).name).not.toBe('Đổi dở');
  await second?.close();
});
