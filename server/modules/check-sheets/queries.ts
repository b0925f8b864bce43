import { sql } from 'kysely';
import { negate, sumBy } from '../../../domain/arithmetic';
import { formatMilli, type Milli } from '../../../domain/quantity';
import { surplusValue } from '../../../domain/valuation';
import type { Context } from '../../http/context';
import { defineEntity } from '../../http/entity';
import { defineList } from '../../http/list';
import { loadHoldings, originalStockEntries } from '../../ledgers/stock';
import { found } from '../../messages/refusals';
import {
  DOCUMENT_FILTERS,
  DOCUMENT_SORTING,
  documentFacts,
  type DocumentType,
  LINE_COUNT,
  linesWhere,
  loadLines,
  matchesDocument,
  selectDocuments,
  type StoredLine,
  documentTally,
} from '../documents';
import { loadAltUnits } from '../products';
import { CheckSheetRow } from './schema';

const FIGURES = {
  line_count: LINE_COUNT,
  counted_count: linesWhere(sql`book_quantity is not null`),
  difference_count: linesWhere(sql`book_quantity <> quantity`),
  difference_value: sql<
    number | null
  >`(case when d.status <> 'draft' then (select coalesce(sum(value), 0) from stock_entries where document_id = d.id and is_reversal = 0) end)`,
};

function selectSheets(context: Context, storeId?: number) {
  const { line_count, counted_count, difference_count, difference_value } = FIGURES;
  return selectDocuments(context, ['check_sheet'], storeId).select([
    line_count.as('line_count'),
    counted_count.as('counted_count'),
    difference_count.as('difference_count'),
    difference_value.as('difference_value'),
  ]);
}

export function differenceOf({ quantity, book_quantity }: StoredLine): Milli | null {
  return book_quantity === null ? null : quantity - book_quantity;
}

async function loadSheet(context: Context, id: number) {
  const { db } = context;
  const sheet = found(await selectSheets(context).where('d.id', '=', id).executeTakeFirst());
  const lines = await loadLines(db, id);
  const productIds = lines.map((line) => line.product_id);
  const [holdings, altUnits] = [await loadHoldings(db, productIds), await loadAltUnits(db, productIds)];
  const posted = new Map(
    (await originalStockEntries(db, { document_id: id, store_id: sheet.store_id })).map((entry) => [
      entry.line_id,
      entry.value,
    ]),
  );

  const details = lines.map((line) => {
    const stock = found(holdings.get(line.product_id));
    const difference = differenceOf(line);
    const size = surplusValue(stock, Math.abs(difference ?? 0), stock.cost_price);
    const estimate = (difference ?? 0) < 0 ? negate(size) : size;
    return {
      ...line,
      difference,
      alt_units: altUnits.get(line.product_id) ?? [],
      actual_quantity: difference === null ? null : line.quantity,
      stock_quantity: line.book_quantity ?? stock.quantity,
      difference_value: sheet.status === 'draft' ? estimate : (posted.get(line.id) ?? 0),
    };
  });
  return { ...sheet, details, difference_value: sumBy(details, (line) => line.difference_value) };
}

export type SheetView = Awaited<ReturnType<typeof loadSheet>>;

export const sheetType: DocumentType<SheetView> = {
  kinds: ['check_sheet'],
  area: 'inventory',
  linesField: 'details',
  records: defineEntity({
    name: 'check_sheet',
    load: loadSheet,
    label: (sheet) => sheet.code,
    facts: (sheet) => ({
      ...documentFacts(sheet),
      lines: sheet.details.map(({ name, actual_quantity, unit }) =>
        actual_quantity === null ? name : `${name}: ${formatMilli(actual_quantity)} ${unit}`,
      ),
    }),
  }),
};

export const sheetList = defineList({
  filters: DOCUMENT_FILTERS,
  item: CheckSheetRow,
  select: (context, filters) => selectSheets(context, filters.store_id).where(matchesDocument(filters)),
  tally: documentTally(() => ['check_sheet']),
  sortable: { ...DOCUMENT_SORTING, ...FIGURES },
  present: (_, rows) => rows,
});
