import type { Insertable } from 'kysely';
import { LIMITS } from '../../../domain/limits';
import { discountPercent, type Dong, formatMoney } from '../../../domain/money';
import { referencePrice } from '../../../domain/pricing';
import { amountOf, formatQuantity, type Milli, multiplyQuantity, toMilli } from '../../../domain/quantity';
import { computeTotals, type LineAmounts, type Pricing, type Totals } from '../../../domain/totals';
import { sumBy } from '../../../domain/arithmetic';
import { compiledOnce } from '../../db/compiled-once';
import { chunked, groupBy, insertAll } from '../../db/rows';
import type { Db, Row, Tables } from '../../db/types';
import { pick } from '../../http/audit';
import { imagePath } from '../../http/images';
import { found, invalid, problem, refuseAny } from '../../messages/refusals';
import type { ResolvedLine } from '../products';

export type LineComponent = Pick<Row<'line_components'>, 'product_id' | 'quantity' | 'line_quantity'>;

/** A line about to be saved. It has an `id` only when it must keep the one it had. */
export type Line = Omit<Row<'document_lines'>, 'id' | 'document_id' | 'store_id' | 'position'> & {
  id?: number;
  components: LineComponent[];
};
export type UnpricedLine = Omit<Line, keyof LineAmounts>;

/** The same line for another quantity of its unit. */
export function withQuantity<Source extends UnpricedLine>(line: Source, quantity: Milli): Source {
  const base_quantity = multiplyQuantity(quantity, line.factor);
  const components = line.components.map((part) => ({
    ...part,
    line_quantity: multiplyQuantity(base_quantity, part.quantity),
  }));
  return { ...line, quantity, base_quantity, components };
}

/** A line that keeps the product as it is now. */
export function newLine(
  { product, unit, components, path }: ResolvedLine,
  terms: Pick<Line, 'quantity'> & Partial<UnpricedLine>,
): UnpricedLine {
  const reference = referencePrice({
    price: product.price,
    marketPrice: product.market_price,
    factor: unit.factor,
    unitPrice: unit.price,
  });
  const line = withQuantity<UnpricedLine>(
    {
      product_id: product.id,
      kind: product.kind,
      name: product.name,
      unit: unit.name,
      factor: unit.factor,
      base_quantity: 0,
      unit_price: 0,
      vat: 0,
      is_gift: 0,
      reference_price: Math.min(reference, LIMITS.money - 1),
      source_line_id: null,
      restock: null,
      book_quantity: null,
      counted_after_entry: null,
      components: components.map(({ product_id, quantity }) => ({
        product_id,
        quantity,
        line_quantity: 0,
      })),
      ...terms,
    },
    terms.quantity,
  );
  checkQuantities(line, path);
  if (line.unit_price >= LIMITS.money)
    throw invalid(`${path}.unit_price`, 'max_value', { max: formatMoney(LIMITS.money - 1) });
  return line;
}

/** The limits hold in the base unit too, where a factor can take a quantity past them. */
export function checkQuantities(line: UnpricedLine, path: string): void {
  const largest = Math.max(line.base_quantity, ...line.components.map((part) => part.line_quantity));
  if (largest > toMilli(LIMITS.quantity))
    throw invalid(`${path}.quantity`, 'max_value', { max: formatQuantity(LIMITS.quantity) });
  if (line.quantity > 0 && line.base_quantity === 0)
    throw invalid(`${path}.quantity`, 'quantity_too_small', { product: line.name });
}

export function checkTotal(total: Dong, field: string): void {
  if (Math.abs(total) >= LIMITS.money)
    throw invalid(field, 'total_too_large', { max: formatMoney(LIMITS.money - 1) });
}

/** A document's amounts, within the limits. `field` is the request's list of lines. */
export function priceLines(
  lines: readonly UnpricedLine[],
  field: string,
  pricing: Pricing = {},
): Totals<UnpricedLine> {
  const subTotal = sumBy(lines, (line) => amountOf(line.quantity, line.unit_price));
  checkTotal(subTotal, field);
  if ((pricing.discount_amount ?? 0) > subTotal)
    throw invalid('discount_amount', 'max_value', { max: formatMoney(subTotal) });
  const totals = computeTotals(lines, pricing);
  checkTotal(totals.total, field);
  return totals;
}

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
  'is_gift',
  'sub_total',
  'discount_share',
  'net',
  'tax',
  'source_line_id',
  'restock',
  'book_quantity',
  'counted_after_entry',
] as const;

const insertRows = compiledOnce((db, rows: Insertable<Tables['document_lines']>[]) =>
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
  for (const chunk of chunked(rows)) {
    const inserted = await insertRows(db, chunk);
    const components = inserted.flatMap(({ id, position }) =>
      found(lines[position]).components.map(({ product_id, quantity, line_quantity }, index) => ({
        line_id: id,
        store_id,
        position: index,
        product_id,
        quantity,
        line_quantity,
      })),
    );
    await insertAll(db, 'line_components', components);
  }
}

export async function replaceLines(
  db: Db,
  document: Pick<Row<'documents'>, 'id' | 'store_id'>,
  lines: readonly Line[],
): Promise<void> {
  await db.deleteFrom('document_lines').where('document_id', '=', document.id).execute();
  await insertLines(db, document, lines);
}

const selectLines = compiledOnce((db, documentIds: readonly number[]) =>
  db
    .selectFrom('document_lines as l')
    .innerJoin('products as p', 'p.id', 'l.product_id')
    .selectAll('l')
    .select(['p.code as product_code', 'p.kind as present_kind', 'p.image_id'])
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
  return rows.map((row) =>
    Object.assign(row, {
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

/** The stock that a line stands for, in base units. */
export function goodsOf(
  line: Pick<Line, 'kind' | 'product_id' | 'base_quantity' | 'components'>,
): { product_id: number; quantity: Milli }[] {
  if (line.kind === 'combo')
    return line.components.map((part) => ({ product_id: part.product_id, quantity: part.line_quantity }));
  return line.kind === 'goods' ? [{ product_id: line.product_id, quantity: line.base_quantity }] : [];
}
