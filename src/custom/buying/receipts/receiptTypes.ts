import { RECEIPT_TYPE } from '../../../../domain/documents';
import type { BodyOf, Schemas } from '../../../providers/apiTypes';
import { checkQuantity, savedLine, sentLot } from '../../../editor/lines/line';
import { checkPricedLine } from '../../../editor/pricing/pricedLine';
import type { DocumentType, DocumentValues } from '../../../editor/types';
import { DOCUMENT_SCREENS } from '../../../kinds';
import { offeredPrice, type ReceiptLine } from './supplierTerms';

export type Receipt = Schemas['Receipt'];

export interface ReceiptValues extends DocumentValues<ReceiptLine> {
  supplier_id: number | null;
  /** Of a stock-in. Null until the user or the supplier's last one has said. */
  has_invoice?: number | null;
  discount_amount?: number | null;
  /** Of a stock-out. */
  reason?: Receipt['reason'];
  /** The order that a new stock-in is bought for. */
  order_id?: number;
  purchase_order_id?: number | null;
}

type ReceiptType = DocumentType<Receipt, ReceiptValues, BodyOf<'/receipt/manual-create'>>;

export function savedReceiptLines(receipt: Receipt): ReceiptLine[] {
  return receipt.receipt_detail.map((saved) => {
    const { price, default_price, vat } = saved;
    // Internal use has no prices. Should it become a return, its lines must not go back at 0.
    if (receipt.reason === 'internal')
      return { ...savedLine(saved), ...offeredPrice(null), vat, offered_vat: vat };
    return { ...savedLine(saved), unit_price: price, reference_price: default_price ?? price, vat };
  });
}

function receiptType(
  receipt_type: Receipt['receipt_type'],
  resource: string,
  kind: 'stock_in' | 'stock_out',
): ReceiptType {
  return {
    ...DOCUMENT_SCREENS[kind],
    actionsPath: '/receipt',
    resource,
    renamed: { price: 'unit_price' },
    // A sale's note is made and cancelled by its order.
    isFixed: ({ reason }) => reason === 'sale',
    checkLine: (line, { reason }) => (reason === 'internal' ? checkQuantity(line) : checkPricedLine(line)),
    bodyOf: ({ reason, order_id, purchase_order_id, lines }) => ({
      receipt_type,
      order_id,
      purchase_order_id,
      items: lines.map(
        ({ product_id, unit, quantity, unit_price, reference_price, vat, lot, expires_on }) => ({
          ...sentLot({ lot, expires_on }),
          product_id,
          unit,
          quantity: quantity ?? 0,
          ...(reason !== 'internal' && { price: unit_price, default_price: reference_price, vat }),
        }),
      ),
    }),
    isOfKind: (receipt) => receipt.receipt_type === receipt_type,
  };
}

export const stockInType = receiptType(RECEIPT_TYPE.in, 'receipts', 'stock_in');
export const stockOutType = receiptType(RECEIPT_TYPE.out, 'deliveries', 'stock_out');
