import type { Day } from '../../../../domain/dates';
import { during, listPath } from '../../../editor/links/listPath';
import type { PartyField } from '../../../editor/useParty';
import type { Filters } from '../../../schema/types';

export const DUES_PATHS = { agency_id: '/debt/agency/dues', supplier_id: '/debt/supplier/dues' } as const;

/** The unpaid documents that fall due on these days. */
export function duesPath(
  field: PartyField,
  { start, end }: { start?: Day; end?: Day },
  filters: Filters,
): string {
  return listPath(DUES_PATHS[field], { ...filters, ...during(start, end) });
}
