export const DOCUMENT_STATUSES = ['draft', 'approved', 'cancelled'] as const;
export type DocumentStatus = (typeof DOCUMENT_STATUSES)[number];

export const CODE_PREFIXES = {
  order: 'DH',
  stock_in: 'PN',
  stock_out: 'PX',
  return: 'TH',
  check_sheet: 'KK',
  transfer: 'CK',
  opening_stock: 'TK',
  receipt_voucher: 'PT',
  payment_voucher: 'PC',
  fund_move: 'CQ',
  debt_adjustment: 'DC',
} as const;
export type DocumentKind = keyof typeof CODE_PREFIXES;
export const DOCUMENT_KINDS = Object.keys(CODE_PREFIXES) as [DocumentKind, ...DocumentKind[]];

export function formatCode(prefix: string, number: number): string {
  return prefix + String(number).padStart(6, '0');
}

export const PRODUCT_KINDS = ['goods', 'service', 'combo'] as const;
export type ProductKind = (typeof PRODUCT_KINDS)[number];

export const PAYMENT_METHODS = ['cash', 'banking'] as const;
export type PaymentMethod = (typeof PAYMENT_METHODS)[number];

export const VOUCHER_TYPES = ['receipt_voucher', 'payment_voucher'] as const;
export type VoucherType = (typeof VOUCHER_TYPES)[number];

/** The voucher category of the money that a store begins with. */
export const OPENING_CASH_CATEGORY = 'Số dư đầu kỳ';

export const STOCK_OUT_REASONS = ['supplier_return', 'internal', 'sale'] as const;
export type StockOutReason = (typeof STOCK_OUT_REASONS)[number];

export const STOCK_MOVEMENTS = [
  'purchase',
  'sale',
  'return',
  'supplier_return',
  'internal',
  'count',
  'transfer',
  'opening_stock',
] as const;
export type StockMovement = (typeof STOCK_MOVEMENTS)[number];

export const ADJUSTMENT_KINDS = ['price', 'write_off', 'opening'] as const;
export type AdjustmentKind = (typeof ADJUSTMENT_KINDS)[number];

export const WARRANTY_STATUSES = ['received', 'in_repair', 'returned', 'refused'] as const;
export type WarrantyStatus = (typeof WARRANTY_STATUSES)[number];

export const RECEIPT_TYPE = { in: 0, out: 1 } as const;

export const STOCK_STATUS = { belowMinimum: 1, aboveMaximum: 2, inStock: 3, outOfStock: 4 } as const;
export type StockStatus = (typeof STOCK_STATUS)[keyof typeof STOCK_STATUS];
