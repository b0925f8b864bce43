import { type DocumentKind, KINDS } from './documents';
import type { Area } from './permissions';

const DOCUMENT_AREAS = Object.fromEntries(
  Object.values(KINDS).map(({ entity, area }) => [entity, area]),
) as Record<(typeof KINDS)[DocumentKind]['entity'], Area>;

/** Each kind of record on the audit trail. Whoever may list its area may read its history. */
export const AUDIT_AREAS = {
  account: 'account',
  role: 'account',
  api_key: 'account',
  business: 'store',
  store: 'store',
  supplier: 'supplier',
  agent: 'customer',
  product: 'product',
  brand: 'product',
  unit: 'product',
  category: 'product',
  warranty_period: 'product',
  container: 'product',
  supplier_group: 'supplier',
  voucher_category: 'abilities',
  fund: 'abilities',
  printer: 'store',
  assignment: 'product',
  price_list: 'product',
  promotion: 'product',
  commission_rate: 'commission',
  sales_target: 'commission',
  ...DOCUMENT_AREAS,
  bank_feed: 'abilities',
  bank_line: 'abilities',
  bank_statement: 'abilities',
  shift: 'abilities',
  warranty: 'inventory',
  trip: 'trip',
  invoice: 'order',
  tax_rule: 'store',
  hand_over: 'store',
  server_settings: 'store',
  offline_sale: 'store',
  product_import: 'product',
  agent_import: 'customer',
  supplier_import: 'supplier',
} as const satisfies Record<string, Area>;
export type AuditedEntity = keyof typeof AUDIT_AREAS;
export const AUDITED_ENTITIES = Object.keys(AUDIT_AREAS) as [AuditedEntity, ...AuditedEntity[]];

export const AUDIT_ACTIONS = [
  'created',
  'changed',
  'approved',
  'cancelled',
  'deleted',
  'restored',
  'clock_confirmed',
  'joined',
] as const;
export type AuditAction = (typeof AUDIT_ACTIONS)[number];
