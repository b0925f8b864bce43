import { sumBy } from '../../../../domain/arithmetic';
import { groupBy } from '../../../../domain/collections';
import { lotKey, lotLabel, namesLot } from '../../../../domain/lots';
import { multiplyQuantity } from '../../../../domain/quantity';
import type { Db } from '../../../db/types';
import type { StockMove } from '../../../ledgers/stock';
import { found, invalid } from '../../../messages/refusals';
import { countedLots, type Document, requestedLot, type StoredLine } from '../../../documents';
import type { ResolvedLine } from '../../catalogue';
import { loadLotBooks } from './book';
import type { Count } from './schema';

/** A product is counted by lot once one of its counts names one. A lot that is left out then has none. */
export function storedLotCounts(parts: readonly ResolvedLine<Count>[]): string | null {
  const counts = parts.map((part) => ({
    ...requestedLot(part),
    quantity: multiplyQuantity(part.request.actual_quantity ?? 0, part.unit.factor),
  }));
  const counted = new Set(counts.filter((_, at) => parts[at]?.request.actual_quantity !== null).map(lotKey));
  // Taken for 0, a lot that nobody has counted yet would be written off.
  const open = counts.findIndex((count) => namesLot(count) && !counted.has(lotKey(count)));
  if (open >= 0) {
    const [{ path, product }, lot] = [found(parts[open]), lotLabel(found(counts[open]))];
    throw invalid(`${path}.actual_quantity`, 'lot_uncounted', { product: product.name, lot });
  }
  if (!counts.some(namesLot)) return null;
  const byLot = groupBy(counts, lotKey);
  return JSON.stringify(
    [...byLot.values()].map((same) => ({ ...found(same[0]), quantity: sumBy(same, (one) => one.quantity) })),
  );
}

/** Each lot changes by its count less its book of that moment. Call it while the lines are as they were saved. */
export async function lotDifferences(
  db: Db,
  sheet: Document,
  lines: readonly StoredLine[],
): Promise<Map<number, StockMove['lots']>> {
  // A total of 0 says of every lot that it has none.
  const byLot = lines.filter(
    (line) =>
      line.counted_lots !== null || (line.tracks_lots && line.book_quantity !== null && line.quantity === 0),
  );
  if (byLot.length === 0) return new Map();
  const books = await loadLotBooks(db, sheet.id, sheet.date);
  return new Map(
    byLot.map((line) => [
      line.id,
      [
        ...(books.get(line.id) ?? []).map((lot) => ({ ...lot, quantity: -lot.quantity })),
        ...countedLots(line),
      ],
    ]),
  );
}
