import { ApiError } from '../../../providers/apiError';
import type { BodyOf } from '../../../providers/apiTypes';
import { i18nProvider } from '../../../providers/i18nProvider';
import { sentLot } from '../../../editor/lines/line';
import type { DocumentType, DocumentValues } from '../../../editor/types';
import { DOCUMENT_SCREENS } from '../../../kinds';
import { checkReturnLine, partsOf, type Return, type ReturnLine } from './returnLine';

export interface ReturnValues extends DocumentValues<ReturnLine> {
  agency_id: number | null;
  order_id: number | null;
}

function subjectOf({ sale, product_id, unit, unit_price, unit_cost, vat }: ReturnLine): object {
  return sale ? { order_detail_id: sale.id, unit } : { product_id, unit, unit_price, unit_cost, vat };
}

export const returnType: DocumentType<Return, ReturnValues, BodyOf<'/warranty_refund'>> = {
  ...DOCUMENT_SCREENS.return,
  actionsPath: '/warranty_refund',
  resource: 'returns',
  sentLines: (lines) => lines.flatMap((line) => partsOf(line).map(() => line)),
  checkLine: checkReturnLine,
  bodyOf(values) {
    const details = values.lines.flatMap((line) =>
      partsOf(line).map((part) => ({ ...subjectOf(line), ...sentLot(line), ...part })),
    );
    if (details.length === 0)
      throw new ApiError(422, { message: i18nProvider.translate('resources.returns.nothing') });
    return { type: 'refund', details };
  },
};
