import { z } from 'zod';
import { lookUp, sumOf } from '../../../db/expressions';
import type { Db } from '../../../db/types';
import { sheetOfExport, storeSheets } from '../../../http/export';
import { IdFilter } from '../../../http/list';
import { summed } from '../../../http/list-routes';
import type { Module } from '../../../http/modules';
import { querySheet } from '../../../http/query-sheet';
import { listRoutes } from '../../../http/record-routes';
import { readRoute, type Route, writeRoute } from '../../../http/route';
import { furtherChecks } from '../../../books';
import { documentCancelling } from '../../../documents';
import { OneDocument, printed } from '../../../papers';
import { authoredTables } from '../../access';
import { CASHIER_COLUMNS, cashierList } from './cashiers';
import { checkShifts } from './difference';
import { placeCancellation } from './membership';
import { shiftPaper } from './paper';
import { DIFFERENCE, loadShift, ownOpenShift, shiftList, shown } from './queries';
import { DrawerMove, Shift, ShiftClosing, ShiftCorrection, ShiftOpening, ShiftRow } from './schema';
import { closeShift, correctShift, moveCash, openShift } from './service';

const PATH = '/shifts';
export const SHIFT_READERS = { permission: ['takings-create', 'abilities-list'] } as const;

const step = (verb: string, name: string, summary: string) =>
  ({
    method: 'POST',
    path: `${PATH}/${verb}/:id`,
    name,
    summary: `${summary}. Another account's shift needs \`abilities-update\``,
    permission: ['takings-create', 'abilities-update'],
    data: Shift,
  }) as const;

const cashStep = (verb: string, name: string, summary: string, sign: 1 | -1): Route =>
  writeRoute({ ...step(verb, name, summary), body: DrawerMove }, async (context, { id, body }) =>
    shown(context, await moveCash(context, id, sign * body.value, body)),
  );

const routes: Route[] = [
  ...listRoutes(
    {
      ...SHIFT_READERS,
      path: PATH,
      name: 'listShifts',
      summary: "A page of shifts, by the day that they opened. Without `abilities-list`, the caller's own",
      beside: true,
    },
    shiftList,
    {
      title: 'shifts',
      columns: [
        ['code', 'text'],
        ['cashier', 'text'],
        ['till', 'text', 'fund_name'],
        ['status', 'choice', ({ status }) => `shift_${status}`],
        ['opened_at', 'instant'],
        ['closed_at', 'instant'],
        ['closed_by_name', 'text'],
        ['opening_cash', 'money'],
        ['expected_cash', 'money'],
        ['counted_cash', 'money'],
        ['difference', 'money'],
        ['voucher', 'text', 'voucher_code'],
        ['note', 'text'],
      ],
    },
    summed({ difference: sumOf(DIFFERENCE) }),
  ),
  ...listRoutes(
    {
      path: `${PATH}/cashiers`,
      name: 'listCashiers',
      summary: 'Takings, discounts, returns and cancellations by account, in shifts or not',
      permission: 'sales-list',
      beside: true,
    },
    cashierList,
    { title: 'by_cashier', columns: [['cashier', 'text'], ...CASHIER_COLUMNS] },
    summed({
      sold: sumOf('r.sold'),
      discounts: sumOf('r.discounts'),
      returned_value: sumOf('r.returned_value'),
      cancelled_value: sumOf('r.cancelled_value'),
      cash: sumOf('r.cash'),
      banking: sumOf('r.banking'),
    }),
  ),
  readRoute(
    {
      ...SHIFT_READERS,
      path: `${PATH}/current`,
      name: 'getCurrentShift',
      summary: "The caller's open shift in a store, or null",
      query: z.object({ store_id: IdFilter }),
      data: ShiftRow.nullable(),
    },
    async (context, { query }) => (await ownOpenShift(context, query.store_id)) ?? null,
  ),
  readRoute(
    { ...SHIFT_READERS, path: `${PATH}/:id`, name: 'getShift', summary: 'One shift', data: Shift },
    (context, { id }) => loadShift(context, id),
  ),
  printed(
    OneDocument,
    shiftPaper,
    'tp80',
  )({ ...SHIFT_READERS, path: `${PATH}/export-pdf`, name: 'printShift' }),
  writeRoute(
    {
      method: 'POST',
      path: PATH,
      name: 'openShift',
      summary: 'Open a shift for the caller. It posts nothing',
      permission: 'takings-create',
      body: ShiftOpening,
      data: Shift,
    },
    async (context, { body }) => shown(context, await openShift(context, body)),
  ),
  cashStep('cash-in', 'putCashInShift', 'Record cash put into the drawer', 1),
  cashStep('cash-out', 'takeCashFromShift', 'Record cash taken out of the drawer', -1),
  writeRoute(
    {
      ...step('close', 'closeShift', 'Close a shift with its count, and post the difference'),
      body: ShiftClosing,
    },
    async (context, { id, body }) => shown(context, await closeShift(context, id, body)),
  ),
  writeRoute(
    {
      ...step('correct', 'correctShift', ''),
      summary: "Change a closed shift's opening cash or count, and post its difference again",
      permission: 'abilities-update',
      body: ShiftCorrection,
    },
    async (context, { id, body }) => shown(context, await correctShift(context, id, body)),
  ),
];

const drawerMoves = querySheet(
  (db: Db, storeId: number) =>
    db
      .selectFrom('drawer_moves as m')
      .select(['m.created_at as time', 'm.amount as signed_amount', 'm.reason'])
      .select([
        lookUp('shifts', 'code', 'm.shift_id').as('shift'),
        lookUp('accounts', 'name', 'm.created_by').as('account'),
      ])
      .where('m.store_id', '=', storeId)
      .orderBy('m.id'),
  {
    title: 'drawer_moves',
    columns: [
      ['shift', 'text'],
      ['time', 'instant'],
      ['signed_amount', 'money'],
      ['reason', 'text'],
      ['account', 'text'],
    ],
  },
);

export const shiftModule: Module = {
  tag: 'shifts',
  routes,
  plugs: [
    documentCancelling.plug(placeCancellation),
    furtherChecks.plug(checkShifts),
    authoredTables.plug('shifts'),
    authoredTables.plug('drawer_moves'),
    storeSheets.plug(sheetOfExport('exportShifts')),
    storeSheets.plug(drawerMoves),
  ],
};
