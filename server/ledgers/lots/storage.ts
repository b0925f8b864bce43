import { sql, type SqlBool } from 'kysely';
import { sumBy } from '../../../domain/arithmetic';
import { distinct, groupBy } from '../../../domain/collections';
import { type LotName, type LotPart, nameKey, namesLot } from '../../../domain/lots';
import type { Milli } from '../../../domain/quantity';
import { searchText } from '../../../domain/text';
import { compiledOnce, only, sentAhead, type Slots } from '../../db/compiled-once';
import { sumOf } from '../../db/expressions';
import { chunked, insertAll } from '../../db/rows';
import type { Db, Row } from '../../db/types';
import { found } from '../../messages/refusals';
import type { Holding } from '../holdings';
import type { StockMove } from '../moves';
import type { Posting } from '../posting';
import type { Lot, Shelf } from './shelf';

export type LotEntry = LotPart & Pick<Row<'lot_entries'>, 'line_id' | 'product_id' | 'movement'>;

/** What a document's line says of lots. */
export interface LineLots {
  choice: LotName;
  /** A count that says what each lot had. */
  isByLot?: boolean;
  /** For a return or a transfer's arrival: what left each lot and has not come back. */
  left: (LotPart & { product_id: number })[];
  /** For a transfer's arrival: the line as the sender counts it. */
  sent?: { product_id: number; quantity: Milli };
}

/** What a document moved in one store. A check sheet's corrections are among them. */
export function originalLotEntries(db: Db, { document_id, store_id }: Posting): Promise<LotEntry[]> {
  return db
    .selectFrom('lot_entries as e')
    .innerJoin('lots as t', 't.id', 'e.lot_id')
    .select(['e.line_id', 'e.product_id', 'e.movement', 'e.quantity', 't.lot', 't.expires_on'])
    .where((eb) => eb.and({ 'e.document_id': document_id, 'e.store_id': store_id, 'e.is_reversal': 0 }))
    .orderBy('e.id')
    .execute();
}

/** Whether an entry `e` is of the goods of its line `l`: a cover only if a later arrival made it for that line. */
export const IS_LINES_OWN = sql<SqlBool>`(e.movement <> 'cover' or e.document_id <> l.document_id)`;

/** By line, what it took from each lot, less what its returns have brought back. */
async function loadDepartures(db: Db, lineIds: number[]): Promise<Map<number, LineLots['left']>> {
  if (lineIds.length === 0) return new Map();
  const origin = sql<number>`coalesce(l.source_line_id, l.id)`;
  const rows = await db
    .selectFrom('document_lines as l')
    .innerJoin('lot_entries as e', (join) =>
      join.onRef('e.line_id', '=', 'l.id').onRef('e.store_id', '=', 'l.store_id'),
    )
    .innerJoin('lots as t', 't.id', 'e.lot_id')
    .select([origin.as('origin'), 't.product_id', 't.lot', 't.expires_on'])
    .select(sumOf(sql`-e.quantity`).as('quantity'))
    .where((eb) => eb('l.id', 'in', lineIds).or('l.source_line_id', 'in', lineIds))
    .where(sql<SqlBool>`${IS_LINES_OWN} and (l.source_line_id is null or e.movement = 'return')`)
    .groupBy([origin, 't.id'])
    .orderBy('t.id')
    .execute();
  return groupBy(rows, (row) => row.origin);
}

const selectLines = compiledOnce((db, ids: Slots<number[]>) =>
  db
    .selectFrom('document_lines as l')
    .innerJoin('document_lines as origin', (join) =>
      join.on('origin.id', '=', sql`coalesce(l.source_line_id, l.id)`),
    )
    .select(['l.id', 'l.lot', 'l.expires_on', 'l.counted_lots', 'origin.id as origin_id'])
    .select(['origin.product_id', 'origin.base_quantity as quantity'])
    .where('l.id', 'in', ids),
);

