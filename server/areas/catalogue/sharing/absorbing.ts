import { LIMITS } from '../../../../domain/limits';
import { DETAIL_NAMES } from '../../../../domain/products';
import { convertedPrice } from '../../../../domain/shared-prices';
import type { Row } from '../../../db/types';
import type { Context } from '../../../http/context';
import { inChunks, type Sibling } from '../../../http/siblings';
import { found } from '../../../messages/refusals';
import { crossing } from '../master-lists';
import { partyCrossing, saveParties } from '../parties';
import {
  barcodeFaults,
  barcodesOf,
  type ItemRow,
  loadItemRows,
  PRODUCT_SHARING,
  shareProducts,
  unitNamed,
  updateProduct,
  products,
} from '../products';

// Of two records that become one, the kept one first takes whatever only the other has, so that nothing is lost.

/** From the joining side's ids to the kept side's. */
export type Pairs = ReadonlyMap<number, number>;

const isEmpty = (value: unknown): boolean => value === null || value === '';

function lacking<Values extends object>(
  kept: Values,
  other: Values,
  fields: readonly (keyof Values)[],
): Partial<Values> {
  return Object.fromEntries(
    fields
      .filter((field) => isEmpty(kept[field]) && !isEmpty(other[field]))
      .map((field) => [field, other[field]]),
  ) as Partial<Values>;
}

const FILLED_DETAILS = DETAIL_NAMES.filter(
  (name) => !(name in PRODUCT_SHARING.own) && name !== 'market_price',
);

async function absorbProduct(
  context: Context,
  kept: ItemRow,
  other: Pick<ItemRow, 'alt_units'> & { row: Omit<Row<'products'>, 'id' | 'version'> },
  includes: { from: boolean; to: boolean },
): Promise<void> {
  const { id, store_id, item_id, vat } = kept.row;
  const { image_id, warranty_period_id, ...fields } = lacking(kept.row, other.row, [
    ...FILLED_DETAILS,
    'category_id',
    'brand_id',
    'container_id',
    'warranty_period_id',
    'image_id',
  ]);
  if (image_id) {
    const before = await products.load(context, id);
    await context.db.updateTable('products').set({ image_id }).where('id', '=', id).execute();
    await products.changed(context, before);
    await shareProducts(context, store_id, [{ item_id, before }]);
  }
  const isNew = ({ name }: { name: string }): boolean =>
    !unitNamed([{ name: kept.unit }, ...kept.alt_units], name);
  const addsUnits = other.alt_units.some((unit) => {
    const own = unitNamed(kept.alt_units, unit.name);
    return isNew(unit) || (unit.barcode && !own?.barcode) || (unit.container_id && !own?.container_id);
  });
  const addsLots = other.row.tracks_lots > kept.row.tracks_lots;
  if (!addsUnits && !addsLots && !warranty_period_id && Object.keys(fields).length === 0) return;

  const held = barcodesOf({ ...kept.row, alt_units: kept.alt_units });
  const faultOf = await barcodeFaults(
    context.db,
    kept.row,
    barcodesOf({ ...other.row, alt_units: other.alt_units }),
  );
  const ifFree = (barcode?: string | null): string | null =>
    barcode && !held.includes(barcode) && !faultOf('barcode', barcode) ? barcode : null;
  await updateProduct(context, id, {
    ...fields,
    ...(fields.category_id && { sub_cate_id: other.row.sub_category_id }),
    ...(addsLots && { tracks_lots: 1 }),
    ...(warranty_period_id && { quarranty_id: warranty_period_id }),
    barcode: kept.row.barcode ?? ifFree(other.row.barcode),
    alt_units: [
      ...kept.alt_units.map((unit) => ({
        ...unit,
        barcode: unit.barcode ?? ifFree(unitNamed(other.alt_units, unit.name)?.barcode),
        container_id: unit.container_id ?? unitNamed(other.alt_units, unit.name)?.container_id,
      })),
      ...other.alt_units.filter(isNew).map((unit) => ({
        ...unit,
        price: unit.price && convertedPrice(unit.price, vat, includes),
        barcode: ifFree(unit.barcode),
      })),
    ].slice(0, LIMITS.altUnits),
  });
}

export async function absorbProducts(
  context: Context,
  kept: Sibling,
  joining: Sibling,
  items: Pairs,
): Promise<void> {
  const { db } = context;
  const { rowOf, twinOf } = await crossing(db, PRODUCT_SHARING, joining.id, kept.id);
  await inChunks([...items], async (pairs) => {
    const others = await loadItemRows(
      db,
      joining.id,
      pairs.map(([id]) => id),
    );
    const keptRows = await loadItemRows(
      db,
      kept.id,
      pairs.map(([, id]) => id),
    );
    for (const [otherId, keptId] of pairs) {
      const { row, alt_units } = found(others.get(otherId));
      await absorbProduct(
        context,
        found(keptRows.get(keptId)),
        {
          row: rowOf(row, undefined),
          alt_units: alt_units.map((unit) => ({
            ...unit,
            container_id: twinOf('containers', unit.container_id),
          })),
        },
        { from: joining.includesVat, to: kept.includesVat },
      );
    }
  });
}

export async function absorbParties(
  context: Context,
  kept: number,
  joining: number,
  contacts: Pairs,
): Promise<void> {
  const { db } = context;
  const rowOf = await partyCrossing(db, joining, kept);
  await inChunks([...contacts], async (pairs) => {
    const rows = await db.selectFrom('parties').selectAll().where('contact_id', 'in', pairs.flat()).execute();
    const byContact = new Map(
      rows
        .filter(({ store_id }) => store_id === kept || store_id === joining)
        .map((row) => [row.contact_id, row]),
    );
    const edits = pairs.flatMap(([otherId, keptId]) => {
      const party = found(byContact.get(keptId));
      const other = rowOf(found(byContact.get(otherId)), party);
      const filled = lacking(party, other, Object.keys(other) as (keyof typeof other)[]);
      return Object.keys(filled).length > 0 ? { ...party, ...filled } : [];
    });
    for (const kind of ['agent', 'supplier'] as const)
      await saveParties(
        context,
        kind,
        kept,
        edits.filter((party) => party.kind === kind),
      );
  });
}
