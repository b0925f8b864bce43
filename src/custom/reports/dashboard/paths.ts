import type { Span } from '../../../../domain/comparison';
import type { DocumentStatus } from '../../../../domain/documents';
import type { Access } from '../../../providers/access';
import { PERIOD } from '../../../schema/list/period';
import type { Period } from '../../../ui/periods';
import { during, listPath } from '../../../editor/links/listPath';

/** With the period's name, the report compares it as the dashboard does. */
export function revenuePath(store_id: number | undefined, { start, end }: Span, period?: Period): string {
  return listPath('/sales-report', { store_id, ...during(start, end), [PERIOD]: period });
}

/** A user who may not list orders gets their counts in the report instead. */
export function ordersPath(
  { can }: Access,
  store_id: number | undefined,
  { start, end }: Span,
  status?: DocumentStatus,
): string {
  const filters = { store_id, ...during(start, end) };
  return can('order-list')
    ? listPath('/orders', { ...filters, status, standing_on: status === 'draft' ? null : end })
    : listPath('/sales-report', { ...filters, group_by: 'sales' });
}
