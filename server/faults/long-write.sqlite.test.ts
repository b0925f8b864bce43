import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { lockStoreAsSystem } from '../http/scope';
import { ROUTES, SELLING } from '../routes';
import { backUpTo } from '../runtime/backups/take';
import { databaseFile } from '../runtime/data-folder';
import { withExistingStorage } from '../runtime/storage';
import { expect, expectInvalid, expectRefused, ok, openShop, test } from '../testing';
import { addBranch } from '../testing/branches';
import { addCatalogue } from '../testing/catalogue';
import { cash, counterOf, saleBody } from '../testing/counter';
import { countsOf, openBranch, report, transfersOf } from '../testing/documents';
import { inSqliteFile, install } from '../testing/installation';
import { exported } from '../testing/sheets';
import { openAccount, statement } from '../testing/statements';
import { upload } from '../testing/workbooks';

// A large import commits as it goes. These tests pause one when it has written everything, and is not yet finished.

const ROWS = 200;
const rows = (row) => Array.from({ length: ROWS }, (_, nth) => row(nth)).join('\n');
const HEADINGS = 'Mã,Tên,ĐVT,Giá bán,Giá vốn,Tồn,Nhóm hàng,Mã vạch,Giá sỉ,Lô';
const NEW = rows(
  (nth) => `N${nth},Hàng mới ${nth},Túi,9000,7000,5,Nhóm ${nth % 3},893${nth},8500,${nth % 9 ? '' : 'L1'}`,
);
const productFile = (...more: string[]) => [HEADINGS, NEW, ...more].join('\n');
const AGENTS = `Mã,Tên,Nợ\n${rows((nth) => `K${nth},Khách ${nth},${nth % 20 ? 0 : 50_000}`)}`;

function signal() {
  let give;
  return Object.assign(new Promise((resolve) => (give = resolve)), { give });
}

/** Sends a request, and comes back when all that its long write wrote is committed. */
async function paused({ database }, send) {
  const [written, resumed, { seenBy }] = [signal(), signal(), database];
  const spy = vi.spyOn(database, 'seenBy').mockImplementation((viewer) => {
    const view = seenBy(viewer);
    const pausing = (work) => async (db) => {
      const result = await work(db);
      written.give();
      if ((await resumed) === 'fail') throw Object.assign(new Error('Cut short'), { statusCode: 400 });
      return result;
    };
    return { ...view, write: (work, id, long) => view.write(long ? pausing(work) : work, id, long) };
  });
  onTestFinished(() => resumed.give());
  const reply = send();
  await Promise.race([written, ok(reply)]);
  spy.mockRestore();
  await database.write(async () => undefined);
  return {
    finish: () => (resumed.give(), ok(reply)),
    fail: () => (resumed.give('fail'), expectRefused(reply, 400)),
  };
}

/** Comes back when the request has had its first turn to write. `isOver` then says whether it was let through. */
async function attempt({ database }, send) {
  const [tried, { seenBy }] = [signal(), database];
  const spy = vi.spyOn(database, 'seenBy').mockImplementation((viewer) => {
    const view = seenBy(viewer);
    return {
      ...view,
      write(...given) {
        const result = view.write(...given);
        const settled = () => (state.isOver = true);
        result.then(settled, settled);
        tried.give();
        return result;
      },
    };
  });
  const state = { isOver: false, reply: send() };
  await tried;
  spy.mockRestore();
  await database.write(async () => undefined);
  await new Promise(setImmediate);
  return state;
}

/** Every row, and the schema. Ids that were given out are not taken back. */
function contentOf(path: string) {
  return inSqliteFile(path, (file) => {
    const schema = file.prepare('select type, name, sql from sqlite_schema order by name').all();
    const tables = schema.filter(({ type, name }) => type === 'table' && name !== 'sqlite_sequence');
    return {
      schema,
      ...Object.fromEntries(tables.map(({ name }) => [name, file.prepare(`select * from ${name}`).all()])),
    };
  });
}

const READS = [
  '/products',
  '/agency',
  '/categories',
  '/price-lists',
  '/opening-stock',
  '/audit-trail',
  '/changes',
];
const seenBy = (api) =>
  Promise.all([
    ...[...READS, '/counter/changes', '/products/import/history', '/books/verify'].map((path) =>
      ok(api.get(path)),
    ),
    exported(api, '/products/export'),
  ]);

test('the routes of a sale exist', () => {
  expect(ROUTES.filter(({ isSelling }) => isSelling)).toHaveLength(SELLING.length);
});

