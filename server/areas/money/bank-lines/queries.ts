import { sql, type SqlBool } from 'kysely';
import { z } from 'zod';
import { LINE_STATUSES, type OpenReason } from '../../../../domain/bank-lines';
import { groupBy } from '../../../../domain/collections';
import { type Day, formatDay, today } from '../../../../domain/dates';
import { formatMoney } from '../../../../domain/money';
import { ALWAYS, countOf, filterBy, lookUp, matches, within } from '../../../db/expressions';
import type { SelectedBy } from '../../../db/rows';
import type { Row } from '../../../db/types';
import { pick } from '../../../http/audit';
import type { Context } from '../../../http/context';
import { defineEntity } from '../../../http/entity';
import { aggregate, DateFilters, defineList, IdFilter, Keyword, rangeOf } from '../../../http/list';
import { inScope } from '../../../http/scope';
import { found } from '../../../messages/refusals';
import { COUNTERPART, remainderOf } from './links';
import { BankLine } from './schema';

export type Line = Row<'bank_lines'>;

/** Of the line `l`. Written out, so that the index of these few is used. */
export const IS_UNMATCHED = sql<SqlBool>`l.status <> 'matched'`;

/** Why nothing can be posted on a day. It is never stored, since it passes. */
export function dateReason(date: Day, lockedUntil: Day | null): OpenReason | null {
  if (lockedUntil !== null && date <= lockedUntil) return 'in_locked_period';
  return date > today() ? 'dated_in_future' : null;
}

function selectLines({ db, actor }: Context, storeId?: number) {
  return db
    .selectFrom('bank_lines as l')
    .selectAll('l')
    .select([
      lookUp<string>('funds', 'name', 'l.fund_id').as('fund_name'),
      lookUp('stores', 'books_locked_until', 'l.store_id').as('locked_until'),
    ])
    .where(inScope(actor, 'l.store_id', storeId));
}

async function withVouchers({ db }: Context, rows: readonly SelectedBy<typeof selectLines>[]) {
  if (rows.length === 0) return [];
  const links = await db
    .selectFrom('bank_links as k')
    .innerJoin('documents as d', 'd.id', 'k.document_id')
    .innerJoin('vouchers as v', 'v.document_id', 'd.id')
    .select(['k.line_id', 'k.amount', 'k.is_posted', 'd.id', 'd.code', 'd.date', COUNTERPART.as('name')])
    .where(
      'k.line_id',
      'in',
      rows.map(({ id }) => id),
    )
    .orderBy('d.id')
    .execute();
  const byLine = groupBy(links, ({ line_id }) => line_id);
  return rows.map((row) => {
    const vouchers = byLine.get(row.id) ?? [];
    const reason = row.status === 'open' ? (dateReason(row.date, row.locked_until) ?? row.reason) : null;
    return { ...row, reason, vouchers, remainder: remainderOf(row.amount, vouchers) };
  });
}

export type LineView = Awaited<ReturnType<typeof withVouchers>>[number];

export async function loadLines(context: Context, ids: readonly number[]): Promise<LineView[]> {
  return withVouchers(context, await selectLines(context).where('l.id', 'in', ids).orderBy('l.id').execute());
}

export const bankLines = defineEntity<LineView>({
  name: 'bank_line',
  load: async (context, id) => found((await loadLines(context, [id]))[0]),
  label: ({ fund_name, date, amount }) => `${fund_name} · ${formatDay(date)} · ${formatMoney(amount)}`,
  facts: (line) => ({ ...pick(line, ['status', 'note']), voucher: line.vouchers.map(({ code }) => code) }),
});

export const lineList = defineList({
  filters: {
    ...DateFilters,
    keyword: Keyword.meta({ description: 'In the note, reference, payer or amount' }),
    fund_id: IdFilter,
    status: z.enum(LINE_STATUSES).optional(),
  },
  item: BankLine,
  select: (context, filters) =>
    selectLines(context, filters.store_id)
      .where(filterBy('l.fund_id', filters.fund_id))
      .where(filterBy('l.status', filters.status))
      .where(filters.status && filters.status !== 'matched' ? IS_UNMATCHED : ALWAYS)
      .where(within('l.date', rangeOf(filters)))
      .where(matches(filters.keyword, 'l.search_text')),
  sortable: { id: 'l.id', date: 'l.date', amount: 'l.amount', status: 'l.status' },
  newestFirstBy: 'date',
  present: withVouchers,
});

export async function countOpenLines(context: Context, storeId?: number, end?: Day): Promise<number> {
  const open = selectLines(context, storeId)
    .where(IS_UNMATCHED)
    .where('l.status', '=', 'open')
    .where(within('l.date', { end }));
  return (await aggregate(open, { count: countOf() })).count;
}
