import { type Kysely, sql, type SqlBool } from 'kysely';
import { LIMITS } from '../../domain/limits';
import { formatQuantity, toMilli } from '../../domain/quantity';
import type { Condition } from '../db/expressions';
import type { Db, Tables } from '../db/types';
import { invalid } from '../messages/refusals';
import { holdSums } from './sums';

interface Counted<Table extends keyof Tables> {
  columns: readonly (keyof Tables[Table] & string)[];
  /** A product's rows, where `product_id` alone does not find them, or not quickly. */
  of?(productId: number): Condition;
  /** A running sum, which may pass the limit of a quantity. */
  isBalance?: true;
}

/** Every column that counts in a product's base unit. A test fails on one that is missing. */
export const BASE_QUANTITIES: { [Table in keyof Tables]?: Counted<Table> } = {
  stock_entries: { columns: ['quantity'] },
  stock_balances: { columns: ['quantity'], isBalance: true },
  stock_sums: { columns: ['quantity', 'in_quantity'], isBalance: true },
  lot_entries: { columns: ['quantity'] },
  lots: { columns: ['quantity'], isBalance: true },
  sales_entries: {
    columns: ['quantity', 'factor'],
    of: (id) =>
      sql`product_id = ${id} and party_id in (select party_id from sales_tallies where product_id = ${id})`,
  },
  sales_tallies: { columns: ['quantity'], isBalance: true },
  product_sums: { columns: ['quantity'], isBalance: true },
  document_lines: { columns: ['factor', 'base_quantity'] },
  line_components: { columns: ['quantity', 'line_quantity', 'container_factor'] },
  warranty_tickets: {
    columns: ['factor'],
    of: (id) => sql`line_id in (select id from document_lines where product_id = ${id})`,
  },
  purchase_progress: { columns: ['received_quantity', 'remaining_quantity', 'closed_quantity'] },
  gift_terms: { columns: ['quantity'] },
  combo_components: { columns: ['quantity'] },
  product_units: { columns: ['factor'] },
  products: { columns: ['min_stock', 'max_stock'], of: (id) => sql`id = ${id}` },
};

/** A transfer's line is the sender's. It notes what arrived once either store counts in another unit. */
async function rescaleArrivals(db: Db, productId: number, factor: number): Promise<void> {
  const moved = db
    .selectFrom('stock_entries')
    .select('line_id')
    .where((eb) => eb.and({ product_id: productId, movement: 'transfer' }));
  await db
    .updateTable('document_lines')
    .set({
      received_quantity: sql`coalesce(received_quantity, base_quantity)
        * case when product_id = ${productId} then 1 else cast(${factor} as bigint) end`,
    })
    .where((eb) => eb('id', 'in', moved).or('to_product_id', '=', productId))
    // A receipt's line is the receiver's own.
    .where('source_line_id', 'is', null)
    .execute();
}

/** Restates a product's quantities in a base unit `factor` times smaller. No value changes. */
export async function rescaleQuantities(db: Db, productId: number, factor: number): Promise<void> {
  await holdSums(db);
  const loosely = db as unknown as Kysely<Record<string, Record<string, number | null>>>;
  const tables = Object.entries(BASE_QUANTITIES).map(([table, { columns, of, isBalance }]) => ({
    table,
    columns: columns as readonly string[],
    rows: of?.(productId) ?? sql<SqlBool>`product_id = ${productId}`,
    limit: isBalance ? Number.MAX_SAFE_INTEGER : toMilli(LIMITS.quantity),
  }));
  for (const { table, columns, rows, limit } of tables) {
    const largest = await loosely
      .selectFrom(table)
      .select(columns.map((column) => sql<number | null>`max(abs(${sql.ref(column)}))`.as(column)))
      .where(rows)
      .executeTakeFirstOrThrow();
    if (Object.values(largest).some((quantity) => (quantity ?? 0) * factor > limit))
      throw invalid('factor', 'conversion_too_large', { max: formatQuantity(LIMITS.quantity) });
  }
  await rescaleArrivals(db, productId, factor);
  for (const { table, columns, rows } of tables) {
    await loosely
      .updateTable(table)
      .set(Object.fromEntries(columns.map((column) => [column, sql<number>`${sql.ref(column)} * ${factor}`])))
      .where(rows)
      .execute();
  }
}
