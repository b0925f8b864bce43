import { api } from '../../providers/api';
import type { BodyOf, Schemas } from '../../providers/apiTypes';
import { headingOf, type DocumentType, type DocumentValues } from '../documents/types';
import { checkCounts, type CountLine } from './countLine';

export type Sheet = Schemas['CheckSheet'];
export type SheetValues = DocumentValues<CountLine>;

export const sheetType: DocumentType<Sheet, SheetValues, BodyOf<'/inventory-check-sheet'>> = {
  resource: 'check_sheets',
  entity: 'check_sheet',
  papers: ['check_sheet'],
  area: 'inventory',
  listPath: '/warehouse/inventory-check-sheet',
  editorPath: '/warehouse/inventory-check-sheet/detail',
  linesField: 'details',
  renamed: { actual_quantity: 'actual' },
  checkLine: checkCounts,
  bodyOf: (values) => ({
    ...headingOf(values),
    details: values.lines.map(({ product_id, quantity, recount }) => ({
      product_id,
      actual_quantity: quantity,
      recount,
    })),
  }),
  load: (id) => api.get('/inventory-check-sheet/{id}', { path: { id } }),
  save: (body, idempotencyKey) =>
    body.id === undefined
      ? api.post('/inventory-check-sheet', { body, idempotencyKey })
      : api.put('/inventory-check-sheet/{id}', { path: { id: body.id }, body }),
  cancel: (id, body, idempotencyKey) =>
    api.post('/inventory-check-sheet/cancel/{id}', { path: { id }, body, idempotencyKey }),
};
