import fc from 'fast-check';
import { onTestFinished } from 'vitest';
import type { Route } from '../http/route';
import { ROUTES } from '../routes';
import { type Api, expect, IS_POSTGRES, nextSerial, ok, startApp, type TestApp } from '../testing';
import { casesOf, FUZZING } from '../testing/fuzz/cases';
import { changed, changesTo } from '../testing/fuzz/changes';
import { expectClearAnswer, test as base } from '../testing/fuzz/fixture';
import { encode, spoiling, type Wire } from '../testing/fuzz/wire';
import { furnish, openWorld, type Records, recordsOf, type World } from '../testing/walk/records';
import { requestFor, sampleFor, slotsOf } from '../testing/walk/requests';

const CASES = { changed: 9, spoilt: 4 };
/** These routes refuse any request here. Set-up has a test of its own below, and the backups have theirs. */
const SHUT = [
  'saveInvoicingSettings',
  'saveFeedSettings',
  'finishSetup',
  'uploadBackupPart',
  'restoreUpload',
  'chooseSecondFolder',
  ...(IS_POSTGRES ? ['takeBackup', 'downloadBackup', 'listServerFolders'] : []),
];
/** These would call or keep whatever host was made up, and have bad input in their own tests. */
const CALLING = ['saveMailSettings', 'testMailSettings', 'testAddressSettings'];
const reads = ROUTES.filter(({ method }) => method === 'GET');
const writes = ROUTES.filter(({ method, name }) => method !== 'GET' && !CALLING.includes(name));
const titled = (routes: Route[]) => routes.map((route) => [`${route.method} ${route.path}`, route] as const);

const test = base.extend({
  furnished: [
    async ({ admin }, provide) => {
      const world = await openWorld(admin, 'Read');
      await provide({ world, records: await furnish(world) });
    },
    { scope: 'file' },
  ],
});

/** The first is unspoilt and must succeed, or the others might all be refused for some other fault. */
function attemptsAt(route: Route) {
  const role = fc.constantFrom('owner', 'owner', 'owner', 'admin', 'seller');
  const changes = changesTo(route);
  return [
    ...(SHUT.includes(route.name) ? [] : [{ role: 'owner' }]),
    ...casesOf(route.name, CASES.spoilt, fc.record({ role, spoil: spoiling(route) })),
    ...(changes ? casesOf(route.name, CASES.changed, fc.record({ role, changes })) : []),
  ];
}

/** The account in that role, if the route is open to it. */
function callerOf({ access }: Route, role: string, world: World, admin: Api): Api {
  if (access.permission === 'super-admin') return admin;
  if (role === 'seller' && access.salesStaff) return world.seller.api;
  // Every test needs the Super Admin's own account as it is.
  return role === 'admin' && access.permission !== 'signed-in' ? admin : world.api;
}

async function wireOf(route: Route, records: Records, changes = []): Promise<Wire> {
  // A field in an optional list or group needs the rest of that around it.
  const field = changes[0]?.path.slice(0, -1).join('.') ?? '';
  const { path, input } = await sampleFor(route, records, { field });
  return encode(route, { path, input: changes.reduce(changed, input) });
}

/** Makes one attempt, and gives the reply's `data`, or undefined if it was refused. */
async function attempt({ server }: TestApp, route: Route, caller: Api, records: Records, { changes, spoil }) {
  const wire = await wireOf(route, records, changes);
  // From ever new addresses, or wrong sign-ins would soon be throttled.
  Object.assign(wire.headers, caller.headers, {
    'x-forwarded-for': `2001:db8::${nextSerial().toString(16)}`,
  });
  const { url, headers, body } = spoil?.(wire) ?? wire;
  const reply = await server.inject({ method: route.method, url, headers, payload: body });
  const json = reply.headers['content-type']?.startsWith('application/json') ? reply.json() : {};
  expectClearAnswer(
    { status: reply.statusCode, body: json },
    `${url} ${body ?? ''} ${JSON.stringify(headers)}`,
  );
  if (!changes && !spoil) expect(reply.statusCode, `The unspoilt request: ${json.message}`).toBeLessThan(300);
  return reply.statusCode < 300 ? (json.data ?? {}) : undefined;
}

/** Approves, reads, prints and cancels a record that was saved with odd values. */
async function carryOn(saving: Route, id: number, api: Api, records: Records) {
  const kind = saving.name.replace(/^(create|save|update|open)/, '');
  for (const verb of [/^approve/, /^(get|print|export)/, /^cancel/]) {
    for (const route of ROUTES.filter(({ name, path }) => verb.test(name) && path.includes(':id'))) {
      if (slotsOf(route)[0]?.kind.replace('Approved', '') !== kind) continue;
      const send = await requestFor(route, records, { field: ':id', id });
      expectClearAnswer(await send(api), `${route.name} of ${id}`);
    }
  }
}

test.for(titled(reads))('%s', FUZZING, async ([, route], { app, admin, furnished: { world, records } }) => {
  for (const { role, ...how } of attemptsAt(route))
    await attempt(app, route, callerOf(route, role, world, admin), records, how);
});

test.for(titled(writes))('%s', FUZZING, async ([, route], { app, admin }) => {
  const changesWorld = route.access.permission === 'signed-in' || route.name.includes('Store');
  let world = await openWorld(admin, 'Written');
  let records = recordsOf(world);
  for (const { role, ...how } of attemptsAt(route)) {
    const data = await attempt(app, route, callerOf(route, role, world, admin), records, how);
    // A paper or a file changes no record.
    if (data === undefined || typeof route.response === 'string') continue;
    if (data.id && how.changes) await carryOn(route, data.id, admin, records);
    // The records may now be approved or deleted, and would refuse the next attempt too early.
    if (changesWorld) world = await openWorld(admin, 'Written');
    records = recordsOf(world);
  }
});

test('the unspoilt set-up succeeds on a new installation, given its token', async ({ furnished }) => {
  const { guest, setupToken, close } = await startApp({ ADMIN_PASSWORD: '' });
  onTestFinished(close);
  const { path, input } = await sampleFor(
    writes.find(({ name }) => name === 'finishSetup'),
    furnished.records,
  );
  expect(await ok(guest.post(path, { ...input, token: setupToken }))).toHaveProperty('access_token');
});

test(
  'whatever was let in can be listed and exported, and the books verify',
  FUZZING,
  async ({ admin, furnished }) => {
    for (const route of reads.filter(({ path }) => !path.includes(':id'))) {
      const { path, input } = await sampleFor(route, furnished.records);
      expectClearAnswer(await admin.get(path, { ...input, per_page: 1_000 }), route.name);
    }
    expect(await ok(admin.get('/books/verify'))).toEqual({ ok: true, problems: [] });
  },
);