test('nobody sees an unfinished import, and a failure, a crash or a backup keeps none of it', async ({
  app,
  admin,
  shop,
}) => {
  const branch = await addBranch(shop);
  const beer = await shop.stocked(5, 8_000, { code: 'BIA', alt_units: [{ name: 'Thùng', factor: 24 }] });
  await shop.draftOrder(shop.walkIn, [[beer, 1, 10_000]]);
  const file = productFile('BIA,Bia đổi tên,Lon,12000,,,Đồ uống,,11000,');
  const seen = () =>
    Promise.all([seenBy(shop.api), ok(admin.get('/products', { store_id: branch.store_id }))]);
  const [live, before] = [databaseFile(app.env), await seen()];
  const content = contentOf(live);

  const work = await paused(app, () => upload(shop.api, '/products', file));
  expect(contentOf(live).products.length).toBe(content.products.length + 2 * ROWS);
  expect(await seen()).toEqual(before);
  await expect(withExistingStorage(app.services.settings, async () => null)).rejects.toThrow('under way');

  const crashed = await install();
  cpSync(app.env.DATA_DIR, crashed.env.DATA_DIR, {
    recursive: true,
    filter: (path) => !/-shm$|\.lock$|backups/.test(path),
  });
  const backup = join(crashed.env.DATA_DIR, 'backup.sqlite');
  await backUpTo(app.services.settings, backup);
  expect(contentOf(backup)).toEqual(content);

  await work.fail();
  expect(contentOf(live)).toEqual(content);

  const restarted = (await crashed.open()).guest.with(shop.api.headers);
  expect(await seenBy(restarted)).toEqual(before[0]);
  expect(await ok(upload(restarted, '/products', file))).toMatchObject({ created: ROWS, updated: 1 });
});

test('sales and other businesses go on, and what meets the import waits for it', async ({
  app,
  admin,
  shop,
}) => {
  const neighbour = await openShop(admin);
  const [beer, rice] = [
    await shop.stocked(5, 8_000, { code: 'BIA' }),
    await shop.stocked(5, 8_000, { code: 'GAO', name: 'Gạo' }),
  ];
  const draft = await shop.draftOrder(shop.walkIn, [[rice, 1, 10_000]]);
  const debtor = await shop.addAgent();
  const { cursor } = (await shop.api.get('/changes')).body.meta;
  const send = () =>
    upload(
      shop.api.with({ 'idempotency-key': 'once' }),
      '/products',
      productFile(`BIA,${beer.name},,,,,,,,`, 'GAO,Gạo thơm,,33000,,,,,,'),
    );
  const work = await paused(app, send);

  await neighbour.sell(neighbour.walkIn, [[await neighbour.stocked(1, 500), 1, 900]]);
  expect(await ok(neighbour.api.get('/products'))).toHaveLength(1);
  const api = await app.guest.signIn(shop.owner);
  const sale = await ok(
    api.post('/counter/sales', saleBody([[beer, 1, 10_000]], { payments: [cash(10_000)] })),
  );
  expect((await shop.order(await shop.sell(shop.walkIn, [[beer, 1, 10_000]]))).total).toBe(sale.total);

  const receipt = await shop.collect(debtor, 1_000);
  expect((await report(api, '/abilities')).rows.at(-1).id).toBe(receipt.id);

  const returnable = api.get(`/warranty_refund/order/${sale.id}`);
  const waiting = [
    await attempt(app, () => api.post('/products', { code: 'N7', name: 'Gõ tay', unit: 'Cái', price: 1 })),
    await attempt(app, () =>
      api.post('/orders/upsert', {
        agency_id: shop.walkIn.id,
        details: [{ product_id: rice.id, quantity: 1 }],
      }),
    ),
    await attempt(app, () => api.post(`/orders/approve/${draft.id}`)),
    await attempt(app, () => admin.put(`/products/${beer.id}`, { price: 1 })),
  ];
  let isPaused = true;
  const job = app.database.write(async (db) => {
    await lockStoreAsSystem(db, shop.store_id);
    return isPaused;
  });
  const again = send();
  expect(waiting.map(({ isOver }) => isOver)).toEqual([false, false, false, false]);

  await app.database.write(async () => (isPaused = false));
  const { import_id } = await work.finish();
  await expectInvalid(waiting[0].reply, 'code');
  expect(await ok(waiting[1].reply)).toMatchObject({ details: [{ unit_price: 33_000 }] });
  await Promise.all([ok(waiting[2].reply), ok(waiting[3].reply), ok(returnable)]);
  expect(await job).toBe(false);
  expect((await ok(again)).import_id).toBe(import_id);
  expect(await shop.stockOf(beer)).toMatchObject({ quantity: 3 });
  const news = await ok(api.get('/changes', { after: cursor, per_page: 1_000 }));
  expect(news.filter(({ action, type }) => `${action} ${type}` === 'changed product')).toHaveLength(ROWS + 2);
});

