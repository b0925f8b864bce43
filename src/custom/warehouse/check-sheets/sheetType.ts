import type { BodyOf, Schemas } from '../../../providers/apiTypes';
import type { DocumentType, DocumentValues } from '../../../editor/types';
import { DOCUMENT_SCREENS } from '../../../kinds';
import { checkCounts, type CountLine } from './countLine';

export type Sheet = Schemas['CheckSheet'];
export type SheetValues = DocumentValues<CountLine>;

export const sheetType: DocumentType<Sheet, SheetValues, BodyOf<'/inventory-check-sheet'>> = {
  ...DOCUMENT_SCREENS.check_sheet,
  actionsPath: '/inventory-check-sheet',
  resource: 'check_sheets',
  renamed: { actual_quantity: 'actual' },
  checkLine: checkCounts,
  bodyOf: (values) => ({
    details: values.lines.map(({ product_id, unit, quantity, recount, adds_to_count, unit_cost }) => ({
      product_id,
      // The base unit may have been converted during the count.
      unit,
      actual_quantity: quantity,
      recount,
      adds_to_count,
      unit_cost,
    })),
  }),
};
