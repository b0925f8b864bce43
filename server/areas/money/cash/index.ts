import { z } from 'zod';
import { seriesRoute } from '../../../http/comparison';
import { IdFilter } from '../../../http/list';
import type { Totals } from '../../../http/list-routes';
import { listRoutes } from '../../../http/record-routes';
import { readRoute, type Route } from '../../../http/route';
import { cashLedger } from './ledger';
import { CASH_FIGURES, CASH_FILTERS, cashByDay, cashTotals } from './totals';

const permission = 'abilities-list';

const TOTALS: Totals<typeof cashLedger.filters, typeof CASH_FIGURES> = {
  figures: CASH_FIGURES,
  compares: true,
  load: (_, context, filters) => cashTotals(context, filters),
};

export const cashRoutes: Route[] = [
  readRoute(
    {
      path: '/abilities/ability-report',
      name: 'getCashTotals',
      summary: 'Opening, revenue, expense and ending',
      permission,
      query: z.object({ ...CASH_FILTERS, store_id: IdFilter }),
      data: z.object(CASH_FIGURES).meta({ id: 'CashTotals' }),
    },
    (context, { query }) => cashTotals(context, query),
  ),
  seriesRoute(
    { path: '/abilities/series', name: 'getCashSeries', summary: 'Money in and out over time', permission },
    CASH_FILTERS,
    { total_revenue: CASH_FIGURES.total_revenue, total_expense: CASH_FIGURES.total_expense },
    cashByDay,
  ),
  ...listRoutes(
    {
      path: '/abilities/ledger',
      exportPath: '/abilities/export-ledger',
      name: 'listCashEntries',
      summary: "The cash ledger with a running balance. The totals are the range's and funds'",
      permission,
    },
    cashLedger,
    {
      title: 'cash_ledger',
      columns: [
        ['date', 'day'],
        ['code', 'text'],
        ['type', 'choice', (entry) => (entry.is_opening ? 'opening_balance' : entry.type)],
        ['status', 'choice', (entry) => (entry.is_reversal ? 'cancelled' : null)],
        ['payer', 'text', (entry) => entry.name],
        ['party', 'text', (entry) => entry.party_name ?? entry.category],
        ['payment_method', 'choice'],
        ['value', 'money', (entry) => entry.amount],
        ['balance', 'money'],
        ['note', 'text'],
        ['fund', 'text', (entry) => entry.fund_name],
      ],
    },
    {
      ...TOTALS,
      lines: [
        ['opening_balance', 'money', (totals) => totals.openning_balance],
        ['total_in', 'money', (totals) => totals.total_revenue],
        ['total_out', 'money', (totals) => totals.total_expense],
        ['net_change', 'money', (totals) => totals.total_revenue - totals.total_expense],
        ['closing_balance', 'money', (totals) => totals.ending_balance],
      ],
    },
  ),
];
