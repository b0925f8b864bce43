import type { DocumentKind } from '../../../domain/documents';

const PAGES: Record<DocumentKind, string> = {
  order: '/orders/detail',
  stock_in: '/warehouse/receipt/detail',
  stock_out: '/warehouse/inventory-delivery/detail',
  return: '/warehouse/warranty_refund/detail',
  check_sheet: '/warehouse/inventory-check-sheet/detail',
  transfer: '/warehouse/transfers/detail',
  opening_stock: '/warehouse/opening-stock/detail',
  receipt_voucher: '/abilities/detail',
  payment_voucher: '/abilities/detail',
  fund_move: '/abilities/detail',
  debt_adjustment: '/debt/adjustments',
};

const SALES_STAFF_PAGES: Partial<typeof PAGES> = { order: '/my-orders/detail' };

/** Where a document opens. Undefined for a kind that has no page in the user's route set. */
export function documentPath(kind: string, id: number, isSalesStaff = false): string | undefined {
  const page = (isSalesStaff ? SALES_STAFF_PAGES : PAGES)[kind as DocumentKind];
  return page && `${page}/${id}`;
}
