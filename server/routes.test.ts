import { sql } from 'kysely';
import { describe } from 'vitest';
import { KEY_PERMISSIONS } from '../domain/api-keys';
import { PERMISSIONS, permissionsOf, withViews } from '../domain/permissions';
import { costFields } from '../openapi/costs';
import { ROUTES } from './routes';
import { addKey, type Api, daysAgo, expect, expectRefused, IS_POSTGRES, ok, test as base } from './testing';
import { LACKS_POPPLER, textOf } from './testing/papers';
import { COSTS, furnish, openWorld, recordsOf } from './testing/walk/records';
import { contentOf, NO_SUCH_ID, readAll as readEach, watchRows } from './testing/walk/replies';
import { requestFor, slotsOf } from './testing/walk/requests';
import { SAMPLES } from './testing/walk/samples';

// Walks the server's own route table, so that a new route is tested without being listed here.

const guarded = ROUTES.filter((route) => route.access !== 'public');
const forOwners = guarded.filter(({ access }) => access.permission !== 'super-admin');
const reads = forOwners.filter(({ method }) => method === 'GET');
const isWrite = ({ method, response }) => method !== 'GET' && typeof response !== 'string';
const papers = forOwners.filter(
  ({ method, response }) => method === 'POST' && response === 'application/pdf',
);
const GOVERNING = /^\/(api-keys|accounts|auth|roles|stores|businesses|month-end\/lock)/;
const namesOf = (routes) => routes.map(({ name }) => name).toSorted();
const perFile = (make) => [make, { scope: 'file' }];

const test = base.extend({
  ours: perFile(async ({ app, admin }, provide) => {
    // Only requests may change what is compared.
    await app.services.background.stop();
    const world = await openWorld(admin, 'Ours');
    await provide({ ...world, records: await furnish(world), clerk: await world.hire([]) });
  }),
  theirs: perFile(async ({ app, admin }, provide) => {
    const world = await openWorld(admin, 'Theirs');
    const records = await furnish(world);
    await provide({ records, changedRows: await watchRows(app.database.reader, world.storeIds) });
  }),
  lapsing: perFile(async ({ admin }, provide) => provide(await openWorld(admin, 'Lapsing'))),
  // The Super Admin's, since no key could have more.
  keyWith: perFile(async ({ admin, ours }, provide) => {
    const made = new Map();
    await provide(async (permissions) => {
      const name = String(permissions);
      if (!made.has(name)) made.set(name, await addKey(admin, permissions, { store_ids: ours.storeIds }));
      return made.get(name).api;
    });
  }),
});

async function grant(admin: Api, account, permissions: readonly string[]): Promise<Api> {
  await ok(admin.put(`/roles/${account.role}`, { permissions }));
  return account.api;
}

const readAll = (api: Api, records, routes = reads) => readEach(api, records, routes);

test('only health, set-up, sign-in and reset need no token', () => {
  const open = ROUTES.filter(({ access }) => access === 'public');
  expect(namesOf(open)).toEqual([
    'finishSetup',
    'getHealth',
    'getSetup',
    'resetPassword',
    'restoreUpload',
    'signIn',
    'uploadBackupPart',
  ]);
});

test("a write needs more than the right to view, unless it is to the caller's own account", () => {
  const lax = guarded
    .filter(isWrite)
    .filter(({ access }) => [access.permission].flat().some((name) => /-list$|^signed-in$/.test(name)));
  expect(namesOf(lax)).toEqual([
    'changePassword',
    'createSavedView',
    'deleteSavedView',
    'signOut',
    'stopTask',
    'updateMyAccount',
    'updateSavedView',
  ]);
});

test('a key that needs no permission for a route only reads by it', () => {
  const free = guarded.filter(({ access }) => access.permission === 'signed-in' && access.apiKeys);
  expect(namesOf(free.filter(({ method }) => method !== 'GET'))).toEqual([]);
});

