import { sql, type SqlBool } from 'kysely';
import { sumBy } from '../../../../domain/arithmetic';
import type { DocumentStatus } from '../../../../domain/documents';
import { countOf, sumOf } from '../../../db/expressions';
import type { Selection } from '../../../db/types';
import type { Context } from '../../../http/context';
import {
  aggregate,
  type DateFilters,
  type Filters,
  type Query,
  type Shortcut,
  UNDATED,
} from '../../../http/list';
import { type DOCUMENT_FILTERS, idsWithStatus } from '../../../documents';
import { searchSales } from '../sales-search';

const SUMS = {
  rows: countOf(),
  sub_total: sumOf('d.sub_total'),
  total_vat: sumOf('d.total_vat'),
  total: sumOf('d.total'),
};

/** The orders that were approved come from the sums. Drafts and cancelled ones are few, and are read. */
export async function searchOrders<Stored>(
  context: Context,
  filters: Filters<typeof DOCUMENT_FILTERS> & { agency_id?: number; in_all_stores?: number },
  selectWith: (changes: DateFilters & { status?: DocumentStatus }) => Query<Stored>,
): Promise<Shortcut<Stored> | undefined> {
  const found = await searchSales(
    context,
    { ...filters, keyword: filters.keyword ?? filters.name },
    'orders',
  );
  if (!found) return undefined;
  const { status } = filters;
  const idsOf = (few: 'draft' | 'cancelled') => idsWithStatus(context.actor, filters, 'order', few);
  const among = (ids: unknown, only?: DocumentStatus) =>
    (selectWith({ ...UNDATED, status: only }) as Selection<Stored>).where(sql<SqlBool>`d.id in (${ids})`);
  const draft = await aggregate(among(idsOf('draft')), SUMS);
  const cancelled = await aggregate(among(idsOf('cancelled')), SUMS);
  const approved = {
    rows: found.row_count - cancelled.rows,
    sub_total: found.sub_total - cancelled.sub_total,
    total_vat: found.tax - cancelled.total_vat,
    total: found.net + found.tax - cancelled.total,
  };
  const counts = {
    all: found.row_count + draft.rows,
    draft: draft.rows,
    approved: approved.rows,
    cancelled: cancelled.rows,
  };
  const shown = (name: keyof typeof SUMS, ...statuses: ('draft' | 'approved')[]): number =>
    sumBy(statuses, (one) => ((status ?? one) === one ? { draft, approved }[one][name] : 0));
  return {
    total: counts[status ?? 'all'],
    counts: { status: counts },
    sums: {
      sub_total: shown('sub_total', 'draft', 'approved'),
      total_vat: shown('total_vat', 'draft', 'approved'),
      total: shown('total', 'draft', 'approved'),
      approved: shown('total', 'approved'),
      unapproved: shown('total', 'draft'),
    },
    newest(count) {
      if (status === 'draft' || status === 'cancelled') return among(idsOf(status), status);
      const posted = found.lastDocuments(count + (status ? cancelled.rows : 0));
      return among(sql`select * from ${posted} as posted union all ${idsOf('draft')}`, status);
    },
  };
}
