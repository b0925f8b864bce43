import { sumBy } from '../../../domain/arithmetic';
import { groupBy } from '../../../domain/collections';
import { multiplyQuantity, ONE } from '../../../domain/quantity';
import { orZero } from '../../db/expressions';
import type { Db } from '../../db/types';
import type { Context } from '../../http/context';
import { loadHoldings, postStock, type StockMove } from '../../ledgers/stock';
import { found, invalid, problem, refuseAny } from '../../messages/refusals';
import {
  approveDocument,
  checkTotal,
  loadLines,
  newLine,
  priceLines,
  saveDraft,
  type StoredLine,
  type UnpricedLine,
} from '../documents';
import { resolveLines } from '../products';
import { differenceOf, sheetType, type SheetView } from './queries';
import type { CheckSheetSave, Count } from './schema';

async function newestEntryId(db: Db): Promise<number> {
  return (
    await db
      .selectFrom('stock_entries')
      .select((eb) => orZero(eb.fn.max('id')).as('id'))
      .executeTakeFirstOrThrow()
  ).id;
}

/** One line for each product, in its base unit. A count that has not changed keeps the book quantity of its own moment. */
async function countedLines(
  context: Context,
  storeId: number,
  counts: Count[],
  saved: StoredLine[],
): Promise<UnpricedLine[]> {
  const resolved = await resolveLines(context, storeId, counts, { field: 'details', goodsOnly: true });
  const holdings = await loadHoldings(
    context.db,
    counts.map((count) => count.product_id),
  );
  const newestEntry = await newestEntryId(context.db);
  const savedOf = new Map(saved.map((line) => [line.product_id, line]));

  return [...groupBy(resolved, (line) => line.product.id)].map(([productId, parts]) => {
    const stock = found(holdings.get(productId));
    const inBaseUnit = { ...found(parts[0]), unit: { name: stock.unit, factor: ONE, price: null } };
    if (parts.every(({ request }) => request.actual_quantity === null))
      return newLine(inBaseUnit, { quantity: 0 });

    const quantity = sumBy(parts, ({ request, unit }) =>
      multiplyQuantity(request.actual_quantity ?? 0, unit.factor),
    );
    const earlier = savedOf.get(productId);
    const isSameCount =
      earlier?.book_quantity != null &&
      earlier.quantity === quantity &&
      !parts.some(({ request }) => request.recount);
    const { book_quantity, counted_after_entry } = isSameCount
      ? earlier
      : { book_quantity: stock.quantity, counted_after_entry: newestEntry };
    return newLine(inBaseUnit, { quantity, book_quantity, counted_after_entry });
  });
}

export function saveSheet(context: Context, input: CheckSheetSave): Promise<SheetView> {
  return saveDraft(context, sheetType, input, async (store, current) => {
    if (!input.details && current) return { kind: 'check_sheet' };
    if (!input.details) throw invalid('details', 'min_items', { min: 1 });
    const saved = current ? await loadLines(context.db, current.id) : [];
    return {
      kind: 'check_sheet',
      ...priceLines(await countedLines(context, store.id, input.details, saved), 'details'),
    };
  });
}

/** Two sheets must not both post the same shortage. */
async function refuseAdjustedSince(db: Db, sheetId: number): Promise<void> {
  const adjusted = await db
    .selectFrom('document_lines as l')
    .innerJoin('stock_entries as e', (join) =>
      join.onRef('e.product_id', '=', 'l.product_id').onRef('e.id', '>', 'l.counted_after_entry'),
    )
    .innerJoin('documents as other', 'other.id', 'e.document_id')
    .select(['l.position', 'l.name as product', 'other.code'])
    .where((eb) => eb.and({ 'l.document_id': sheetId, 'e.movement': 'count' }))
    .orderBy('l.position')
    .orderBy('e.id')
    .execute();
  const latest = new Map(adjusted.map((entry) => [entry.position, entry]));
  refuseAny(
    [...latest.values()].map(({ position, ...names }) =>
      problem(`details.${position}.actual_quantity`, 'adjusted_since_count', names),
    ),
  );
}

export function approveSheet(
  context: Context,
  id: number,
  { version }: { version?: number },
): Promise<SheetView> {
  return approveDocument(context, sheetType, { id, version }, async ({ lines, posting }) => {
    if (lines.every((line) => differenceOf(line) === null)) throw invalid('details', 'nothing_counted');
    await refuseAdjustedSince(context.db, id);
    const moves = lines.map((line): StockMove => {
      const quantity = differenceOf(line) ?? 0;
      const field = `details.${line.position}.actual_quantity`;
      return {
        line_id: line.id,
        product_id: line.product_id,
        movement: 'count',
        quantity,
        worth: quantity < 0 ? 'average' : 'surplus',
        counterpart: 0,
        field,
      };
    });
    const entries = await postStock(context.db, posting, moves);
    checkTotal(
      sumBy(entries, (entry) => entry.value),
      'details',
    );
  });
}
