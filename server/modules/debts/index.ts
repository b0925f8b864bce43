import { z } from 'zod';
import type { Access } from '../../http/access';
import { exportRoute, tableRoute } from '../../http/export';
import { aggregate, IdFilter } from '../../http/list';
import { totalledRoute } from '../../http/list-routes';
import { out } from '../../http/replies';
import { readRoute, type Route, writeRoute } from '../../http/route';
import { AMOUNT_SUMS, cancelRoute } from '../documents';
import { adjustDebt, Adjustment, AdjustmentCreate, adjustmentList, adjustmentType } from './adjustments';
import { debtReportRoutes } from './report';
import {
  statement,
  STATEMENT_FIGURES,
  STATEMENT_FILTERS,
  STATEMENT_SHEET,
  statementTotals,
  wholeStatement,
} from './statement';

export { type StatementFilters, statementTotals, wholeStatement } from './statement';

export { adjustDebt } from './adjustments';

const path = '/debt-adjustments';
const statementReaders: Access = { permission: 'debt-list', salesStaff: true };

export const debtRoutes: Route[] = [
  ...debtReportRoutes('agent'),
  ...debtReportRoutes('supplier'),

  totalledRoute(
    {
      path: '/debt/statement',
      name: 'listStatement',
      summary: "One party's debt entries for a period, with its opening and closing",
      ...statementReaders,
    },
    statement,
    {
      figures: STATEMENT_FIGURES,
      load: (_, context, filters) => statementTotals(context, filters),
    },
  ),
  tableRoute(
    {
      path: '/debt/export-statement',
      name: 'exportStatement',
      summary: 'The whole statement, as xlsx',
      ...statementReaders,
      query: z.object({ ...STATEMENT_FILTERS, store_id: IdFilter }),
    },
    (context, { query }) => wholeStatement(context, query),
    STATEMENT_SHEET,
  ),

  totalledRoute(
    {
      path,
      name: 'listDebtAdjustments',
      summary: 'A page of debt adjustments, with the sum of those not cancelled',
      permission: 'debt-list',
    },
    adjustmentList,
    {
      figures: { total: out.money },
      load: (matching) => aggregate(matching, { total: AMOUNT_SUMS.total }),
    },
  ),
  exportRoute(
    { path: `${path}/export`, name: 'exportDebtAdjustments', permission: 'debt-list' },
    adjustmentList,
    {
      title: 'debt_adjustment',
      columns: [
        ['code', 'text'],
        ['date', 'day'],
        ['party', 'text', (row) => (row.agency ?? row.supplier)?.name],
        ['kind', 'choice', (row) => (row.kind === 'price' ? 'price_adjustment' : row.kind)],
        ['status', 'choice'],
        ['value', 'money'],
        ['total_vat', 'money'],
        ['total', 'money'],
        ['note', 'text'],
      ],
    },
  ),
  readRoute(
    {
      path: `${path}/:id`,
      name: 'getDebtAdjustment',
      summary: 'One debt adjustment',
      permission: 'debt-list',
      data: Adjustment,
    },
    (context, { id }) => adjustmentType.records.load(context, id),
  ),
  writeRoute(
    {
      method: 'POST',
      path,
      name: 'createDebtAdjustment',
      summary: 'Move a debt without goods or cash',
      permission: 'debt-update',
      body: AdjustmentCreate,
      data: Adjustment,
    },
    (context, { body }) => adjustDebt(context, body),
  ),
  cancelRoute(adjustmentType, { path, name: 'DebtAdjustment', data: Adjustment }),
];
