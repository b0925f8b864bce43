import type { Area, Permission } from './permissions';

export const DOCUMENT_STATUSES = ['draft', 'approved', 'cancelled'] as const;
export type DocumentStatus = (typeof DOCUMENT_STATUSES)[number];

export interface Kind {
  /** Starts its code. */
  prefix: string;
  /** Whose permissions it takes. */
  area: Area;
  /** Its name in the audit trail. */
  entity: string;
  /** What it is printed as, the usual paper first. */
  papers: readonly string[];
  /** For a kind that takes payments: who pays the store, or whom the store pays. */
  paidBy?: 'agent' | 'supplier';
  paidTo?: 'agent' | 'supplier';
}

/** What both sides know of each kind of document. The browser adds its screens in `src/kinds.ts`. */
export const KINDS = {
  order: { prefix: 'DH', area: 'order', entity: 'order', papers: ['order', 'delivery'], paidBy: 'agent' },
  purchase_order: { prefix: 'DM', area: 'inventory', entity: 'purchase_order', papers: ['purchase_order'] },
  stock_in: { prefix: 'PN', area: 'inventory', entity: 'receipt', papers: ['receipt'], paidTo: 'supplier' },
  stock_out: { prefix: 'PX', area: 'inventory', entity: 'receipt', papers: ['receipt'], paidBy: 'supplier' },
  landed_cost: {
    prefix: 'CP',
    area: 'inventory',
    entity: 'landed_cost',
    papers: ['landed_cost'],
    paidTo: 'supplier',
  },
  return: { prefix: 'TH', area: 'inventory', entity: 'return', papers: ['return'], paidTo: 'agent' },
  check_sheet: { prefix: 'KK', area: 'inventory', entity: 'check_sheet', papers: ['check_sheet'] },
  transfer: { prefix: 'CK', area: 'inventory', entity: 'transfer', papers: ['transfer'] },
  transfer_receipt: { prefix: 'NC', area: 'inventory', entity: 'transfer_receipt', papers: [] },
  opening_stock: { prefix: 'TK', area: 'inventory', entity: 'opening_stock', papers: [] },
  container_move: { prefix: 'PV', area: 'inventory', entity: 'container_move', papers: ['container_move'] },
  receipt_voucher: { prefix: 'PT', area: 'abilities', entity: 'voucher', papers: ['voucher'] },
  payment_voucher: { prefix: 'PC', area: 'abilities', entity: 'voucher', papers: ['voucher'] },
  fund_move: { prefix: 'CQ', area: 'abilities', entity: 'voucher', papers: [] },
  debt_adjustment: { prefix: 'DC', area: 'debt', entity: 'debt_adjustment', papers: [] },
} as const satisfies Record<string, Kind>;
export type DocumentKind = keyof typeof KINDS;
export const DOCUMENT_KINDS = Object.keys(KINDS) as [DocumentKind, ...DocumentKind[]];

/** What a payment or a refund with a document needs. A customer's needs no sight of the funds. */
export function payingPermission(kind: DocumentKind): Permission {
  const { paidBy, paidTo }: Kind = KINDS[kind];
  return (paidBy ?? paidTo) === 'agent' ? 'takings-create' : 'abilities-create';
}

/** Of what is numbered like a document and posts nothing itself. */
export const OTHER_PREFIXES = { trip: 'CX', shift: 'CA', warranty_ticket: 'BH' } as const;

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
  'transfer_loss',
  'opening_stock',
  'cover',
  'landed_cost',
  'landed_sold',
] as const;
export type StockMovement = (typeof STOCK_MOVEMENTS)[number];

export const ADJUSTMENT_KINDS = ['price', 'write_off', 'opening'] as const;
export type AdjustmentKind = (typeof ADJUSTMENT_KINDS)[number];

export const WARRANTY_STATUSES = ['received', 'in_repair', 'returned', 'refused'] as const;
export type WarrantyStatus = (typeof WARRANTY_STATUSES)[number];

export const RECEIPT_TYPE = { in: 0, out: 1 } as const;

export const STOCK_STATUS = {
  belowMinimum: 1,
  aboveMaximum: 2,
  inStock: 3,
  outOfStock: 4,
  belowZero: 5,
} as const;
export type StockStatus = (typeof STOCK_STATUS)[keyof typeof STOCK_STATUS];
