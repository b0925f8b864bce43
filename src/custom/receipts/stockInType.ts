import { RECEIPT_TYPE } from '../../../domain/documents';
import { api } from '../../providers/api';
import { ApiError } from '../../providers/apiError';
import type { BodyOf, Schemas } from '../../providers/apiTypes';
import { i18nProvider } from '../../providers/i18nProvider';
import { savedLine } from '../documents/lines/line';
import { checkPricedLine, type PricedLine } from '../documents/pricing/pricedLine';
import { headingOf, type DocumentType, type DocumentValues } from '../documents/types';

export type Receipt = Schemas['Receipt'];

export interface ReceiptValues extends DocumentValues<PricedLine> {
  supplier_id: number | null;
}

export function receiptValues(receipt: Receipt): ReceiptValues {
  return {
    ...headingOf(receipt),
    supplier_id: receipt.supplier_id,
    lines: receipt.receipt_detail.map((saved) => {
      const { price, reference_price, vat } = saved;
      return { ...savedLine(saved), unit_price: price, reference_price, vat };
    }),
  };
}

export const stockInType: DocumentType<Receipt, ReceiptValues, BodyOf<'/receipt/manual-create'>> = {
  resource: 'receipts',
  area: 'inventory',
  entity: 'receipt',
  listPath: '/warehouse/receipt/list',
  editorPath: '/warehouse/receipt/detail',
  linesField: 'items',
  renamed: { price: 'unit_price' },
  checkLine: checkPricedLine,
  bodyOf: (values) => ({
    ...headingOf(values),
    receipt_type: RECEIPT_TYPE.in,
    supplier_id: values.supplier_id,
    items: values.lines.map(({ product_id, unit, quantity, unit_price, vat }) => ({
      product_id,
      unit,
      vat,
      quantity: quantity ?? 0,
      price: unit_price,
    })),
  }),
  async load(id) {
    const reply = await api.get('/receipt/{id}', { path: { id } });
    if (reply.data.receipt_type === RECEIPT_TYPE.in) return reply;
    throw new ApiError(404, { message: i18nProvider.translate('errors.not_found') });
  },
  save: (body, idempotencyKey) =>
    body.id === undefined
      ? api.post('/receipt/manual-create', { body, idempotencyKey })
      : api.put('/receipt/{id}', { path: { id: body.id }, body }),
  cancel: (id, body, idempotencyKey) =>
    api.post('/receipt/cancel/{id}', { path: { id }, body, idempotencyKey }),
};
