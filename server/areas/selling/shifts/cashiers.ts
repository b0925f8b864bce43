import { type Expression, sql, type SqlBool } from 'kysely';
import { countOf, type DayRange, duringDays, filterBy, lookUp, sumOf, within } from '../../../db/expressions';
import type { Context } from '../../../http/context';
import { asStored, DateFilters, defineList, rangeOf } from '../../../http/list';
import { inScope } from '../../../http/scope';
import { IS_CUSTOMERS, selected, tradeSums } from './figures';
import { DIFFERENCE } from './queries';
import { CashierFigures } from './schema';

const FIGURES = CashierFigures.keyof().exclude(['id', 'cashier']).options;
type Figure = (typeof FIGURES)[number];

const byFigure = <Value>(valueOf: (figure: Figure) => Value) =>
  Object.fromEntries(FIGURES.map((figure) => [figure, valueOf(figure)])) as Record<Figure, Value>;

/** Every figure, in one order, so that the parts can be joined. */
function partOf(account: string, sums: Partial<Record<Figure, Expression<number>>>) {
  return [
    sql<number>`${sql.raw(account)}`.as('account_id'),
    ...selected(byFigure((figure) => sums[figure] ?? sql.lit(0))),
  ];
}

// A counter sale, and the money taken with it, are its seller's whoever sent it.
const SELLER = 'coalesce(c.created_by, d.approved_by)';

function selectParts({ db, actor }: Context, storeId: number | undefined, range: DayRange) {
  const trade = (isReversal: 0 | 1) =>
    db
      .selectFrom('documents as d')
      .leftJoin('counter_sales as c', 'c.order_id', 'd.id')
      .select(partOf(SELLER, tradeSums(sql.lit(isReversal))))
      .where(inScope(actor, 'd.store_id', storeId))
      .where('d.kind', 'in', ['order', 'return'])
      .where(isReversal ? sql<SqlBool>`d.cancel_date is not null` : sql<SqlBool>`d.status <> 'draft'`)
      .where(within(isReversal ? 'd.cancel_date' : 'd.listed_on', range))
      .groupBy(sql.raw(SELLER));
  const into = (kind: string) => sumOf('e.amount', filterBy('f.kind', kind));
  const takings = db
    .selectFrom('cash_entries as e')
    .innerJoin('funds as f', 'f.id', 'e.fund_id')
    .innerJoin('documents as d', 'd.id', 'e.document_id')
    .leftJoin('counter_sales as c', (join) =>
      join
        .onRef('c.order_id', '=', 'd.paid_document_id')
        .on('d.approved_at', '<=', lookUp<string>('documents', 'approved_at', 'd.paid_document_id')),
    )
    .select(partOf(SELLER, { cash: into('cash'), banking: into('banking') }))
    .where(inScope(actor, 'e.store_id', storeId))
    .where(within('e.date', range))
    .where(IS_CUSTOMERS)
    .groupBy(sql.raw(SELLER));
  const closed = db
    .selectFrom('shifts as s')
    .select(partOf('s.created_by', { shift_count: countOf(), difference: sumOf(DIFFERENCE) }))
    .where(inScope(actor, 's.store_id', storeId))
    .where('s.closed_at', 'is not', null)
    .where(duringDays('s.opened_at', range))
    .groupBy('s.created_by');
  return trade(0).unionAll(trade(1)).unionAll(takings).unionAll(closed);
}

export const cashierList = defineList({
  filters: DateFilters,
  item: CashierFigures,
  select(context, filters) {
    const sums = context.db
      .selectFrom(selectParts(context, filters.store_id, rangeOf(filters)).as('part'))
      .select(['part.account_id', ...selected(byFigure((figure) => sumOf(`part.${figure}`)))])
      .groupBy('part.account_id');
    return context.db
      .selectFrom(sums.as('r'))
      .innerJoin('accounts as a', 'a.id', 'r.account_id')
      .selectAll('r')
      .select(['a.id', 'a.name as cashier']);
  },
  sortable: { id: 'a.id', cashier: 'a.name_sort', ...byFigure((figure) => `r.${figure}`) },
  newestFirstBy: 'sold',
  present: asStored,
});

export const CASHIER_COLUMNS = FIGURES.map(
  (figure) => [figure, figure.endsWith('_count') ? 'number' : 'money'] as const,
);
