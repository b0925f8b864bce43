import { type Compilable, type Expression, sql, type SqlBool } from 'kysely';
import { type Day, today } from '../../domain/dates';
import { type AnySlots, compiledOnce, type Slots, type ValuesFor } from '../db/compiled-once';
import { ALWAYS, type Condition, filterBy } from '../db/expressions';
import { giveWayToLongWrite } from '../db/long-write';
import type { SelectedBy } from '../db/rows';
import type { Db, Row, Tables } from '../db/types';
import { forbidden, found, invalid, notFound } from '../messages/refusals';
import type { Actor, Context } from './context';
import { scoped } from './row-scope';

const RULE_COLUMNS = [
  'id',
  'business_id',
  'is_company',
  'default_vat',
  'prices_include_vat',
  'sells_short',
  'invoices_counter',
  'books_locked_until',
  'expired_at',
] as const;

/** The settings that govern writing in a store. Holding them means holding its business's lock. */
export type StoreRules = Pick<Row<'stores'>, (typeof RULE_COLUMNS)[number]>;

export type StoreTable = {
  [Table in keyof Tables]: Row<Table> extends { id: number; store_id: number } ? Table : never;
}[keyof Tables];

export function ownsStore(actor: Actor, storeId: number): boolean {
  return actor.isAdmin || actor.stores.some((store) => store.id === storeId);
}

/** The store that a request names, or else the home store. */
export function chosenStore(actor: Actor, storeId: number = actor.homeStoreId): number {
  if (!ownsStore(actor, storeId)) throw forbidden('not_your_store');
  return storeId;
}

/** An update stays in its record's store and has no use for a `store_id`, but still may not name another's. */
export function refuseOthersStore(actor: Actor, body: unknown): void {
  const { store_id } = (body ?? {}) as { store_id?: number | null };
  if (store_id != null) chosenStore(actor, store_id);
}

/** Rows of the requested store, or of every store that the caller may see. */
export function inScope(actor: Actor, column: string, storeId?: number): Condition {
  if (storeId !== undefined) return filterBy(column, chosenStore(actor, storeId));
  // Every row passes, but the indexes lead with the store.
  if (actor.isAdmin) return sql<SqlBool>`${sql.ref(column)} in (select id from stores)`;
  return sql<SqlBool>`${sql.ref(column)} in (${sql.join(actor.stores.map((store) => store.id))})`;
}

/** Like `inScope`, and the Super Admin also sees the rows of no store or of a deleted one. */
export function inScopeOrStoreless(actor: Actor, column: string, storeId?: number): Condition {
  return actor.isAdmin && storeId === undefined ? ALWAYS : inScope(actor, column, storeId);
}

/** `compiledOnce` for a query in the caller's scope. It may pass its context on to `inScope`, and no further. */
export function compiledInScope<Given extends AnySlots, Output>(
  build: (context: Context, values: Given) => Compilable<Output>,
): (context: Context, values: ValuesFor<Given>) => Promise<Output[]> {
  const run = compiledOnce((db, { actor, values }: { actor: AnySlots; values: Given }) =>
    build({ db, actor: actor as unknown as Actor }, values),
  );
  return (context, values) => {
    const { isAdmin, stores } = context.actor;
    const actor = { isAdmin, stores: stores.map(({ id }) => ({ id })) };
    return run(scoped(context).db, { actor, values } as never);
  };
}

export function refuseIfExpired(actor: Actor, store: { expired_at: Day | null }): void {
  if (!actor.isAdmin && store.expired_at !== null && store.expired_at < today())
    throw forbidden('store_expired');
}

type StoreIds = readonly (number | Expression<number>)[] | Expression<number>;

function rulesAmong({ db, actor }: Context, ids: StoreIds) {
  return db.selectFrom('stores').select(RULE_COLUMNS).where('id', 'in', ids).where(inScope(actor, 'id'));
}

