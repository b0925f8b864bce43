import type { Area } from '../domain/permissions';
import type { Access } from './providers/access';

/** The records whose page opens on their activity, by the field that names one. */
export const RECORD_PAGES = {
  agency_id: { path: '/agents/detail', area: 'customer' },
  supplier_id: { path: '/suppliers/detail', area: 'supplier' },
  product_id: { path: '/products/detail', area: 'product' },
} as const satisfies Record<string, { path: string; area: Area }>;

export type RecordField = keyof typeof RECORD_PAGES;

/** `filters` are those of the tab's list. */
export function recordPath(
  field: RecordField,
  id: number,
  tab = 'activity',
  filters: Record<string, string> = {},
): string {
  return `${RECORD_PAGES[field].path}/${id}?${new URLSearchParams({ tab, ...filters })}`;
}

/** Undefined for a user who may not open it. Sales staff have only their agents' pages. */
export function pathIfOpen(
  { can, isSalesStaff }: Access,
  field: RecordField,
  id: number,
): string | undefined {
  const isOpen = can(`${RECORD_PAGES[field].area}-list`) && (!isSalesStaff || field === 'agency_id');
  return isOpen ? recordPath(field, id) : undefined;
}
