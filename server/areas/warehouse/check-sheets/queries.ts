import { sql } from 'kysely';
import { sumBy } from '../../../../domain/arithmetic';
import { lotLabel, namesLot } from '../../../../domain/lots';
import { formatMilli } from '../../../../domain/quantity';
import type { Context } from '../../../http/context';
import { defineList } from '../../../http/list';
import { found } from '../../../messages/refusals';
import {
  checkNotBefore,
  DOCUMENT_FILTERS,
  DOCUMENT_SORTING,
  documentFacts,
  documentRecords,
  documentTally,
  type DocumentType,
  LINE_COUNT,
  linesWhere,
  matchesDocument,
  selectDocuments,
} from '../../../documents';
import { bookOfCount } from './book';
import { loadCountLines } from './findings';
import { CheckSheetRow } from './schema';

const FIGURES = {
  line_count: LINE_COUNT,
  counted_count: linesWhere(sql`book_quantity is not null`),
  difference_count: sql<number>`(case when d.status = 'draft'
    then (select count(*) from document_lines l
      where l.document_id = d.id and l.book_quantity is not null and l.quantity <> ${bookOfCount(sql.ref('d.date'))})
    else (select count(*) from (select line_id from stock_entries where document_id = d.id and is_reversal = 0
      group by line_id having sum(quantity) <> 0) as differing) end)`,
  difference_value: sql<
    number | null
  >`(case when d.status <> 'draft' then (select coalesce(sum(value), 0) from stock_entries where document_id = d.id and is_reversal = 0 and movement = 'count') end)`,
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

async function loadSheet(context: Context, id: number) {
  const sheet = found(await selectSheets(context).where('d.id', '=', id).executeTakeFirst());
  const details = await loadCountLines(context.db, sheet);
  return { ...sheet, details, difference_value: sumBy(details, (line) => line.difference_value) };
}

export type SheetView = Awaited<ReturnType<typeof loadSheet>>;

export const sheetType: DocumentType<SheetView> = {
  kinds: ['check_sheet'],
  linesField: 'details',
  records: documentRecords('check_sheet', {
    load: loadSheet,
    facts: (sheet) => ({
      ...documentFacts(sheet),
      lines: sheet.details.map(({ name, actual_quantity, unit, lots }) =>
        [
          actual_quantity === null ? name : `${name}: ${formatMilli(actual_quantity)} ${unit}`,
          ...lots.filter(namesLot).map((part) => `${lotLabel(part)}: ${formatMilli(part.quantity)}`),
        ].join(' · '),
      ),
    }),
  }),
  async beforeCancel({ db }, { id, code }, { cancel_date }) {
    const { date } = await db
      .selectFrom('stock_entries')
      .select((eb) => eb.fn.max('date').as('date'))
      .where('document_id', '=', id)
      .executeTakeFirstOrThrow();
    // A correction may be dated after its sheet.
    if (cancel_date) checkNotBefore({ code, date }, cancel_date);
  },
};

export const sheetList = defineList({
  filters: DOCUMENT_FILTERS,
  item: CheckSheetRow,
  select: (context, filters) => selectSheets(context, filters.store_id).where(matchesDocument(filters)),
  tally: documentTally(() => ['check_sheet']),
  sortable: { ...DOCUMENT_SORTING, ...FIGURES },
  present: (_, rows) => rows,
});
