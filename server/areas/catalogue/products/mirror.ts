import { distinct } from '../../../../domain/collections';
import { priceListOf, pricesInStore, renamedPrices, withPrices } from '../../../../domain/shared-prices';
import { insertAll, updateAll, upsertAll } from '../../../db/rows';
import type { Db, Row } from '../../../db/types';
import type { Author } from '../../../http/audit';
import { acrossStores, inChunks, type Sibling } from '../../../http/siblings';
import { found } from '../../../messages/refusals';
import { type Crossing, crossing, type Mismatch, mismatches, type Sharing, units } from '../master-lists';
import { followSaves } from './follow-up';
import { type ItemRow, loadItemRows } from './item-rows';
import { deleteParts } from './parts';
import { renamedUnits } from './unit-names';
import { loadProducts } from './view';

export const PRODUCT_SHARING: Sharing<Row<'products'>> = {
  own: { status: undefined, cost_price: 0, min_stock: null, max_stock: null, has_own_price: 0 },
  lists: {
    unit_id: 'units',
    sale_unit_id: 'units',
    purchase_unit_id: 'units',
    code_unit_id: 'units',
    container_id: 'containers',
    category_id: 'categories',
    sub_category_id: 'categories',
    brand_id: 'brands',
    warranty_period_id: 'warranty_periods',
  },
};

/** What a store should have of an item, beside what it has. */
interface Copy {
  present?: ItemRow;
  row: Omit<Row<'products'>, 'id' | 'version'>;
  alt_units: Pick<Row<'product_units'>, 'unit_id' | 'factor' | 'price' | 'barcode' | 'container_id'>[];
  components: Pick<Row<'combo_components'>, 'product_id' | 'quantity'>[];
}

function pricedFor(store: Sibling, original: ItemRow, present?: ItemRow): ItemRow {
  const shared = withPrices(original, pricesInStore(original.shared, original.vat, store.includesVat));
  return present?.row.has_own_price
    ? withPrices(shared, renamedPrices(priceListOf(present), renamedUnits(present, original)))
    : shared;
}

async function copiesOf(
  db: Db,
  originals: readonly ItemRow[],
  store: Sibling,
  { rowOf, twinOf }: Crossing<Row<'products'>>,
): Promise<Copy[]> {
  const itemIds = originals.flatMap(({ row, components }) =>
    [row, ...components].map(({ item_id }) => item_id),
  );
  const stored = new Map<number, ItemRow>();
  await inChunks(distinct(itemIds), async (chunk) => {
    for (const [id, row] of await loadItemRows(db, store.id, chunk)) stored.set(id, row);
  });
  return originals.map((original) => {
    const present = stored.get(original.row.item_id);
    const { price, market_price, alt_units } = pricedFor(store, original, present);
    return {
      present,
      row: { ...rowOf(original.row, present?.row), price, market_price },
      alt_units: alt_units.map((unit) => ({
        unit_id: twinOf('units', unit.unit_id) ?? 0,
        factor: unit.factor,
        price: unit.price,
        barcode: unit.barcode,
        container_id: twinOf('containers', unit.container_id),
      })),
      components: original.components.map(({ item_id, quantity }) => ({
        product_id: stored.get(item_id)?.row.id ?? 0,
        quantity,
      })),
    };
  });
}

function valuesOf({ row, alt_units, components }: Copy) {
  return {
    ...row,
    alt_units: alt_units
      .map(({ unit_id, factor, price, barcode, container_id }) =>
        JSON.stringify([unit_id, factor, price, barcode, container_id]),
      )
      .toSorted()
      .join(),
    components: components.map(({ product_id, quantity }) => `${product_id} × ${quantity}`).join(),
  };
}

function mismatchesOf(copy: Copy): Mismatch[] {
  return mismatches('products', copy.present && valuesOf(copy.present), valuesOf(copy));
}

async function writeCopies(db: Db, store_id: number, copies: readonly Copy[]): Promise<number[]> {
  const ids = await upsertAll(
    db,
    'products',
    ['item_id', 'store_id'],
    copies.map(({ row }) => row),
  );
  await deleteParts(
    db,
    copies.flatMap(({ present }) => present?.row.id ?? []),
  );
  const saved = copies.map((copy, index) => ({ ...copy, id: found(ids[index]) }));
  await insertAll(
    db,
    'product_units',
    saved.flatMap(({ id, alt_units }) => alt_units.map((unit) => ({ ...unit, store_id, product_id: id }))),
  );
  await insertAll(
    db,
    'combo_components',
    saved.flatMap(({ id, components }) =>
      components.map((part, position) => ({ ...part, store_id, position, combo_id: id })),
    ),
  );
  return ids;
}

async function eachBatch(
  db: Db,
  { from, to, itemIds }: Way,
  work: (copies: Copy[]) => Promise<void> | void,
): Promise<void> {
  const across = await crossing(db, PRODUCT_SHARING, from, to.id);
  await inChunks(itemIds, async (chunk) => {
    const rows = await loadItemRows(db, from, chunk);
    const originals = chunk.flatMap((id) => rows.get(id) ?? []);
    // A combo needs the ids of its components.
    for (const isCombo of [false, true])
      await work(
        await copiesOf(
          db,
          originals.filter(({ row }) => (row.kind === 'combo') === isCombo),
          to,
          across,
        ),
      );
  });
}

interface Way {
  /** The store whose rows are right, but for their prices. It may be `to` itself. */
  from: number;
  to: Sibling;
  itemIds: readonly number[];
}

/** The only writer of a product in a store other than the one where it was edited. */
export async function mirrorProducts(author: Author, way: Way, { auditsNew = true } = {}): Promise<void> {
  const context = acrossStores(author);
  const storeId = way.to.id;
  await eachBatch(author.db, way, async (all) => {
    const differences = all.map(mismatchesOf);
    const lacksOnlyKey = (own: Mismatch[] = []): boolean =>
      own.length === 1 && own[0]?.check === 'products.code_key';
    // A join has taken the code's key from each paired row, and most need nothing else.
    await updateAll(
      author.db,
      'products',
      ['id'],
      all.flatMap(({ present, row }, place) =>
        present && lacksOnlyKey(differences[place]) ? { id: present.row.id, code_key: row.code_key } : [],
      ),
    );
    const copies = all.filter((_, place) => differences[place]?.length && !lacksOnlyKey(differences[place]));
    if (copies.length === 0) return;
    const before = await loadProducts(
      context,
      copies.flatMap(({ present }) => present?.row.id ?? []),
    );
    const ids = await writeCopies(author.db, storeId, copies);
    const saved = await loadProducts(context, auditsNew ? ids : [...before.keys()]);
    await followSaves(
      author,
      [...saved.values()].map((after) => ({ before: before.get(after.id), after })),
      (name) => units.ensure(context, storeId, name),
    );
  });
}

/** What `mirrorProducts` would change. */
export async function productMismatches(db: Db, way: Way): Promise<Mismatch[]> {
  const differing: Mismatch[] = [];
  await eachBatch(db, way, (copies) => void differing.push(...copies.flatMap(mismatchesOf)));
  return differing;
}
