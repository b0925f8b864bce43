import type { BodyOf, Schemas } from '../../../providers/apiTypes';
import { checkPricedLine } from '../../../editor/pricing/pricedLine';
import type { DocumentType, DocumentValues } from '../../../editor/types';
import { DOCUMENT_SCREENS } from '../../../kinds';
import type { ReceiptLine } from '../receipts/supplierTerms';

export type PurchaseOrder = Schemas['PurchaseOrder'];

interface Values extends DocumentValues<ReceiptLine> {
  supplier_id: number | null;
}

export const purchaseOrderType: DocumentType<PurchaseOrder, Values, BodyOf<'/purchase-orders'>> = {
  ...DOCUMENT_SCREENS.purchase_order,
  actionsPath: '/purchase-orders',
  resource: 'purchase_orders',
  renamed: { price: 'unit_price' },
  // A price may be left to the supplier.
  checkLine: (line) => checkPricedLine({ ...line, unit_price: line.unit_price ?? 0 }),
  bodyOf: ({ lines }) => ({
    items: lines.map(({ product_id, unit, quantity, unit_price, reference_price, vat }) => ({
      product_id,
      unit,
      quantity: quantity ?? 0,
      price: unit_price ?? 0,
      default_price: reference_price,
      vat,
    })),
  }),
};
