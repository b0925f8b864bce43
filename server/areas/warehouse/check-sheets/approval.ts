import { sumBy } from '../../../../domain/arithmetic';
import { amountOf } from '../../../../domain/quantity';
import type { Db } from '../../../db/types';
import type { Context } from '../../../http/context';
import type { StockMove } from '../../../ledgers/stock';
import { found, invalid, problem, refuseAny } from '../../../messages/refusals';
import {
  type Approval,
  approveDocument,
  checkTotal,
  replaceLines,
  type StoredLine,
} from '../../../documents';
import { loadBooks } from './book';
import { lotDifferences } from './lots';
import { valuedOnTheirDate } from './past-shortages';
import { sheetType, type SheetView } from './queries';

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

function moveOf({
  id,
  product_id,
  position,
  quantity: counted,
  book_quantity,
  unit_cost,
}: StoredLine): StockMove {
  const quantity = counted - (book_quantity ?? counted);
  return {
    line_id: id,
    product_id,
    movement: 'count',
    quantity,
    worth: quantity < 0 ? 'average' : 'surplus',
    statedWorth: unit_cost === null ? undefined : amountOf(quantity, unit_cost),
    counterpart: 0,
    field: `details.${position}.actual_quantity`,
  };
}

export function approveSheet(context: Context, id: number, approval: Approval): Promise<SheetView> {
  const { db } = context;
  return approveDocument(
    context,
    sheetType,
    { id, ...approval },
    async ({ document, lines: drafted, posting, moveStock }) => {
      if (drafted.every((line) => line.book_quantity === null)) throw invalid('details', 'nothing_counted');
      await refuseAdjustedSince(db, id);
      const books = await loadBooks(db, id, document.date);
      const lines = drafted.map((line) => ({
        ...line,
        book_quantity: found(books.get(line.product_id)).counted,
      }));
      await replaceLines(db, document, lines);
      const lots = await lotDifferences(db, document, lines);
      const moves = lines.map((line) => ({ ...moveOf(line), lots: lots.get(line.id) }));
      checkTotal(
        sumBy(await moveStock(await valuedOnTheirDate(db, moves, posting, approval)), (entry) => entry.value),
        'details',
      );
    },
  );
}