export async function loadLineLots(db: Db, moves: readonly StockMove[]): Promise<Map<number, LineLots>> {
  if (moves.length === 0) return new Map();
  const lines = await selectLines(db, distinct(moves.map((move) => move.line_id)));
  const arriving = (movement: StockMove['movement']): Set<number> =>
    new Set(moves.flatMap((move) => (move.movement === movement && move.quantity > 0 ? move.line_id : [])));
  const [returned, transferred] = [arriving('return'), arriving('transfer')];
  const left = await loadDepartures(
    db,
    lines.flatMap(({ id, origin_id }) => (returned.has(id) || transferred.has(id) ? origin_id : [])),
  );
  return new Map(
    lines.map(({ id, lot, expires_on, counted_lots, origin_id, ...sent }) => [
      id,
      {
        choice: { lot, expires_on },
        isByLot: counted_lots !== null,
        left: left.get(origin_id) ?? [],
        ...(transferred.has(id) && { sent }),
      },
    ]),
  );
}

const selectLots = compiledOnce((db, { ids, emptied }: Slots<{ ids: number[]; emptied?: string[] }>) => {
  const own = db.selectFrom('lots').selectAll().where('product_id', 'in', ids);
  return emptied
    ? own.where('quantity', '=', 0).where('name_key', 'in', emptied)
    : own.where(sql<SqlBool>`quantity > 0`);
});

/** With the lots that are in stock, and the empty ones that have one of these names. */
export async function loadShelves(db: Db, holdings: Holding[], names: readonly LotName[]): Promise<Shelf[]> {
  const keys = distinct(names.filter(namesLot).map(nameKey));
  const lots: Row<'lots'>[] = [];
  for (const ids of chunked(holdings.map(({ id }) => id))) {
    lots.push(...(await selectLots(db, { ids })));
    for (const emptied of chunked(keys)) lots.push(...(await selectLots(db, { ids, emptied })));
  }
  const lotsOf = groupBy(
    lots.toSorted((a, b) => a.id - b.id),
    (lot) => lot.product_id,
  );
  return holdings.map((holding) => ({
    holding,
    stock: holding.quantity,
    lots: lotsOf.get(holding.id) ?? [],
    changes: [],
  }));
}

const updateLot = sentAhead((db, { id, quantity }: Slots<{ id: number; quantity: Milli }>) =>
  db.updateTable('lots').set({ quantity }).where('id', '=', id),
);

const insertLot = compiledOnce((db, row: Slots<Omit<Row<'lots'>, 'id'>>) =>
  db.insertInto('lots').values(row).returning('id'),
);

async function saveLot(db: Db, store_id: number, product_id: number, own: Lot): Promise<number> {
  const { id, lot, expires_on, quantity } = own;
  if (id !== undefined) return updateLot(db, { id, quantity }).then(() => id);
  const keys = { name_key: nameKey(own), search_text: searchText(lot) };
  return only(await insertLot(db, { store_id, product_id, lot, expires_on, quantity, ...keys })).id;
}

/** One entry for each lot of each cause. */
export async function saveShelves(db: Db, store_id: number, shelves: readonly Shelf[]): Promise<void> {
  const entries: Omit<Row<'lot_entries'>, 'id'>[] = [];
  for (const { holding, changes } of shelves) {
    const product_id = holding.id;
    for (const [lot, own] of groupBy(changes, (change) => change.lot)) {
      const lot_id = await saveLot(db, store_id, product_id, lot);
      for (const same of groupBy(own, ({ cause }) => `${cause.line_id} ${cause.movement}`).values()) {
        const { document_id, date, is_reversal, line_id, movement } = found(same[0]).cause;
        const quantity = sumBy(same, (change) => change.quantity);
        const about = { store_id, document_id, date, is_reversal, line_id, movement };
        if (quantity !== 0) entries.push({ ...about, product_id, lot_id, quantity });
      }
    }
  }
  await insertAll(db, 'lot_entries', entries);
}

/** Takes documents out of their lots, and deletes the lots that only they had. */
export async function eraseLotEntries(db: Db, documentIds: readonly number[]): Promise<void> {
  const erased = await db
    .deleteFrom('lot_entries')
    .where('document_id', 'in', documentIds)
    .returning('lot_id')
    .execute();
  const entries = sql`from lot_entries where lot_id = lots.id`;
  for (const ids of chunked(distinct(erased.map(({ lot_id }) => lot_id)))) {
    const own = sql`id in (${sql.join(ids)})`;
    await sql`delete from lots where ${own} and not exists (select 1 ${entries})`.execute(db);
    await sql`update lots set quantity = (select sum(quantity) ${entries}) where ${own}`.execute(db);
  }
}
