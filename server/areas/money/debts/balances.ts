import { sql, type SqlBool } from 'kysely';
import { z } from 'zod';
import { type Day, today } from '../../../../domain/dates';
import type { Dong } from '../../../../domain/money';
import { allOf, type DayRange, filterBy, matches, sumOf } from '../../../db/expressions';
import type { PartyKind } from '../../../db/tables/catalogue';
import type { Context } from '../../../http/context';
import { asStored, DateFilters, defineList, Keyword, rangeOf } from '../../../http/list';
import { summed } from '../../../http/list-routes';
import { mergeable, StoreCount, sums } from '../../../http/merged-list';
import { listRoutes } from '../../../http/record-routes';
import { out } from '../../../http/replies';
import type { Route } from '../../../http/route';
import { inScope } from '../../../http/scope';

/** Both ends are worked back from today's debt, so that history before the range is never read. */
function selectBalances({ db, actor }: Context, kind: PartyKind, { start, end }: DayRange, storeId?: number) {
  const inRange = filterBy('e.date', end, '<=');
  const opening = sql<Dong>`b.debt - ${sumOf('e.amount')}`;
  const balances = db
    .selectFrom('parties as p')
    .innerJoin('debt_balances as b', 'b.party_id', 'p.id')
    .leftJoin('debt_entries as e', (join) =>
      join.onRef('e.party_id', '=', 'p.id').on(filterBy('e.date', start, '>=')),
    )
    .select([
      'p.id',
      'p.store_id',
      'p.contact_id',
      'p.code',
      'p.code_key',
      'p.name',
      'p.name_sort',
      'p.search_text',
    ])
    .select([
      opening.as('opening_balance'),
      sumOf('e.amount', allOf([inRange, sql<SqlBool>`e.amount > 0`])).as('increase'),
      sumOf(sql`-e.amount`, allOf([inRange, sql<SqlBool>`e.amount < 0`])).as('decrease'),
      sql<Dong>`${opening} + ${sumOf('e.amount', inRange)}`.as('closing_balance'),
    ])
    .where(inScope(actor, 'p.store_id', storeId))
    .where('p.kind', '=', kind)
    .groupBy(['p.id', 'b.debt']);
  return db.selectFrom(balances.as('balance'));
}

/** Each party that had a debt or an advance at the end of a day. */
export function debtsOn(
  context: Context,
  kind: PartyKind,
  day: Day = today(),
  storeId?: number,
): Promise<{ name: string; debt: Dong }[]> {
  return selectBalances(context, kind, { start: day, end: day }, storeId)
    .select(['name', 'closing_balance as debt'])
    .where('closing_balance', '!=', 0)
    .orderBy('name_sort')
    .orderBy('id')
    .execute();
}

const TOTALS = summed({
  opening_balance: sumOf('opening_balance'),
  increase: sumOf('increase'),
  decrease: sumOf('decrease'),
  closing_balance: sumOf('closing_balance'),
});

export const BALANCE_LINES = TOTALS.lines;

const BalanceRow = z
  .object({
    id: out.id,
    store_id: out.id,
    contact_id: out.id,
    store_count: StoreCount,
    code: out.text,
    name: out.text,
    ...TOTALS.figures,
  })
  .meta({ id: 'DebtBalanceRow' });

export function balanceList(kind: PartyKind) {
  const list = defineList({
    filters: { keyword: Keyword, ...DateFilters },
    item: BalanceRow,
    select: (context, filters) =>
      selectBalances(context, kind, rangeOf(filters), filters.store_id)
        .selectAll()
        .where(matches(filters.keyword, 'search_text'))
        .where(sql<SqlBool>`(opening_balance <> 0 or increase <> 0 or decrease <> 0)`),
    sortable: {
      id: 'id',
      code: 'code_key',
      name: 'name_sort',
      opening_balance: 'opening_balance',
      increase: 'increase',
      decrease: 'decrease',
      closing_balance: 'closing_balance',
    },
    present: asStored,
  });
  return mergeable(list, { key: 'contact_id', figures: sums(Object.keys(TOTALS.figures)) });
}

export function debtBalanceRoutes(kind: PartyKind): Route[] {
  const isAgent = kind === 'agent';
  const [path, name] = isAgent ? ['/agency', 'Agency'] : ['/supplier', 'Supplier'];
  const permission = 'debt-list';
  return [
    ...listRoutes(
      {
        path: `${path}/debt-balances`,
        exportPath: `${path}/export-debt-balances`,
        name: `list${name}Balances`,
        summary: "Each party's opening debt, its rise and fall, and its closing debt, for a period",
        permission,
      },
      balanceList(kind),
      {
        title: isAgent ? 'agency_debt' : 'supplier_debt',
        columns: [
          [isAgent ? 'agency_code' : 'supplier_code', 'text', (row) => row.code],
          [isAgent ? 'agency_name' : 'supplier_name', 'text', (row) => row.name],
          ...BALANCE_LINES,
        ],
      },
      { ...TOTALS, compares: true },
    ),
  ];
}
