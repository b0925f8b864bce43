import { api } from '../../providers/api';
import { ApiError } from '../../providers/apiError';
import type { BodyOf } from '../../providers/apiTypes';
import { i18nProvider } from '../../providers/i18nProvider';
import { headingOf, type DocumentType, type DocumentValues } from '../documents/types';
import { checkReturnLine, partsOf, type Return, type ReturnLine } from './returnLine';

export interface ReturnValues extends DocumentValues<ReturnLine> {
  agency_id: number | null;
  order_id: number | null;
}

function subjectOf({ sale, product_id, unit, unit_price, vat }: ReturnLine): object {
  return sale ? { order_detail_id: sale.id } : { product_id, unit, unit_price, vat };
}

export const returnType: DocumentType<Return, ReturnValues, BodyOf<'/warranty_refund'>> = {
  resource: 'returns',
  entity: 'return',
  papers: ['return'],
  area: 'inventory',
  listPath: '/warehouse/warranty_refund',
  editorPath: '/warehouse/warranty_refund/detail',
  linesField: 'details',
  sentLines: (lines) => lines.flatMap((line) => partsOf(line).map(() => line)),
  checkLine: checkReturnLine,
  bodyOf: (values) => ({
    ...headingOf(values),
    type: 'refund',
    agency_id: values.agency_id,
    order_id: values.order_id,
    details: values.lines.flatMap((line) => partsOf(line).map((part) => ({ ...subjectOf(line), ...part }))),
  }),
  load: (id) => api.get('/warranty_refund/{id}', { path: { id } }),
  async save(body, idempotencyKey) {
    if (!body.details?.length)
      throw new ApiError(422, { message: i18nProvider.translate('resources.returns.nothing') });
    return body.id === undefined
      ? api.post('/warranty_refund', { body, idempotencyKey })
      : api.put('/warranty_refund/{id}', { path: { id: body.id }, body });
  },
  cancel: (id, body, idempotencyKey) =>
    api.post('/warranty_refund/cancel/{id}', { path: { id }, body, idempotencyKey }),
};
