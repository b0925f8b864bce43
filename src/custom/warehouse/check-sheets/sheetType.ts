import type { BodyOf, Schemas } from '../../../providers/apiTypes';
import { sentLot } from '../../../editor/lines/line';
import type { DocumentType, DocumentValues } from '../../../editor/types';
import { DOCUMENT_SCREENS } from '../../../kinds';
import { checkCounts, type CountLine, totalOf } from './countLine';

export type Sheet = Schemas['CheckSheet'];
export type SheetValues = DocumentValues<CountLine>;

/** A request has a count for the goods without a lot, and one for each lot. */
function partsOf({ quantity, counts, lot_counts }: CountLine): { actual_quantity: number | null }[] {
  if (!lot_counts) return [{ actual_quantity: quantity }];
  return [
    { actual_quantity: totalOf(counts) },
    ...lot_counts.map((lot) => ({ ...sentLot(lot), actual_quantity: totalOf(lot.counts) })),
  ];
}

export const sheetType: DocumentType<Sheet, SheetValues, BodyOf<'/inventory-check-sheet'>> = {
  ...DOCUMENT_SCREENS.check_sheet,
  actionsPath: '/inventory-check-sheet',
  resource: 'check_sheets',
  renamed: { actual_quantity: 'actual' },
  checkLine: checkCounts,
  sentLines: (lines) => lines.flatMap((line) => partsOf(line).map(() => line)),
  bodyOf: (values) => ({
    details: values.lines.flatMap((line) => {
      // The base unit may have been converted during the count.
      const { product_id, unit, recount, adds_to_count, unit_cost } = line;
      return partsOf(line).map((part) => ({ product_id, unit, recount, adds_to_count, unit_cost, ...part }));
    }),
  }),
};
