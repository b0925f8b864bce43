import { sumBy } from '../../../../domain/arithmetic';
import { groupBy } from '../../../../domain/collections';
import { type Day, today } from '../../../../domain/dates';
import type { Dong } from '../../../../domain/money';
import { multiplyQuantity, pricePerUnit } from '../../../../domain/quantity';
import { now } from '../../../db/instants';
import { sentOr } from '../../../db/names';
import type { Db } from '../../../db/types';
import type { Context } from '../../../http/context';
import { found, invalid, type Problem, problem, refuseAny } from '../../../messages/refusals';
import {
  loadLines,
  newLine,
  priceLines,
  saveDraft,
  type StoredLine,
  type UnpricedLine,
} from '../../../documents';
import { type ResolvedLine, resolveLines } from '../../catalogue';
import { loadBooks } from './book';
import { storedLotCounts } from './lots';
import { sheetType, type SheetView } from './queries';
import type { CheckSheetSave, Count } from './schema';

/** By product. The ledger's own newest would not do: on SQLite, undoing an import frees its ids for later entries. */
async function newestEntries(db: Db, productIds: number[]): Promise<Map<number, number>> {
  const entries = await db
    .selectFrom('stock_entries')
    .select((eb) => ['product_id', eb.fn.max('id').as('id')])
    .where('product_id', 'in', productIds)
    .groupBy('product_id')
    .execute();
  return new Map(entries.map(({ product_id, id }) => [product_id, id]));
}

/** Of one base unit. */
function unitCostOf(parts: ResolvedLine<Count>[], earlier?: StoredLine): Dong | null {
  const stated = parts.findLast(({ request }) => request.unit_cost !== undefined);
  if (!stated) return earlier?.unit_cost ?? null;
  const { request, unit } = stated;
  return request.unit_cost == null ? null : pricePerUnit(request.unit_cost, unit.factor);
}

/** One line for each product, in its base unit. A count keeps its moment unless it is a new one. */
async function countedLines(
  context: Context,
  sheet: { id?: number; store_id: number; date: Day | null },
  counts: Count[],
): Promise<UnpricedLine[]> {
  const { db } = context;
  const resolved = await resolveLines(context, sheet.store_id, counts, { field: 'details', goodsOnly: true });
  const byProduct = groupBy(resolved, (line) => line.product.id);
  const newest = await newestEntries(db, [...byProduct.keys()]);
  const present = { counted_on: today(), counted_at: now() };
  const [saved, books] = sheet.id
    ? [await loadLines(db, sheet.id), await loadBooks(db, sheet.id, sheet.date)]
    : [];
  const savedOf = new Map(saved?.map((line) => [line.product_id, line]));

  const unclear: Problem[] = [];
  const lines = [...byProduct].map(([productId, parts]) => {
    const [first, earlier, book] = [found(parts[0]), savedOf.get(productId), books?.get(productId)];
    const inBaseUnit = { ...first, request: undefined, unit: found(first.units[0]) };
    if (parts.every(({ request }) => request.actual_quantity === null))
      return newLine(inBaseUnit, { quantity: 0 });

    const quantity = sumBy(parts, ({ request, unit }) =>
      multiplyQuantity(request.actual_quantity ?? 0, unit.factor),
    );
    const says = (answer: 'recount' | 'adds_to_count'): boolean =>
      parts.some(({ request }) => request[answer]);
    const standing = book?.counted == null || says('recount') ? undefined : earlier;
    const isSameCount = standing && (standing.quantity === quantity || says('adds_to_count'));
    if (standing && !isSameCount && book?.counted !== book?.present)
      unclear.push(problem(`${first.path}.recount`, 'moved_since_count', { product: first.product.name }));
    const { counted_on, counted_at, counted_after_entry } = isSameCount
      ? standing
      : { ...present, counted_after_entry: newest.get(productId) ?? 0 };
    // Until approval fixes it, the book quantity only marks the line as counted.
    return newLine(inBaseUnit, {
      quantity,
      counted_on,
      counted_at,
      counted_after_entry,
      book_quantity: 0,
      counted_lots: storedLotCounts(parts),
      unit_cost: unitCostOf(parts, earlier),
    });
  });
  refuseAny(unclear);
  return lines;
}

export function saveSheet(context: Context, input: CheckSheetSave): Promise<SheetView> {
  return saveDraft(context, sheetType, input, async (store, current) => {
    if (!input.details && current) return { kind: 'check_sheet' };
    if (!input.details) throw invalid('details', 'min_items', { min: 1 });
    const sheet = { id: current?.id, store_id: store.id, date: sentOr(input.date, current?.date ?? null) };
    return {
      kind: 'check_sheet',
      ...priceLines(await countedLines(context, sheet, input.details), 'details'),
    };
  });
}