/** For the checks that come before a transaction. Takes no lock, and so waits for none. */
export async function peekAtStore(context: Context, storeId?: number): Promise<StoreRules> {
  const store = await rulesAmong(context, [chosenStore(context.actor, storeId)]).executeTakeFirst();
  if (!store) throw invalid('store_id', 'unknown_choice');
  refuseIfExpired(context.actor, store);
  return store;
}

/**
 * Every write waits for its business's row, and taking several in id order rules out a deadlock. The store's row is
 * locked second, which makes PostgreSQL read it again after the wait.
 */
function locking(db: Db, stores: ReturnType<typeof rulesAmong>) {
  const wanted = stores.clearSelect();
  return db
    .selectFrom('businesses as b')
    .innerJoin('stores as s', 's.business_id', 'b.id')
    .select(RULE_COLUMNS.map((column) => `s.${column}` as const))
    .select(wanted.select((eb) => eb.fn.countAll<number>().as('count')).as('wanted'))
    .where('s.id', 'in', wanted.select('id'))
    .orderBy('b.id')
    .orderBy('s.id')
    .forNoKeyUpdate();
}

/** A store that joined another business during the wait is missing from the rows, so the lock is asked for again. */
async function untilHeld(lock: () => Promise<SelectedBy<typeof locking>[]>): Promise<StoreRules[]> {
  let rows = await lock();
  while (rows.length !== rows[0]?.wanted) {
    rows = await lock();
    if (rows.length === 0) break;
  }
  return rows.map(({ wanted: _wanted, ...rules }) => rules).toSorted((a, b) => a.id - b.id);
}

const lockByIds = compiledInScope((context, ids: Slots<readonly number[]>) =>
  locking(context.db, rulesAmong(context, ids)),
);

// The table is a key, since it shapes the query.
const lockByRecords = compiledInScope((context, records: Slots<Record<string, readonly number[]>>) => {
  const selects = Object.entries(records).map(
    ([table, ids]) => sql`select store_id from ${sql.table(table)} where id in (${sql.join(ids)})`,
  );
  return locking(context.db, rulesAmong(context, sql<number>`(${sql.join(selects, sql` union `)})`));
});

function unexpired({ actor }: Context, stores: StoreRules[]): StoreRules[] {
  for (const store of stores) refuseIfExpired(actor, store);
  return stores;
}

export async function lockStores(context: Context, storeIds: readonly number[]): Promise<StoreRules[]> {
  const ids = storeIds.map((id) => chosenStore(context.actor, id));
  return unexpired(context, await untilHeld(() => lockByIds(context, ids)));
}

/** Locks the store that a new record goes to. */
export async function lockStore(context: Context, storeId?: number): Promise<StoreRules> {
  const [store] = await lockStores(context, [storeId ?? context.actor.homeStoreId]);
  if (!store) throw invalid('store_id', 'unknown_choice');
  return store;
}

/** Locks the stores of existing records. Read the records after this, not before. */
export async function lockStoresOf(
  context: Context,
  table: StoreTable,
  ids: readonly number[],
): Promise<StoreRules[]> {
  const stores = unexpired(context, await untilHeld(() => lockByRecords(context, { [table]: ids })));
  if (stores.length === 0) throw notFound();
  return stores;
}

export async function lockStoreOf(context: Context, table: StoreTable, id: number): Promise<StoreRules> {
  return found((await lockStoresOf(context, table, [id]))[0]);
}

/** For background work, which has no caller and goes on in an expired store. */
export async function lockStoreAsSystem(db: Db, storeId: number): Promise<void> {
  giveWayToLongWrite(db, storeId);
  const store = db.selectFrom('stores').select(RULE_COLUMNS).where('id', '=', storeId);
  await untilHeld(() => locking(db, store).execute());
}

/** Refuses an id in a request's body that is not one of this store's records. */
export async function checkReference(
  { db }: Context,
  table: StoreTable,
  storeId: number,
  field: string,
  id: number | null | undefined,
): Promise<void> {
  if (id == null) return;
  const { rows } =
    await sql`select 1 from ${sql.table(table)} where id = ${id} and store_id = ${storeId}`.execute(db);
  if (rows.length === 0) throw invalid(field, 'unknown_choice');
}
