import { type Expression, sql, type SqlBool } from 'kysely';
import { inChunks } from '../../../../http/siblings';
import { cataloguesUniting } from '../../../catalogue';

/** A record that becomes one with another store's is no longer an import's to delete or to put back. */
export const keepJoinedRecords = cataloguesUniting.plug(async (db, { into, from, items, contacts }) => {
  const storeIds = [...into, ...from];
  async function release(entities: string[], recordIds: Expression<{ id: number }>): Promise<void> {
    await db
      .updateTable('import_records')
      .set({ changes: '{}' })
      .where('import_id', 'in', db.selectFrom('imports').select('id').where('store_id', 'in', storeIds))
      .where('entity', 'in', entities)
      .where(sql<SqlBool>`record_id in ${recordIds}`)
      .execute();
  }
  await inChunks([...items].flat(), (ids) =>
    release(['product'], db.selectFrom('products').select('id').where('item_id', 'in', ids)),
  );
  await inChunks([...contacts].flat(), (ids) =>
    release(['agent', 'supplier'], db.selectFrom('parties').select('id').where('contact_id', 'in', ids)),
  );
});
