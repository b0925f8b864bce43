import type { Area } from '../domain/permissions';

/** The records whose page opens on their activity, by the field that names one. */
export const RECORD_PAGES = {
  agency_id: { path: '/agents/detail', area: 'customer' },
  supplier_id: { path: '/suppliers/detail', area: 'supplier' },
  product_id: { path: '/products/detail', area: 'product' },
} as const satisfies Record<string, { path: string; area: Area }>;

export type RecordField = keyof typeof RECORD_PAGES;

export function recordPath(field: RecordField, id: number, tab = 'activity'): string {
  return `${RECORD_PAGES[field].path}/${id}?tab=${tab}`;
}
