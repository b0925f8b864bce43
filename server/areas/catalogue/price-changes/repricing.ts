import { sumBy } from '../../../../domain/arithmetic';
import { byId, groupBy } from '../../../../domain/collections';
import { type Dong, formatMoney } from '../../../../domain/money';
import { afterChange, type PriceTerms } from '../../../../domain/price-changes';
import {
  includesVat,
  priceListOf,
  pricesInStore,
  revisedPrices,
  type SharedPrices,
  withPrices,
} from '../../../../domain/shared-prices';
import { lookUp } from '../../../db/expressions';
import { updateAll } from '../../../db/rows';
import type { Db, Row } from '../../../db/types';
import {
  type Author,
  type Change as Audited,
  type Facts,
  type Trail,
  trailOf,
  writeTrail,
} from '../../../http/audit';
import type { Meter } from '../../../http/context';
import { inChunks, siblingsOf } from '../../../http/siblings';
import { found } from '../../../messages/refusals';
import { itemsOf, loadAltUnits, parsePrices, type RateChange, ratesChanged } from '../products';

// What price changes do to every store's row of their items is worked out in memory, and written in a few statements.

export type Change = PriceTerms & { product_id: number; item_id: number };

async function loadRows(db: Db, itemIds: number[]) {
  const rows = await db
    .selectFrom('products as p')
    .innerJoin('stores as s', 's.id', 'p.store_id')
    .select(['p.id', 'p.store_id', 'p.item_id', 'p.name', 'p.version', 'p.has_own_price'])
    .select(['p.price', 'p.market_price', 'p.vat', 's.is_company', 's.prices_include_vat'])
    .select([
      lookUp<string>('units', 'name', 'p.unit_id').as('unit'),
      lookUp('items', 'prices', 'p.item_id').as('prices'),
    ])
    .where('p.item_id', 'in', itemIds)
    .orderBy('p.id')
    .execute();
  const units = await loadAltUnits(
    db,
    rows.map(({ id }) => id),
  );
  return rows.map((row) => Object.assign(row, { alt_units: units.get(row.id) ?? [] }));
}

type Priced = Awaited<ReturnType<typeof loadRows>>[number];

/** An item's row in each store. Only a business of several has shared prices. */
interface Item {
  rows: Priced[];
  shared: SharedPrices;
}

type Step = (item: Item) => Item;

function onShared(row: Priced, shared: SharedPrices): Priced {
  return row.has_own_price ? row : withPrices(row, pricesInStore(shared, row.vat, includesVat(row)));
}

function changedItem({ rows, shared }: Item, change: Change): Item {
  const before = found(rows.find(({ id }) => id === change.product_id));
  const after = { ...before, ...afterChange(before, change) } as Priced;
  if (rows.length === 1) return { rows: [after], shared };
  // A store's own prices leave the shared ones alone.
  const unchanged = priceListOf(after.has_own_price ? after : before);
  const revised = revisedPrices(shared, after, unchanged, includesVat(after));
  return {
    shared: revised,
    rows: rows.map((row) => onShared(row === before ? after : { ...row, vat: after.vat }, revised)),
  };
}

function factsOf({ price, market_price, vat, alt_units }: Priced): Facts {
  const units = alt_units.flatMap((unit) =>
    unit.price === null ? [] : `${unit.name}: ${formatMoney(unit.price)}`,
  );
  return { price, market_price, vat, alt_units: units };
}

export function changeOf(
  product: Pick<Priced, 'id' | 'store_id' | 'name'>,
  before: Facts,
  after: Facts,
): Audited {
  const { id, store_id: storeId, name: label } = product;
  return { entity: 'product', id, storeId, label, action: 'changed', before, after };
}

/** What a few hundred items need written. */
interface Batch {
  count: number;
  products: Pick<Row<'products'>, 'id' | 'price' | 'market_price' | 'vat' | 'version'>[];
  units: { product_id: number; unit_id: number; price: Dong | null }[];
  items: Row<'items'>[];
  rates: RateChange[];
  trail: Trail;
}