// The gate asks the database the same for every route, so PostgreSQL need not see them all.
describe.each(IS_POSTGRES ? guarded.filter(({ name }) => name === 'saveOrder') : guarded)(
  '$method $path',
  (route) => {
    const { permission, salesStaff } = route.access;
    // Access is judged before the input, so a call that is let through gets some other answer.
    const call = (api: Api) => api.send(route.method, route.path.replace(':id', String(NO_SUCH_ID)));

    test('refuses a missing or unknown token', async ({ app }) => {
      await expectRefused(call(app.guest), 401);
      await expectRefused(call(app.guest.with({ authorization: 'Bearer unknown' })), 401);
    });

    // Every role but sales staff has the dashboard.
    if (permission !== 'signed-in' && ![permission].flat().includes('dashboard-list')) {
      test('refuses an account that has every other permission', async ({ admin, ours }) => {
        const opens = (name: string) =>
          permissionsOf(ours.clerk.role, [name]).some((held) => [permission].flat().includes(held));
        const others = PERMISSIONS.filter((name) => !opens(name));
        await expectRefused(call(await grant(admin, ours.clerk, others)), 403);
        if (permission === 'super-admin') await expectRefused(call(ours.api), 403);
      });
    }

    if (!salesStaff) {
      test('refuses sales staff', async ({ ours }) => {
        await expectRefused(call(ours.seller.api), 403);
      });
    }

    if (permission !== 'signed-in' || !route.access.apiKeys) {
      test('refuses a key that lacks its permission, or any key where a person is needed', async ({
        keyWith,
      }) => {
        const opens = (name: string) => withViews([name]).some((held) => [permission].flat().includes(held));
        const needsPerson = route.access.apiKeys === false || (isWrite(route) && GOVERNING.test(route.path));
        await expectRefused(
          call(await keyWith(KEY_PERMISSIONS.filter((name) => needsPerson || !opens(name)))),
          403,
        );
      });
    }

    const outlastsExpiry =
      route.access.beforePasswordChange || ['deleteApiKey', 'stopTask'].includes(route.name);
    if (permission !== 'super-admin' && isWrite(route) && !outlastsExpiry) {
      test('refuses to write in an expired store', async ({ lapsing }) => {
        await lapsing.changeStore({ expired_at: '' });
        const send = await requestFor(route, recordsOf(lapsing));
        await lapsing.changeStore({ expired_at: daysAgo(1) });
        expect(await expectRefused(send(lapsing.api), 403)).toContain('hết hạn');
      });
    }
  },
);

describe.each(forOwners.filter((route) => slotsOf(route).length > 0))('$method $path', (route) => {
  const { inert = [], filters = [] } = SAMPLES[route.name] ?? {};

  test.for(slotsOf(route))(
    "treats another store's $kind in $field as none",
    async ({ field, kind }, { ours, theirs }) => {
      const records = isWrite(route) ? recordsOf(ours) : ours.records;
      const sendWith = async (id: number) =>
        contentOf(await (await requestFor(route, records, { field, id }))(ours.api));

      const foreign = await sendWith((await theirs.records(kind)).id);
      const missing = await sendWith(NO_SUCH_ID);
      const own = await sendWith((await records(kind)).id);

      expect(foreign.text).not.toContain('Theirs');
      expect(await theirs.changedRows()).toEqual([]);
      // An update is of the record in its path, whatever id the body has.
      const isUpdate = route.method === 'PUT' && foreign.status === 200;
      if (inert.includes(field) || (isUpdate && field === 'id')) {
        expect([foreign.status, missing.status]).toEqual([own.status, own.status]);
        return;
      }
      expect(foreign).toEqual(missing);
      if (field === ':id') expect(foreign.status).toBe(404);
      else if (['store', 'store_id'].includes(field)) expect([403, 422]).toContain(foreign.status);
      else if (isWrite(route) && !filters.includes(field)) expect([403, 404, 422]).toContain(foreign.status);
      // Otherwise the refusal would prove nothing. A 409 is about the state of a record that was found.
      expect([200, 409], `The request fails with its own store's record too: ${own.text}`).toContain(
        own.status,
      );
    },
  );
});

test("no list, total or export changes with another store's trade", async ({ admin, ours }) => {
  const before = await readAll(ours.api, ours.records);
  expect(Object.entries(before).filter(([, { status }]) => status !== 200)).toEqual([]);
  await furnish(await openWorld(admin, 'Neighbour'));
  expect(await readAll(ours.api, ours.records)).toEqual(before);
});

test("a Super Admin's key reads nothing of another store", async ({ ours, theirs: _furnished, keyWith }) => {
  const contents = await readAll(await keyWith(KEY_PERMISSIONS), ours.records);
  expect(contents.listProducts.text).toContain('Ours');
  const isWrong = ({ status, text }) => ![200, 403].includes(status) || text.includes('Theirs');
  expect(Object.keys(contents).filter((name) => isWrong(contents[name]))).toEqual([]);
});

test('an expired store still reads and exports everything', async ({ lapsing }) => {
  await lapsing.changeStore({ expired_at: '' });
  const records = await furnish(lapsing);
  await lapsing.changeStore({ expired_at: daysAgo(1) });
  const contents = await readAll(lapsing.api, records);
  expect(Object.entries(contents).filter(([, { status }]) => status !== 200)).toEqual([]);
});

