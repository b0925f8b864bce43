import { type Insertable, sql } from 'kysely';
import { groupBy } from '../../domain/collections';
import { discountPercent } from '../../domain/money';
import { compiledOnce, type Slots } from '../db/compiled-once';
import { flagOf } from '../db/expressions';
import { bulkInsert, insertAll } from '../db/rows';
import type { Db, Row, Tables } from '../db/types';
import { pick } from '../http/audit';
import { imagePath } from '../http/images';
import { found, problem, refuseAny } from '../messages/refusals';
import { loadMovedLots } from './line-lots';
import type { Line, LineComponent } from './lines';
import { asApproved } from './names';

const LINE_COLUMNS = [
  'id',
  'product_id',
  'kind',
  'name',
  'unit',
  'factor',
  'quantity',
  'base_quantity',
  'unit_price',
  'reference_price',
  'vat',
  'tax_activity',
  'is_gift',
  'sub_total',
  'discount_share',
  'net',
  'tax',
  'source_line_id',
  'restock',
  'book_quantity',
  'counted_after_entry',
  'counted_on',
  'counted_at',
  'unit_cost',
  'units',
  'container_id',
  'container_count',
  'default_price',
  'price_source',
  'rule_price',
  'rule_name',
  'seller_id',
  'price_list_id',
  'price_promotion_id',
  'promotion_id',
  'lot',
  'expires_on',
  'counted_lots',
  'stated_amount',
  'stated_tax',
] as const;

const PART_COLUMNS = [
  'product_id',
  'quantity',
  'line_quantity',
  'container_id',
  'container_factor',
  'container_count',
] as const;

const insertRows = bulkInsert('lines', (db, rows: Slots<Insertable<Tables['document_lines']>[]>) =>
  db.insertInto('document_lines').values(rows).returning(['id', 'position']),
);

export async function insertLines(
  db: Db,
  { id: document_id, store_id }: Pick<Row<'documents'>, 'id' | 'store_id'>,
  lines: readonly Line[],
): Promise<void> {
  const rows = lines.map((line, position) => ({
    ...pick(line, LINE_COLUMNS),
    document_id,
    store_id,
    position,
  }));
  const inserted = await insertRows(db, rows);
  const components = inserted.flatMap(({ id, position }) =>
    found(lines[position]).components.map((part, index) => ({
      ...pick(part, PART_COLUMNS),
      line_id: id,
      store_id,
      position: index,
    })),
  );
  await insertAll(db, 'line_components', components);
}

export function areStoredAs(lines: readonly Line[], stored: readonly Line[]): boolean {
  return (
    lines.length === stored.length &&
    lines.every((line, index) => LINE_COLUMNS.every((column) => line[column] === stored[index]?.[column]))
  );
}

export async function replaceLines(
  db: Db,
  document: Pick<Row<'documents'>, 'id' | 'store_id'>,
  lines: readonly Line[],
): Promise<void> {
  await db.deleteFrom('document_lines').where('document_id', '=', document.id).execute();
  await insertLines(db, document, lines);
}

const selectLines = compiledOnce((db, documentIds: Slots<readonly number[]>) =>
  db
    .selectFrom('document_lines as l')
    .innerJoin('products as p', 'p.id', 'l.product_id')
    .innerJoin('documents as d', 'd.id', 'l.document_id')
    .selectAll('l')
    .select([
      asApproved<string>('products', 'code', 'p.id', 'p.code').as('product_code'),
      'p.kind as present_kind',
      'p.vat as present_vat',
      'p.image_id',
      'p.tracks_lots',
      flagOf(sql`exists (select 1 from lot_entries where line_id = l.id)`).as('moved_lots'),
    ])
    .where('l.document_id', 'in', documentIds)
    .orderBy('l.position'),
);

export async function loadLinesOf(db: Db, documentIds: readonly number[]) {
  const rows = await selectLines(db, documentIds);
  const parts = rows.some((row) => row.kind === 'combo')
    ? await db
        .selectFrom('line_components as c')
        .innerJoin('document_lines as l', 'l.id', 'c.line_id')
        .selectAll('c')
        .where('l.document_id', 'in', documentIds)
        .orderBy('c.position')
        .execute()
    : [];
  const components = groupBy(parts, (part) => part.line_id);
  const lots = rows.some((row) => row.moved_lots) ? await loadMovedLots(db, documentIds) : undefined;
  return rows.map((row) =>
    Object.assign(row, {
      lots: lots?.get(row.id) ?? [],
      components: (components.get(row.id) ?? []) as LineComponent[],
      inventory_name: row.name,
      image_path: imagePath(`/products/${row.product_id}/image`, row.image_id),
      discount: row.is_gift ? 0 : discountPercent(row.reference_price, row.unit_price),
    }),
  );
}

export type StoredLine = Awaited<ReturnType<typeof loadLinesOf>>[number];

export function loadLines(db: Db, documentId: number): Promise<StoredLine[]> {
  return loadLinesOf(db, [documentId]);
}

/** A draft's product may have become another kind since, and the line would then post wrongly. */
export function checkKinds(lines: readonly StoredLine[], field: string): void {
  refuseAny(
    lines
      .filter((line) => line.kind !== line.present_kind)
      .map((line) => problem(`${field}.${line.position}.product_id`, 'kind_changed', { product: line.name })),
  );
}
