import type { Dong } from '../../../../domain/money';
import type { Access } from '../../../providers/access';
import type { BodyOf, Schemas } from '../../../providers/apiTypes';
import { checkQuantity, sentLot } from '../../../editor/lines/line';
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

export function belongsTo({ user }: Access, storeId: number): boolean {
  return user.stores.some(({ id }) => id === storeId);
}

/** Both stores see it. It is the sender's, until it takes both to undo a move at once or the receiver has the goods. */
function isFixed(transfer: Transfer, access: Access): boolean {
  if (!belongsTo(access, transfer.store_id) || transfer.receipt) return true;
  return transfer.status !== 'draft' && !transfer.receive_later && !belongsTo(access, transfer.to_store_id);
}

export const transferType: DocumentType<Transfer, TransferValues, BodyOf<'/transfers'>> = {
  ...DOCUMENT_SCREENS.transfer,
  actionsPath: '/transfers',
  resource: 'transfers',
  isFixed,
  otherStoreOf: ({ to_store_id }) => to_store_id,
  checkLine: checkQuantity,
  bodyOf: (values) => ({
    items: values.lines.map(({ product_id, unit, quantity, ...line }) => ({
      ...sentLot(line),
      product_id,
      unit,
      quantity: quantity ?? 0,
    })),
  }),
};