test('sales staff read nothing of an agent that is not theirs', async ({ ours }) => {
  const { name } = await ours.records('Agency');
  const open = reads.filter(({ access }) => access.salesStaff);
  const naming = async (api: Api) =>
    Object.entries(await readAll(api, ours.records, open)).flatMap(([route, { text }]) =>
      new RegExp(`${name}\\b`).test(text) ? [route] : [],
    );
  expect(await naming(ours.api)).toEqual(expect.arrayContaining(['getAgency', 'getOrder', 'getVoucher']));
  expect(await naming(ours.seller.api)).toEqual([]);
});

test('sales staff read their own records through every route that is open to them', async ({ admin }) => {
  const world = await openWorld(admin, 'Own');
  const records = await furnish(world);
  const { id: sales_id, api } = world.seller;
  const idsAt = async (path: string) =>
    (await ok(world.api.get(path, { store_id: world.store_id, per_page: 100 }))).map(({ id }) => id);
  await ok(world.api.post('/agents/hand-over', { ids: await idsAt('/agency'), sales_id }));
  const selected_prods = (await idsAt('/products')).map((id) => ({ id, price: 1_000 }));
  await ok(world.api.post('/assign-products', { sales_id, selected_prods }));
  const open = forOwners.filter((route) => route.access.salesStaff && !isWrite(route));
  const statuses = async (as: Api) =>
    Object.entries(await readAll(as, records, open)).map(([name, { status }]) => `${name} ${status}`);
  expect(await statuses(api)).toEqual(await statuses(world.api));
});

// Finds what a search for the figure cannot: a profit, a sum or a share that nobody marked.
test('without cost-list, nothing that is read or printed changes with cost', async ({ app, admin }) => {
  const world = await openWorld(admin, 'Shifting');
  const records = await furnish(world);
  const clerk = await world.hire(PERMISSIONS.filter((name) => name !== 'cost-list'));
  const seenBy = async (api: Api) => {
    const contents = await readAll(api, records);
    // Any write to a product moves the cursor, whatever it changes.
    delete contents.listChanges;
    contents.getCounterChanges.text = contents.getCounterChanges.text.replace(/"cursor":"[^"]+"/, '');
    for (const route of LACKS_POPPLER ? [] : papers.filter(({ path }) => path.endsWith('/export-pdf')))
      contents[route.name] = textOf(await ok((await requestFor(route, records))(api)));
    return contents;
  };
  const [before, product] = [await seenBy(clerk.api), await records('StockedProduct')];
  const averageCost = async () => (await ok(world.api.get(`/products/${product.id}`))).average_cost;
  const former = await averageCost();

  const STORED = {
    products: ['cost_price'],
    document_lines: ['unit_cost'],
    stock_balances: ['value'],
    stock_entries: ['value', 'gain'],
    sales_entries: ['cost'],
    sales_postings: ['cost'],
    sales_days: ['cost'],
  };
  await app.database.write(async (db) => {
    for (const [table, columns] of Object.entries(STORED)) {
      const tripled = Object.fromEntries(columns.map((column) => [column, sql`${sql.ref(column)} * 3`]));
      await db.updateTable(table).set(tripled).where('store_id', 'in', world.storeIds).execute();
    }
  });
  expect(await averageCost()).toBeGreaterThan(former);
  expect(await seenBy(clerk.api)).toEqual(before);
});

test('without cost-list, no reply or export holds a cost', async ({ admin }) => {
  const world = await openWorld(admin, 'Costly');
  const records = await furnish(world);
  const costField = new RegExp(`"(${[...costFields].join('|')})":`);
  // What was paid for a whole purchase is on its receipt, which warehouse staff may see.
  const isCost = (figure: number) =>
    figure === COSTS.standard ||
    (figure % COSTS.average === 0 && figure % (COSTS.average * COSTS.bought) !== 0);
  // The digits in a picture's encoding are no figures, and spell any number by chance.
  const figuresOf = (text: string) => text.replaceAll(/;base64,[^"]*/g, '').match(/\d+/g) ?? [];
  const revealing = async (api: Api) =>
    Object.entries(await readAll(api, records)).flatMap(([route, { text }]) =>
      costField.test(text) || figuresOf(text).map(Number).some(isCost) ? [route] : [],
    );

  expect(await revealing(world.api)).toEqual(
    expect.arrayContaining(['getProduct', 'exportProducts', 'listSales', 'exportSales']),
  );
  const clerk = await world.hire(PERMISSIONS.filter((name) => name !== 'cost-list'));
  expect(await revealing(clerk.api)).toEqual([]);
  expect(await revealing(world.seller.api)).toEqual([]);
  const key = await addKey(
    world.api,
    KEY_PERMISSIONS.filter((name) => name !== 'cost-list'),
  );
  expect(await revealing(key.api)).toEqual([]);
});
