import { sql } from 'kysely';
import { z } from 'zod';
import { VOUCHER_TYPES } from '../../../../domain/documents';
import type { Dong } from '../../../../domain/money';
import { filterBy, sumOf, within } from '../../../db/expressions';
import type { Flag } from '../../../db/flag';
import type { Context } from '../../../http/context';
import { FlagField } from '../../../http/fields';
import { DateFilters, defineList, IdFilter, rangeOf } from '../../../http/list';
import { out } from '../../../http/replies';
import { inScope } from '../../../http/scope';
import { type Period, POSTING_FIELDS } from './period';

/** The VAT that a company deducts is no expense. */
const AMOUNT = sql<Dong>`(e.amount + (1 - d.vat_is_cost) * (1 - 2 * e.is_reversal) * d.total_vat)`;

/** Opening cash is neither income nor expense, so it is not among these. */
function selectEntries({ db, actor }: Context, period: Period) {
  return db
    .selectFrom('cash_entries as e')
    .innerJoin('documents as d', 'd.id', 'e.document_id')
    .innerJoin('vouchers as v', 'v.document_id', 'e.document_id')
    .innerJoin('voucher_categories as c', 'c.id', 'v.category_id')
    .where(inScope(actor, 'e.store_id', period.store_id))
    .where(within('e.date', rangeOf(period)))
    .where('e.flow', 'in', ['revenue', 'expense']);
}

interface CategoryTotals {
  id: number;
  store_id: number;
  name: string;
  counts_in_profit: Flag;
  income: Dong;
  expense: Dong;
}

/** Each voucher keeps the flag that it was posted with, so a category may come once with each. */
export function cashByCategory(context: Context, period: Period): Promise<CategoryTotals[]> {
  return selectEntries(context, period)
    .select([
      'c.id',
      'c.store_id',
      'c.name',
      'v.counts_in_profit',
      sumOf('e.amount', filterBy('e.flow', 'revenue')).as('income'),
      sumOf(sql`-${AMOUNT}`, filterBy('e.flow', 'expense')).as('expense'),
    ])
    .groupBy(['c.id', 'v.counts_in_profit'])
    .orderBy('c.name_sort')
    .orderBy('c.id')
    .orderBy('v.counts_in_profit', 'desc')
    .execute();
}

export const categoryEntryList = defineList({
  filters: {
    ...DateFilters,
    category_id: IdFilter,
    type: z.enum(VOUCHER_TYPES).optional(),
    counts_in_profit: FlagField.optional(),
  },
  item: z
    .object({
      ...POSTING_FIELDS,
      category: out.text,
      counts_in_profit: out.flag,
      name: out.text,
      note: out.maybeText,
      amount: out.money.meta({ description: 'Above 0 came in. Without the VAT that a company deducts' }),
    })
    .meta({ id: 'CategoryEntry' }),
  select: (context, filters) =>
    selectEntries(context, filters)
      .select(['e.id', 'e.store_id', 'e.date', 'e.document_id', 'e.is_reversal', AMOUNT.as('amount')])
      .select(['d.kind as document_kind', 'd.code', 'd.note', 'd.cancel_reason'])
      .select(['c.name as category', 'v.counts_in_profit', 'v.name'])
      .where(filterBy('c.id', filters.category_id))
      .where(filterBy('d.kind', filters.type))
      .where(filterBy('v.counts_in_profit', filters.counts_in_profit)),
  sortable: {
    id: 'e.id',
    date: 'e.date',
    code: 'd.code',
    category: 'c.name_sort',
    name: 'v.name_sort',
    amount: AMOUNT,
  },
  newestFirstBy: 'date',
  present: (_, rows) => rows.map((row) => ({ ...row, note: row.is_reversal ? row.cancel_reason : row.note })),
});
