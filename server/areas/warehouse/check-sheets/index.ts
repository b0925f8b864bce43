import type { z } from 'zod';
import type { Context } from '../../../http/context';
import { type Table, tableRoute } from '../../../http/export';
import { totalLines } from '../../../http/export-about';
import type { Call } from '../../../http/route';
import type { Column } from '../../../http/workbook';
import { Approval, defineKind, goodsMoved } from '../../../documents';
import { OneDocument, printed } from '../../../papers';
import { approveSheet } from './approval';
import { saveSheet } from './draft';
import { checkSheetPaper } from './paper';
import { sheetList, sheetType } from './queries';
import { CheckSheet, CheckSheetSave } from './schema';

export { countRemarks } from './paper';

const path = '/inventory-check-sheet';
type Sheet = z.output<typeof CheckSheet>;

const SHEET_TOTALS: Column<Sheet>[] = [
  ['product', 'number', (sheet) => sheet.counted_count],
  ['difference', 'number', (sheet) => sheet.difference_count],
  ['difference_value', 'money'],
];

async function linesOfSheet(context: Context, { id }: Call): Promise<Table<Sheet['details'][number]>> {
  const view = await sheetType.records.load(context, id);
  const sheet = CheckSheet.parse(view);
  return {
    items: sheet.details,
    storeId: sheet.store_id,
    subject: sheet.code,
    period: { start: view.listed_on, end: view.listed_on },
    totals: totalLines(context.actor, sheet, SHEET_TOTALS),
  };
}

export const checkSheetKind = defineKind(sheetType, {
  tag: 'counts',
  path,
  name: 'CheckSheet',
  data: CheckSheet,
  list: sheetList,
  listed: { summary: 'A page of check sheets' },
  sheet: {
    title: 'check_sheet',
    columns: [
      ['code', 'text'],
      ['date', 'day'],
      ['status', 'choice'],
      ['product', 'number', (sheet) => sheet.line_count],
      ['difference', 'number', (sheet) => sheet.difference_count],
      ['difference_value', 'money'],
      ['note', 'text'],
    ],
  },
  draft: { body: CheckSheetSave, save: saveSheet },
  approval: { body: Approval, approve: approveSheet },
  paper: printed(OneDocument, checkSheetPaper, 'a4_landscape'),
  expected: {
    entries: (audit) => ({
      stock: audit.lines.flatMap((line) =>
        goodsMoved(audit, line, 'count', line.book_quantity === null ? 0 : 1),
      ),
    }),
  },
  routes: [
    tableRoute(
      {
        path: `${path}/:id/export`,
        name: 'exportCheckSheet',
        summary: "One sheet's lines, as xlsx",
        permission: 'inventory-list',
      },
      linesOfSheet,
      {
        title: 'check_sheet',
        columns: [
          ['product_code', 'text'],
          ['product_name', 'text', (line) => line.inventory_name],
          ['unit', 'text'],
          ['book_quantity', 'number', (line) => line.stock_quantity],
          ['actual_quantity', 'number'],
          ['difference', 'number'],
          ['difference_value', 'money'],
        ],
      },
    ),
  ],
});
