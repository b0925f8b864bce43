import { sql } from 'kysely';
import { isForeignKeyViolation } from '../../../db/errors';
import { now } from '../../../db/instants';
import type { Db, Row } from '../../../db/types';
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
import { AREAS, type Subject } from './subjects';
import { importRecords } from './undoing/history';
import { refuseIfUsed } from './undoing/use';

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
  const records = await written(context.db, id, kind, kind === 'product' ? 'products' : 'parties');
  const changed = records.filter(({ changes }) => changes !== null);
  const created = idsOf(records.filter(({ changes }) => changes === null));
  if (changed.length > 0) demand(context.actor, `${AREAS[kind]}-update`);
  if (created.length > 0) demand(context.actor, `${AREAS[kind]}-delete`);
  // First, since a stored combo may have been given a new component.
  await inBatches(changed, (batch) => {
    const parsed = batch.map((record) => ({ id: record.id, changes: JSON.parse(record.changes ?? '{}') }));
    return kind === 'product'
      ? revertProducts(context, parsed)
      : revertParties(context, { kind, storeId }, parsed);
  });
  await inBatches(created, (ids) =>
    kind === 'product' ? deleteProducts(context, ids) : deleteParties(context, kind, ids),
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

/** Deletes what an import added and puts back what it changed: all or nothing. */
export async function undoImport(context: Context, subject: Subject, id: number): Promise<Row<'imports'>> {
  const { db, actor } = context;
  const records = importRecords(subject);
  const store = await lockStoreOf(context, 'imports', id);
  const past = await records.load(context, id);
  if (past.undone_at) throw conflict('import_is_undone');
  await refuseIfUsed(db, past);

  const openings = idsOf(await written(db, id, 'document', 'documents'));
  if (openings.length > 0) {
    demand(actor, subject === 'product' ? 'inventory-delete' : 'debt-delete');
    checkDate([store], past.date);
  }
  // One document of stock has many lines.
  await inBatches(
    openings,
    (ids) => deleteOpenings(context, past, ids),
    subject === 'product' ? { size: 1 } : {},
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

  await db.deleteFrom('import_records').where('import_id', '=', id).execute();
  await db.updateTable('imports').set({ undone_at: now() }).where('id', '=', id).execute();
  return records.changed(context, past, { action: 'cancelled' });
}