test.for([
  ['/products', productFile()],
  ['/agents', AGENTS],
])(
  'undoing %s keeps the trade that went on meanwhile, whether it ends or fails',
  async ([path, file], { app, admin, shop }) => {
    const neighbour = await openShop(admin);
    const tills = await Promise.all(
      [shop, neighbour].map(async (one) => [one, await one.stocked(5, 8_000), await one.addAgent()]),
    );
    const trade = () =>
      Promise.all(tills.map(([one, product, agent]) => one.sell(agent, [[product, 1, 10_000]])));
    const count = async () => (await shop.api.get(path === '/agents' ? '/agency' : path)).body.meta.total;
    const few = await count();
    const { import_id } = await ok(upload(shop.api, path, file));
    const undo = () => shop.api.post(`${path}/import/undo/${import_id}`);

    for (const [ending, left] of [
      ['fail', few + ROWS],
      ['finish', few],
    ]) {
      const work = await paused(app, undo);
      await trade();
      expect(await count()).toBe(few + ROWS);
      await work[ending]();
      expect(await count()).toBe(left);
      expect([(await shop.verify()).problems, (await neighbour.verify()).problems]).toEqual([[], []]);
    }
    expect(await shop.stockOf(tills[0][1])).toMatchObject({ quantity: 3 });
  },
);

test("a neighbour's shift that opens during a statement keeps its sales when the statement fails", async ({
  app,
  admin,
  shop,
}) => {
  const neighbour = await openShop(admin);
  const item = await neighbour.addProduct({ kind: 'service' });
  const order = await shop.sell(await shop.addAgent(), [[await shop.stocked(1, 500), 1, 10_000]]);
  const bank = await openAccount(shop.api);
  const transfers = Array.from({ length: ROWS }, (_, nth) => [
    `R${nth}`,
    5_000,
    nth ? '' : order.payment_code,
  ]);
  const work = await paused(app, () => bank.send(statement(transfers)));
  const shift = await ok(neighbour.api.post('/shifts', { opening_cash: 0 }));
  await work.fail();

  await neighbour.collect(await neighbour.addAgent(), 7_000);
  await counterOf(neighbour.api).sell([[item, 1, 10_000]]);
  const closed = await ok(neighbour.api.post(`/shifts/close/${shift.id}`, { counted_cash: 17_000 }));
  expect(closed.expected_cash).toBe(17_000);
});

test.for(['failed', 'undone'])(
  'a count knows the sales that follow it, though an import before it is %s',
  async (fate, { app, admin, shop }) => {
    const neighbour = await openShop(admin);
    const [beer, counts] = [await neighbour.stocked(5, 8_000), countsOf(neighbour.api)];
    const work = await paused(app, () => upload(shop.api, '/products', productFile()));
    const done = fate === 'undone' && (await work.finish());
    const sheet = await counts.draft([[beer, 5]]);
    await (done ? ok(shop.api.post(`/products/import/undo/${done.import_id}`)) : work.fail());

    await neighbour.sell(neighbour.walkIn, [[beer, 2, 10_000]]);
    await counts.approve(sheet);
    expect(await neighbour.stockOf(beer)).toMatchObject({ quantity: 3 });
  },
);

test('a join keeps a third business from receiving its goods meanwhile, and its failure signs nobody out', async ({
  app,
  admin,
  shop,
}) => {
  await addCatalogue(shop);
  const [south, third] = [await openBranch(admin, shop), await openBranch(admin, shop)];
  const transfer = await transfersOf(third.both).send(third.branch, [[await shop.stocked(5, 100), 1]], {
    store_id: shop.store_id,
  });
  const work = await paused(app, () =>
    south.both.post(`/stores/${south.branch.store_id}/join`, { store_id: shop.store_id }),
  );
  const receiving = await attempt(app, () => transfersOf(third.branch.api).tryReceive(transfer));
  expect(receiving.isOver).toBe(false);

  const failing = work.fail();
  while (!receiving.isOver) {
    await ok(south.branch.api.get('/units'));
    await new Promise(setImmediate);
  }
  await Promise.all([failing, ok(receiving.reply)]);
});
