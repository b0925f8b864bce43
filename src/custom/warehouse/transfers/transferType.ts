import type { Dong } from '../../../../domain/money';
import type { BodyOf, Schemas } from '../../../providers/apiTypes';
import { checkQuantity } from '../../../editor/lines/line';
import type { Line } from '../../../editor/lineTypes';
import type { DocumentType, DocumentValues } from '../../../editor/types';
import { DOCUMENT_SCREENS } from '../../../kinds';

export type Transfer = Schemas['Transfer'];

export interface TransferLine extends Line {
  cost?: Dong;
}

interface TransferValues extends DocumentValues<TransferLine> {
  to_store_id: number | null;
}

export const transferType: DocumentType<Transfer, TransferValues, BodyOf<'/transfers'>> = {
  ...DOCUMENT_SCREENS.transfer,
  actionsPath: '/transfers',
  resource: 'transfers',
  // Both stores see it, but changing it takes someone who belongs to both.
  isFixed: ({ store_id, to_store_id }, { user }) =>
    ![store_id, to_store_id].every((id) => user.stores.some((store) => store.id === id)),
  otherStoreOf: ({ to_store_id }) => to_store_id,
  checkLine: checkQuantity,
  bodyOf: (values) => ({
    items: values.lines.map(({ product_id, unit, quantity }) => ({
      product_id,
      unit,
      quantity: quantity ?? 0,
    })),
  }),
};
