import { z } from 'zod';
import { today } from '../../../../domain/dates';
import { TAX_METHODS, yearOf } from '../../../../domain/household-tax';
import { periodOf } from '../../../../domain/tax-standing';
import { storeSheets } from '../../../http/export';
import { aboutWorkbook } from '../../../http/export-about';
import { DayText, fromText, Id } from '../../../http/fields';
import { IdFilter, PeriodQuery } from '../../../http/list';
import type { Module } from '../../../http/modules';
import { Nothing, readRoute, writeRoute } from '../../../http/route';
import { sendWorkbook } from '../../../http/workbook';
import { XLSX_TYPE } from '../../../sheets/xlsx-parts';
import { storeKindChanged } from '../../access';
import { confinedToTaxpayer, householdOf, noteHouseholdsEnd, taxpayerOf } from '../taxpayers';
import { periodIn } from './figures';
import { chooseMethod, methodSheet } from './methods';
import { householdSheets, householdTax, standings } from './report';
import { HouseholdTax, Standing, Year } from './schema';

export type { Cost } from './costs';
export * from './figures';
export { historyOf } from './methods';
export { householdSheets } from './report';
export { selectRevenue } from './revenue';
export * from './stock-moves';

const permission = 'taxes-list';

export const householdModule: Module = {
  tag: 'tax',
  plugs: [storeSheets.plug(methodSheet), storeKindChanged.plug(noteHouseholdsEnd)],
  routes: [
    readRoute(
      {
        path: '/tax/household',
        name: 'getHouseholdTax',
        summary:
          "A household's tax for a year or a quarter. Null for a company that never was one. The profit method also needs `cost-list`",
        permission,
        query: z.object({
          store_id: IdFilter,
          year: fromText(Year).optional(),
          quarter: fromText(z.int().min(1).max(4)).optional(),
        }),
        data: HouseholdTax.nullable(),
      },
      async (context, { services, query: { store_id, year = yearOf(today()), quarter } }) => {
        const taxpayer = await householdOf(context.db, await taxpayerOf(context, store_id));
        if (!taxpayer) return null;
        const period = quarter ? periodOf(year, 3, quarter) : periodOf(year, 12, 1);
        return services.database.snapshot(({ db }) => householdTax({ ...context, db }, taxpayer, period));
      },
    ),
    {
      method: 'GET',
      path: '/tax/household/export',
      name: 'exportHouseholdTax',
      summary: 'The same for any days, as xlsx',
      access: { permission },
      query: PeriodQuery,
      response: XLSX_TYPE,
      handle: (call, actor) =>
        sendWorkbook(call, actor, async ({ db }) => {
          const query = call.query as PeriodQuery;
          const context = await confinedToTaxpayer({ db, actor }, query.store_id);
          const [taxpayer, period] = [await householdOf(db, context.taxpayer), periodIn(query)];
          const sheets = taxpayer ? await householdSheets(context, taxpayer, period) : [];
          return aboutWorkbook(context, call.language, { title: 'household_tax', period }, sheets);
        }),
    },
    writeRoute(
      {
        method: 'PUT',
        path: '/tax/household/method',
        name: 'chooseTaxMethod',
        summary: "Choose a household's method for a year",
        permission: 'taxes-update',
        apiKeys: false,
        body: z.object({ store_id: Id.optional(), year: Year, method: z.enum(TAX_METHODS) }),
        data: Nothing,
      },
      (context, { body }) => chooseMethod(context, body),
    ),
    readRoute(
      {
        path: '/tax/standing',
        name: 'listTaxStandings',
        summary: "Each household's revenue against its next threshold, its books and its next filing",
        permission,
        query: z.object({
          store_id: IdFilter,
          on: DayText.optional().meta({ description: 'Today by default' }),
        }),
        data: z.array(Standing),
      },
      (context, { query }) => standings(context, query.on ?? today(), query.store_id),
    ),
  ],
};
