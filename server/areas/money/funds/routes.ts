import { z } from 'zod';
import { sheetOfExport, storeSheets } from '../../../http/export';
import { IdFilter } from '../../../http/list';
import { summed } from '../../../http/list-routes';
import type { Module } from '../../../http/modules';
import { yesIf } from '../../../http/query-sheet';
import { listRoutes, recordRoutes } from '../../../http/record-routes';
import { readRoute } from '../../../http/route';
import { sumOf } from '../../../db/expressions';
import { bankDetailsSent, storeOpened } from '../../access';
import { saveBankDetails } from './accounts';
import { fundBalanceOn, fundList, funds, fundsInOrder } from './queries';
import { Fund, FundCreate, FundOption, FundUpdate } from './schema';
import { addStartingFunds, createFund, deleteFund, updateFund } from './service';

export const fundModule: Module = {
  tag: 'funds',
  plugs: [
    storeOpened.plug(addStartingFunds),
    bankDetailsSent.plug(saveBankDetails),
    storeSheets.plug(sheetOfExport('exportFunds')),
  ],
  routes: [
    ...listRoutes(
      {
        path: '/funds',
        name: 'listFunds',
        summary: 'A page of tills and bank accounts, with what they hold together',
        permission: 'abilities-list',
        beside: true,
      },
      fundList,
      {
        title: 'funds',
        columns: [
          ['name', 'text'],
          ['kind', 'choice', (fund) => (fund.kind === 'cash' ? 'till' : 'bank_account')],
          ['is_default', 'choice', (fund) => yesIf(fund.is_default)],
          ['bank_bin', 'text', (fund) => fund.bank_name],
          ['bank_branch', 'text'],
          ['account_number', 'text'],
          ['account_name', 'text'],
          ['balance', 'money'],
          ['status', 'choice', (fund) => (fund.status ? 'active' : 'inactive')],
        ],
      },
      summed({ balance: sumOf(fundBalanceOn()) }),
    ),
    readRoute(
      {
        path: '/funds/all',
        name: 'listAllFunds',
        summary: 'Every fund, without its balance, for a picker',
        permission: ['abilities-list', 'order-list', 'trip-update'],
        salesStaff: true,
        query: z.object({ store_id: IdFilter }),
        data: z.array(FundOption),
      },
      (context, { query }) => fundsInOrder(context, query.store_id).execute(),
    ),
    ...recordRoutes({
      path: '/funds',
      name: 'Fund',
      area: 'abilities',
      data: Fund,
      read: { load: funds.load },
      // Whoever only takes money may not add an account for it to go to.
      create: { permission: 'abilities-update', body: FundCreate, save: createFund },
      update: { body: FundUpdate, save: updateFund },
      remove: { summary: 'Delete a fund that is no default and was never used', run: deleteFund },
    }),
  ],
};