export type Repricing = Batch[];

async function planBatch(
  author: Author,
  itemIds: number[],
  stepsOf: (itemId: number) => Step[],
): Promise<Batch> {
  const stored = await loadRows(author.db, itemIds);
  const audited: Audited[] = [];
  const items: Batch['items'] = [];
  const rows: Priced[] = [];
  for (const [id, own] of groupBy(stored, (row) => row.item_id)) {
    const { prices } = found(own[0]);
    let item: Item = { rows: own, shared: parsePrices(prices) };
    for (const step of stepsOf(id)) {
      const next = step(item);
      audited.push(
        ...next.rows.map((row, place) => changeOf(row, factsOf(found(item.rows[place])), factsOf(row))),
      );
      item = next;
    }
    rows.push(...item.rows);
    const revised = own.length > 1 ? JSON.stringify([...item.shared]) : prices;
    if (revised !== prices) items.push({ id, prices: revised });
  }

  const trail = trailOf(author, audited);
  const changedIds = new Set(trail.entries.map((entry) => entry.entity_id));
  const changed = rows.filter(({ id }) => changedIds.has(id));
  const former = byId(stored);
  return {
    count: itemIds.length,
    trail,
    items,
    products: changed.map(({ id, price, market_price, vat, version }) => ({
      id,
      price,
      market_price,
      vat,
      version: version + 1,
    })),
    units: changed.flatMap(({ id, alt_units }) =>
      alt_units
        .filter(({ price }, place) => price !== former.get(id)?.alt_units[place]?.price)
        .map(({ unit_id, price }) => ({ product_id: id, unit_id, price })),
    ),
    rates: changed.flatMap(({ id, vat }) => {
      const rate = found(former.get(id)).vat;
      return rate === vat ? [] : { product_id: id, former: rate };
    }),
  };
}

/** The changes come in order, since one may build on another of the same item. */
export async function planRepricing(
  author: Author & { meter?: Meter },
  changes: readonly Change[],
): Promise<Repricing> {
  const byItem = groupBy(changes, (change) => change.item_id);
  const stepsOf = (id: number): Step[] =>
    (byItem.get(id) ?? []).map((change) => (item) => changedItem(item, change));
  const batches: Batch[] = [];
  author.meter?.begin('checking', byItem.size);
  await inChunks([...byItem.keys()], async (ids) => {
    batches.push(await planBatch(author, ids, stepsOf));
    author.meter?.advance(ids.length);
  });
  return batches;
}

export async function reprice(author: Author & { meter?: Meter }, batches: Repricing): Promise<void> {
  const { db, meter } = author;
  meter?.begin(
    'writing',
    sumBy(batches, ({ count }) => count),
  );
  for (const { count, products, units, items, trail } of batches) {
    await updateAll(db, 'products', ['id'], products);
    await updateAll(db, 'product_units', ['product_id', 'unit_id'], units);
    await updateAll(db, 'items', ['id'], items);
    await writeTrail(db, trail);
    meter?.advance(count);
  }
  // Drafts hear of the new rates once, however many products they hold and however many changes each product had.
  await ratesChanged.tell(
    author,
    batches.flatMap(({ rates }) => rates),
  );
}

/** For a store whose prices now include VAT, or no longer do. In a business of one they stay as they are. */
export async function convertStorePrices(author: Author, storeId: number): Promise<void> {
  if ((await siblingsOf(author.db, storeId)).length === 1) return;
  const convert: Step = ({ rows, shared }) => ({
    shared,
    rows: rows.map((row) => (row.store_id === storeId ? onShared(row, shared) : row)),
  });
  await inChunks(await itemsOf(author.db, storeId), async (ids) =>
    reprice(author, [await planBatch(author, ids, () => [convert])]),
  );
}
