import { type Insertable, sql } from 'kysely';
import { distinct, groupBy } from '../../domain/collections';
import { discountPercent } from '../../domain/money';
import { compiledOnce, type Slots } from '../db/compiled-once';
import { flagOf } from '../db/expressions';
import { bulkInsert, insertAll } from '../db/rows';
import type { Db, Row, Tables } from '../db/types';
import { pick } from '../http/audit';
import { imagePath } from '../http/images';
import { found, problem, refuseAny } from '../messages/refusals';
import { type LineLot, loadMovedLots } from './line-lots';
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

type Owner = Pick<Row<'documents'>, 'id' | 'store_id'>;

/** Gives the rows as they are stored, in order. */
export async function insertLines(
  db: Db,
  { id: document_id, store_id }: Owner,
  lines: readonly Line[],
): Promise<Row<'document_lines'>[]> {
  const rows = lines.map((line, position) =>
    Object.assign(pick(line, LINE_COLUMNS), { document_id, store_id, position }),
  );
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
  return inserted
    .toSorted((a, b) => a.position - b.position)
    .map(({ id, position }) =>
      Object.assign(found(rows[position]), { id, received_quantity: null, to_product_id: null }),
    );
}

export function areStoredAs(lines: readonly Line[], stored: readonly Line[]): boolean {
  return (
    lines.length === stored.length &&
    lines.every((line, index) => LINE_COLUMNS.every((column) => line[column] === stored[index]?.[column]))
  );
}

export async function replaceLines(db: Db, document: Owner, lines: readonly Line[]): Promise<void> {
  await db.deleteFrom('document_lines').where('document_id', '=', document.id).execute();
  await insertLines(db, document, lines);
}

const PRODUCT_NOW = [
  'p.kind as present_kind',
  'p.vat as present_vat',
  'p.image_id',
  'p.tracks_lots',
] as const;

const selectLines = compiledOnce((db, documentIds: Slots<readonly number[]>) =>
  db
    .selectFrom('document_lines as l')
    .innerJoin('products as p', 'p.id', 'l.product_id')
    .innerJoin('documents as d', 'd.id', 'l.document_id')
    .selectAll('l')
    .select([
      asApproved<string>('products', 'code', 'p.id', 'p.code').as('product_code'),
      ...PRODUCT_NOW,
      flagOf(sql`exists (select 1 from lot_entries where line_id = l.id)`).as('moved_lots'),
    ])
    .where('l.document_id', 'in', documentIds)
    .orderBy('l.position'),
);

function toStoredLine(
  row: Awaited<ReturnType<typeof selectLines>>[number],
  components: LineComponent[] = [],
  lots: LineLot[] = [],
) {
  return Object.assign(row, {
    lots,
    components,
    inventory_name: row.name,
    image_path: imagePath(`/products/${row.product_id}/image`, row.image_id),
    discount: row.is_gift ? 0 : discountPercent(row.reference_price, row.unit_price),
  });
}

export type StoredLine = ReturnType<typeof toStoredLine>;

export async function loadLinesOf(db: Db, documentIds: readonly number[]): Promise<StoredLine[]> {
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
  return rows.map((row) => toStoredLine(row, components.get(row.id), lots?.get(row.id)));
}

export function loadLines(db: Db, documentId: number): Promise<StoredLine[]> {
  return loadLinesOf(db, [documentId]);
}

const selectProducts = compiledOnce((db, ids: Slots<number[]>) =>
  db
    .selectFrom('products as p')
    .select(['p.id as product_id', 'p.code as product_code', ...PRODUCT_NOW])
    .where('p.id', 'in', ids),
);

/** Gives what `loadLines` would then give, without reading the lines back. */
export async function insertAndShowLines(
  db: Db,
  document: Owner,
  lines: readonly Line[],
): Promise<StoredLine[]> {
  const ids = distinct(lines.map((line) => line.product_id));
  const [rows, products] = await Promise.all([insertLines(db, document, lines), selectProducts(db, ids)]);
  const productOf = new Map(products.map((product) => [product.product_id, product]));
  return rows.map((row) =>
    toStoredLine(
      Object.assign(row, found(productOf.get(row.product_id)), { moved_lots: 0 } as const),
      lines[row.position]?.components,
    ),
  );
}

/** A draft's product may have become another kind since, and the line would then post wrongly. */
export function checkKinds(lines: readonly StoredLine[], field: string): void {
  refuseAny(
    lines
      .filter((line) => line.kind !== line.present_kind)
      .map((line) => problem(`${field}.${line.position}.product_id`, 'kind_changed', { product: line.name })),
  );
}
