import type { Dong } from '../../../domain/money';
import { api } from '../../providers/api';
import type { BodyOf, Schemas } from '../../providers/apiTypes';
import { checkQuantity, savedLine } from '../documents/lines/line';
import type { Line } from '../documents/lines/types';
import { headingOf, type DocumentType, type DocumentValues } from '../documents/types';

export type Transfer = Schemas['Transfer'];

export interface TransferLine extends Line {
  cost?: Dong;
}

export interface TransferValues extends DocumentValues<TransferLine> {
  to_store_id: number | null;
}

export function transferValues(transfer: Transfer): TransferValues {
  return {
    ...headingOf(transfer),
    to_store_id: transfer.to_store_id,
    lines: transfer.items.map((item) => ({ ...savedLine(item), cost: item.cost })),
  };
}

export const transferType: DocumentType<Transfer, TransferValues, BodyOf<'/transfers'>> = {
  resource: 'transfers',
  entity: 'transfer',
  papers: ['transfer'],
  area: 'inventory',
  listPath: '/warehouse/transfers',
  editorPath: '/warehouse/transfers/detail',
  linesField: 'items',
  // Both stores see it, but changing it takes someone who belongs to both.
  isFixed: ({ store_id, to_store_id }, { user }) =>
    ![store_id, to_store_id].every((id) => user.stores.some((store) => store.id === id)),
  checkLine: checkQuantity,
  bodyOf: (values) => ({
    ...headingOf(values),
    to_store_id: values.to_store_id,
    items: values.lines.map(({ product_id, unit, quantity }) => ({
      product_id,
      unit,
      quantity: quantity ?? 0,
    })),
  }),
  load: (id) => api.get('/transfers/{id}', { path: { id } }),
  save: (body, idempotencyKey) =>
    body.id === undefined
      ? api.post('/transfers', { body, idempotencyKey })
      : api.put('/transfers/{id}', { path: { id: body.id }, body }),
  cancel: (id, body, idempotencyKey) =>
    api.post('/transfers/cancel/{id}', { path: { id }, body, idempotencyKey }),
};
