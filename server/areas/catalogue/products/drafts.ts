import { sql, type SqlBool } from 'kysely';
import { distinct } from '../../../../domain/collections';
import { packingOf } from '../../../../domain/containers';
import type { Conversion } from '../../../../domain/conversion';
import { ONE, type Unit } from '../../../../domain/quantity';
import { uniqueKey } from '../../../../domain/text';
import { type Condition, filterBy } from '../../../db/expressions';
import { chunked } from '../../../db/rows';
import type { Db } from '../../../db/types';
import { type Renaming, unitNamed } from './unit-names';

// A draft names its units in words, so it has to follow what happens to them.

interface Owned {
  store_id: number;
  /** Without it, all the store's products. */
  id?: number;
}

function draftLines(db: Db, { store_id }: Owned) {
  return db
    .selectFrom('documents as d')
    .innerJoin('document_lines as l', 'l.document_id', 'd.id')
    .where('d.store_id', '=', store_id)
    .where(sql<SqlBool>`d.status = 'draft'`);
}

function holds(productId: number): Condition {
  return sql<SqlBool>`(l.product_id = ${productId}
    or exists (select 1 from line_components where line_id = l.id and product_id = ${productId}))`;
}

/** The code of a draft that holds the product, by itself or in a combo. */
export async function draftHolding(db: Db, product: Required<Owned>): Promise<string | undefined> {
  const draft = await draftLines(db, product)
    .select('d.code')
    .where(holds(product.id))
    .limit(1)
    .executeTakeFirst();
  return draft?.code;
}

/** So that a screen which still shows the former units cannot save or approve them. */
async function raiseVersions(db: Db, lines: readonly { document_id: number }[]): Promise<void> {
  for (const ids of chunked(distinct(lines.map((line) => line.document_id))))
    await db
      .updateTable('documents')
      .set({ version: sql`version + 1` })
      .where('id', 'in', ids)
      .execute();
}

export async function renameOnDrafts(db: Db, product: Owned, renamings: readonly Renaming[]): Promise<void> {
  if (renamings.length === 0) return;
  const renamed = (name: string): string =>
    renamings.find(({ from }) => uniqueKey(from) === uniqueKey(name))?.to ?? name;
  const lines = await draftLines(db, product)
    .select(['l.id', 'l.document_id', 'l.unit', 'l.units'])
    .where(filterBy('l.product_id', product.id))
    // A return on an order names the units of that order.
    .where('l.source_line_id', 'is', null)
    .execute();
  for (const line of lines) {
    const unit = renamed(line.unit);
    const units =
      line.units &&
      JSON.stringify((JSON.parse(line.units) as Unit[]).map((own) => ({ ...own, name: renamed(own.name) })));
    if (unit !== line.unit || units !== line.units)
      await db.updateTable('document_lines').set({ unit, units }).where('id', '=', line.id).execute();
  }
  await raiseVersions(
    db,
    lines.filter((line) => renamed(line.unit) !== line.unit),
  );
}

/** Gives a product's lines, and its parts in combos, the containers that its units now have. */
export async function repackDrafts(
  db: Db,
  product: Required<Owned>,
  units: readonly (Unit & { container_id: number | null })[],
): Promise<void> {
  const drafted = draftLines(db, product).where('l.source_line_id', 'is', null);
  const lines = await drafted.select(['l.id', 'l.unit']).where('l.product_id', '=', product.id).execute();
  for (const { id, unit } of lines) {
    // A line in a unit that is gone keeps its container, as it keeps its factor.
    const { container_id } = unitNamed(units, unit) ?? {};
    if (container_id !== undefined)
      await db.updateTable('document_lines').set({ container_id }).where('id', '=', id).execute();
  }
  const parts = await drafted
    .innerJoin('line_components as c', 'c.line_id', 'l.id')
    .select(['c.line_id', 'c.position', 'c.quantity'])
    .where('c.product_id', '=', product.id)
    .execute();
  for (const { quantity, ...part } of parts)
    await db
      .updateTable('line_components')
      .set(packingOf(units, quantity))
      .where((eb) => eb.and(part))
      .execute();
}

/** Follows the rescaling of the lines, each of which has kept its own unit. */
export async function convertDrafts(
  db: Db,
  product: Required<Owned>,
  { unit, factor }: Conversion,
): Promise<void> {
  const own = draftLines(db, product).select('l.id').where('l.product_id', '=', product.id);
  // A count is compared with the book, so it is kept in the base unit.
  await db
    .updateTable('document_lines')
    .set({
      unit,
      factor: ONE,
      quantity: sql`base_quantity`,
      unit_cost: sql`(2 * unit_cost + ${factor}) / ${2 * factor}`,
    })
    .where('id', 'in', own.where('d.kind', '=', 'check_sheet'))
    .execute();
  // As another unit, the new base unit may have had a rounded factor, which the saved units are measured by.
  await db
    .updateTable('document_lines')
    .set({ factor: ONE, base_quantity: sql`quantity`, units: null })
    .where(
      'id',
      'in',
      own.where('l.unit', '=', unit).where('l.source_line_id', 'is', null).where('l.kind', '!=', 'combo'),
    )
    .execute();
  await raiseVersions(
    db,
    await draftLines(db, product).select('l.document_id').where(holds(product.id)).execute(),
  );
}
