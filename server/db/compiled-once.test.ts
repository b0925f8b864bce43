import { sql } from 'kysely';
import { expect, test } from '../testing';
import { compiledOnce, type Slots } from './compiled-once';
import { isForeignKeyViolation } from './errors';
import { insertAll } from './rows';

const echo = (db, value) => db.selectNoFrom(sql`cast(${value} as text)`.as('value'));
type Pair = Slots<{ a: string | null; b: string | null }>;

test('runs each call with its own values, and builds once for each shape', async ({ app }) => {
  let builds = 0;
  const run = compiledOnce((db, { text, isShown }) => (builds++, echo(db, isShown ? text : 'hidden')));
  const valueOf = async (text, isShown) => (await run(app.database.reader, { text, isShown }))[0].value;
  expect([await valueOf('a', true), await valueOf('a', false)]).toEqual(['a', 'hidden']);
  builds = 0;
  expect([await valueOf(null, true), await valueOf('', true), builds]).toEqual([null, '', 0]);
});

test.for<[string, (pair: Pair) => unknown]>([
  ['truth', ({ a, b }) => (a ? a : b)],
  ['null', ({ a }) => (a === null ? 'none' : a)],
  ['a default', ({ a }) => a ?? 'none'],
  ['either', ({ a, b }) => (a || b ? 'some' : 'none')],
  ['one without the other', ({ a, b }) => (a && !b ? 'only' : 'not')],
  ['type', ({ a }) => (typeof a === 'string' ? a : 'none')],
  // @ts-expect-error: the types refuse this one too
  ['equality', ({ a, b }) => (a === 'x' ? a : b)],
  ['a computation', ({ a }) => `${a}!`],
])('refuses a builder that depends on %s', async ([, choose], { app }) => {
  const run = compiledOnce((db, pair: Pair) => echo(db, choose(pair)));
  await expect(run(app.database.reader, { a: 'x', b: 'y' })).rejects.toThrow('compiles once');
});

test('a write that was not waited for fails its transaction with its own error', async ({ app, shop }) => {
  const counter = (store_id: number) => [{ store_id, prefix: 'ZZ', last_number: 1 }];
  let ended;
  const failure = await app.database
    .write(async (db) => {
      ended = db;
      await insertAll(db, 'counters', counter(shop.store_id));
      await insertAll(db, 'counters', counter(999_999));
    })
    .catch((error) => error);

  expect(isForeignKeyViolation(failure)).toBe(true);
  await expect(insertAll(ended, 'counters', counter(shop.store_id))).rejects.toThrow();
  const counters = app.database.reader.selectFrom('counters').selectAll();
  expect(await counters.where('prefix', '=', 'ZZ').execute()).toEqual([]);
});
