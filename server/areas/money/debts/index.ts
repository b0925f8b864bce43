import { z } from 'zod';
import type { Access } from '../../../http/access';
import { tableRoute } from '../../../http/export';
import { totalLines } from '../../../http/export-about';
import { IdFilter } from '../../../http/list';
import { totalledRoute } from '../../../http/list-routes';
import type { Route } from '../../../http/route';
import { BALANCE_LINES, debtBalanceRoutes } from './balances';
import { printBalances } from './balances-paper';
import { printStatement } from './paper';
import { dueListRoutes } from './due-list';
import { moveDueDateRoute } from './extension';
import { reminderRoute } from './reminder';
import { debtReportRoutes } from './report';
import { statement, STATEMENT_FIGURES, STATEMENT_SHEET, statementTotals, wholeStatement } from './statement';

export { adjustDebt } from './adjustments';
export { debtsOn } from './balances';
export { DueThisWeek, dueThisWeek } from './due-list';
export { adjustmentKind } from './adjustment-kind';

const statementReaders: Access = { permission: 'debt-list', salesStaff: true };

export const debtRoutes: Route[] = [
  ...(['agent', 'supplier'] as const).flatMap((kind) => [
    ...debtReportRoutes(kind),
    ...debtBalanceRoutes(kind),
    printBalances(kind),
    ...dueListRoutes(kind),
  ]),
  moveDueDateRoute,
  reminderRoute,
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
      query: z.object({ ...statement.filters, store_id: IdFilter }),
    },
    async (context, { query }) => ({
      items: await wholeStatement(context, query),
      totals: totalLines(context.actor, await statementTotals(context, query), [
        ...BALANCE_LINES,
        ...(query.unpaid ? [['remaining', 'money'] as const] : []),
      ]),
    }),
    STATEMENT_SHEET,
  ),
  printStatement,
];
