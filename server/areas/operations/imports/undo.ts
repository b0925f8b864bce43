import { sql } from 'kysely';
import { isForeignKeyViolation } from '../../../db/errors';
import { now } from '../../../db/instants';
import type { Reservable } from '../../../db/long-write';
import type { Db, LongWrite, Row } from '../../../db/types';
import { demand } from '../../../http/access';
import { recordChanges } from '../../../http/audit';
import type { Context } from '../../../http/context';
import type { NamedList } from '../../../http/named-list';
import { lockStoreOf, type StoreTable } from '../../../http/scope';
import { eraseOpenings } from '../../../ledgers/erase-openings';
import { conflict } from '../../../messages/refusals';
import { checkDate } from '../../../documents';
import {
  brands,
  categories,
  deleteParties,
  deleteProducts,
  supplierGroups,
  units,
  warrantyPeriods,
} from '../../catalogue';
import { inBatches } from '../../../intake/pace';
import { revertParties } from './parties/revert';
import { removeListIfUnused, revertListRows } from './price-lists/revert';
import { revertProducts } from './products/revert';
import { reserveRecords } from './reserving';
import { AREAS, type Subject } from './subjects';
import { importRecords } from './undoing/history';
import { refuseIfUsed } from './undoing/use';

const FORGOTTEN_AT_ONCE = 2_000;
const LISTS = [units, categories, brands, warrantyPeriods, supplierGroups];

/** Those that still exist, newest first: a combo before its components, a subcategory before its category. */
function written(db: Db, importId: number, entity: string, table: StoreTable | 'price_lists') {
  return db
    .selectFrom('import_records as r')
    .select(['r.record_id as id', 'r.changes'])
    .where((eb) => eb.and({ 'r.import_id': importId, 'r.entity': entity }))
    .where(sql<boolean>`exists (select 1 from ${sql.table(table)} x where x.id = r.record_id)`)
    .orderBy('r.record_id', 'desc')
    .execute();
}

const tableOf = (kind: Subject): Reservable => (kind === 'product' ? 'products' : 'parties');
const idsOf = (records: readonly { id: number }[]): number[] => records.map(({ id }) => id);

async function deleteOpenings(context: Context, past: Row<'imports'>, ids: number[]): Promise<void> {
  const { db } = context;
  await eraseOpenings(db, ids);
  const documents = await db.deleteFrom('documents').where('id', 'in', ids).returningAll().execute();
  const isStock = past.subject === 'product';
  await recordChanges(
    context,
    documents.map(({ id, code, date, total }) => ({
      entity: isStock ? 'opening_stock' : 'debt_adjustment',
      id,
      storeId: past.store_id,
      label: code,
      action: 'deleted',
      before: { date, [isStock ? 'stock_value' : 'total']: total },
    })),
  );
}

async function undoRecords(
  context: Context,
  { id, store_id: storeId }: Row<'imports'>,
  kind: Subject,
): Promise<void> {
  const records = await written(context.db, id, kind, tableOf(kind));
  const changed = records.filter(({ changes }) => changes !== null);
  const created = idsOf(records.filter(({ changes }) => changes === null));
  if (changed.length > 0) demand(context.actor, `${AREAS[kind]}-update`);
  if (created.length > 0) demand(context.actor, `${AREAS[kind]}-delete`);
  // First, since a stored combo may have been given a new component.
  await inBatches(
    changed,
    (batch) => {
      const parsed = batch.map((record) => ({ id: record.id, changes: JSON.parse(record.changes ?? '{}') }));
      return kind === 'product'
        ? revertProducts(context, storeId, parsed)
        : revertParties(context, { kind, storeId }, parsed);
    },
    context,
  );
  await inBatches(
    created,
    (ids) => (kind === 'product' ? deleteProducts(context, ids) : deleteParties(context, kind, ids)),
    context,
  );
}

/** A name that another record has taken up stays in its list. */
async function removeIfUnused(context: Context, list: NamedList, id: number): Promise<void> {
  await sql`savepoint removal`.execute(context.db);
  try {
    await list.remove(context, id);
  } catch (error) {
    if (!isForeignKeyViolation(error)) throw error;
    await sql`rollback to savepoint removal`.execute(context.db);
  }
  await sql`release savepoint removal`.execute(context.db);
}

async function countRecords(db: Db, importId: number): Promise<number> {
  const { count } = await db
    .selectFrom('import_records')
    .select((eb) => eb.fn.countAll<number>().as('count'))
    .where('import_id', '=', importId)
    .executeTakeFirstOrThrow();
  return count;
}

/** In short statements, between which other writes have their turn. */
async function forgetRecords(db: Db, importId: number): Promise<void> {
  const all = db
    .selectFrom('import_records')
    .select(['entity', 'record_id'])
    .where('import_id', '=', importId);
  const some = db
    .deleteFrom('import_records')
    .where('import_id', '=', importId)
    .where(sql<boolean>`(entity, record_id) in ${all.limit(FORGOTTEN_AT_ONCE)}`);
  let { numDeletedRows } = await some.executeTakeFirst();
  while (numDeletedRows > 0) ({ numDeletedRows } = await some.executeTakeFirst());
}

export async function sizeOfUndoing(context: Context, subject: Subject, id: number): Promise<LongWrite> {
  const { store_id } = await importRecords(subject).load(context, id);
  return { storeId: store_id, records: await countRecords(context.db, id), admitsSales: true };
}

/** Deletes what an import added and puts back what it changed: all or nothing. */
export async function undoImport(context: Context, subject: Subject, id: number): Promise<Row<'imports'>> {
  const { db, actor, meter } = context;
  const records = importRecords(subject);
  const store = await lockStoreOf(context, 'imports', id);
  const past = await records.load(context, id);
  if (past.undone_at) throw conflict('import_is_undone');
  meter?.begin('checking', 0);
  for (const kind of Object.keys(AREAS) as Subject[])
    await reserveRecords(db, tableOf(kind), idsOf(await written(db, id, kind, tableOf(kind))));
  await refuseIfUsed(db, past);
  meter?.begin('writing', await countRecords(db, id));

  const openings = idsOf(await written(db, id, 'document', 'documents'));
  if (openings.length > 0) {
    demand(actor, subject === 'product' ? 'inventory-delete' : 'debt-delete');
    checkDate([store], past.date);
  }
  // One document of stock has many lines.
  await inBatches(
    openings,
    (ids) => deleteOpenings(context, past, ids),
    subject === 'product' ? { meter, size: 1 } : { meter },
  );
  // Before the products, whose units the rows name.
  for (const list of await written(db, id, 'price_list_rows', 'price_lists'))
    await revertListRows(context, store.id, list.id, JSON.parse(list.changes ?? '{}'));
  for (const list of await written(db, id, 'price_lists', 'price_lists'))
    await removeListIfUnused(context, store.id, list.id);
  // A party may have entered both lists.
  for (const kind of Object.keys(AREAS) as Subject[]) await undoRecords(context, past, kind);
  for (const list of LISTS)
    await inBatches(idsOf(await written(db, id, list.table, list.table)), async (ids) => {
      for (const entry of ids) await removeIfUnused(context, list, entry);
    });

  await forgetRecords(db, id);
  await db.updateTable('imports').set({ undone_at: now() }).where('id', '=', id).execute();
  return records.changed(context, past, { action: 'cancelled' });
}
