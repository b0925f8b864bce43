import { sql } from 'kysely';
import type { Db, Row } from '../../../../db/types';
import { conflict } from '../../../../messages/refusals';

/** Each way from a record `x` to a document `d`. Goods that arrive by transfer are only in the ledger. */
const USES = [
  ['products', 'join document_lines l on l.product_id = x.id join documents d on d.id = l.document_id'],
  ['products', 'join document_lines l on l.to_product_id = x.id join documents d on d.id = l.document_id'],
  ['products', 'join stock_entries e on e.product_id = x.id join documents d on d.id = e.document_id'],
  [
    'products',
    `join line_components c on c.product_id = x.id join document_lines l on l.id = c.line_id
      join documents d on d.id = l.document_id`,
  ],
  ['parties', 'join documents d on d.party_id = x.id'],
] as const;

/** What would go silently with a deleted product. */
const ATTACHMENTS = [
  ['assigned_products', 'import_is_assigned'],
  ['price_changes', 'import_is_repriced'],
] as const;

const ENTITIES = { products: ['product'], parties: ['agent', 'supplier'] };

/** Imports are undone newest first, or the later one would lose its work or put back this one's values. */
async function refuseIfImportedAgain(db: Db, { id, store_id, subject }: Row<'imports'>): Promise<void> {
  const table = subject === 'product' ? 'products' : 'parties';
  const { rows } = await sql<{ name: string; id: number; file_name: string | null }>`
    select x.name, i.id, i.file_name from imports i join import_records later on later.import_id = i.id
    join import_records r on r.import_id = ${id} and r.entity = later.entity and r.record_id = later.record_id
    join ${sql.table(table)} x on x.id = r.record_id
    where i.store_id = ${store_id} and i.id > ${id} and r.entity in (${sql.join(ENTITIES[table])})
    order by i.id desc limit 1`.execute(db);
  const [later] = rows;
  if (later)
    throw conflict('import_has_successor', { name: later.name, file: later.file_name ?? `#${later.id}` });
}

async function refuseIfAttached(db: Db, importId: number): Promise<void> {
  for (const [table, refusal] of ATTACHMENTS) {
    const product = await db
      .selectFrom('import_records as r')
      .innerJoin('products as x', 'x.id', 'r.record_id')
      .select('x.name')
      .where((eb) => eb.and({ 'r.import_id': importId, 'r.entity': 'product' }))
      .where('r.changes', 'is', null)
      .where(
        sql<boolean>`exists (select 1 from products twin join ${sql.table(table)} a on a.product_id = twin.id
        where twin.item_id = x.item_id)`,
      )
      .limit(1)
      .executeTakeFirst();
    if (product) throw conflict(refusal, product);
  }
}

async function refuseIfOnDocuments(
  db: Db,
  { id, last_document_id, created_at }: Row<'imports'>,
): Promise<void> {
  for (const [table, way] of USES) {
    const { rows } = await sql<{ name: string; code: string }>`
      select x.name, d.code from import_records r join ${sql.table(table)} x on x.id = r.record_id ${sql.raw(way)}
      where r.import_id = ${id} and r.entity in (${sql.join(ENTITIES[table])})
        and not exists (select 1 from import_records own
          where own.import_id = r.import_id and own.entity = 'document' and own.record_id = d.id)
        and (r.changes is null or (r.is_opened = 1 and d.status = 'approved') or d.id > ${last_document_id}
          or d.approved_at > ${created_at} or d.cancelled_at > ${created_at})
      limit 1`.execute(db);
    if (rows[0]) throw conflict('import_is_used', rows[0]);
  }
}

/** Refuses if anything but the import's own documents has come to rest on a record that it wrote. */
export async function refuseIfUsed(db: Db, past: Row<'imports'>): Promise<void> {
  await refuseIfImportedAgain(db, past);
  await refuseIfOnDocuments(db, past);
  await refuseIfAttached(db, past.id);
}
