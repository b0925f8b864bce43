export const AUDITED_ENTITIES = [
  'account',
  'role',
  'store',
  'supplier',
  'agent',
  'product',
  'brand',
  'unit',
  'category',
  'warranty_period',
  'supplier_group',
  'voucher_category',
  'printer',
  'assignment',
  'order',
  'receipt',
  'return',
  'check_sheet',
  'transfer',
  'opening_stock',
  'warranty',
  'voucher',
  'debt_adjustment',
  'invoice',
] as const;
export type AuditedEntity = (typeof AUDITED_ENTITIES)[number];

export const AUDIT_ACTIONS = ['created', 'changed', 'approved', 'cancelled', 'deleted'] as const;
export type AuditAction = (typeof AUDIT_ACTIONS)[number];
