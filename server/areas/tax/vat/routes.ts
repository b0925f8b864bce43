import { z } from 'zod';
import { LISTINGS } from '../../../../domain/vat-return';
import type { Context } from '../../../http/context';
import { Id } from '../../../http/fields';
import { PeriodQuery } from '../../../http/list';
import { listRoutes } from '../../../http/record-routes';
import { out } from '../../../http/replies';
import { readRoute, type Route } from '../../../http/route';
import { sendWorkbook } from '../../../http/workbook';
import { invalid } from '../../../messages/refusals';
import { XLSX_TYPE } from '../../../sheets/xlsx-parts';
import { periodFilters, PeriodInput, printed, Printing } from '../../../papers';
import { confinedToTaxpayer, type TaxpayerContext } from '../taxpayers';
import { VatReturn, vatReturn } from './figures';
import { listingList, listingSheet, VAT_LIST_TOTALS } from './listings';
import { vatPaper } from './paper';
import { vatWorkbook } from './workbook';

const access = { permission: 'taxes-list' } as const;

const Reply = VatReturn.extend({
  taxpayer: z.object({
    name: out.text,
    tax_code: out.text,
    stores: z.array(z.object({ id: out.id, name: out.text })),
  }),
}).meta({ id: 'VatReturn' });

async function companyOf(context: Context, storeId?: number): Promise<TaxpayerContext> {
  const company = await confinedToTaxpayer(context, storeId);
  if (!company.taxpayer.is_company) throw invalid('store_id', 'for_companies');
  return company;
}

export const vatRoutes: Route[] = [
  readRoute(
    {
      ...access,
      path: '/tax/vat',
      name: 'getVatReturn',
      summary: "A company's VAT for a period, over the stores that share this store's tax code",
      query: PeriodQuery,
      data: Reply,
    },
    ({ actor }, { services, query: { store_id, ...period } }) =>
      services.database.snapshot(async ({ db }) => {
        const company = await companyOf({ db, actor }, store_id);
        return { ...(await vatReturn(company, period)), taxpayer: company.taxpayer };
      }),
  ),
  {
    method: 'GET',
    path: '/tax/vat/export',
    name: 'exportVatReturn',
    summary: 'The same with both listings, as xlsx',
    access,
    query: PeriodQuery,
    response: XLSX_TYPE,
    handle(call, actor) {
      const { store_id, ...period } = call.query as PeriodQuery;
      return sendWorkbook(call, actor, async ({ db }) =>
        vatWorkbook(await companyOf({ db, actor }, store_id), call.language, period),
      );
    },
  },
  printed(
    Printing.extend({
      store_id: Id.optional(),
      date: PeriodInput,
      listing: z.enum(LISTINGS).optional().meta({ description: "In place of the return's figures" }),
    }),
    async (context, { store_id, date, listing }) =>
      vatPaper(await companyOf(context, store_id), periodFilters(date), listing),
  )({ ...access, path: '/tax/vat/export-pdf', name: 'printVatReturn' }),
  ...LISTINGS.flatMap((listing) =>
    listRoutes(
      {
        ...access,
        path: `/tax/vat/${listing}`,
        name: listing === 'sales' ? 'listVatSales' : 'listVatPurchases',
        summary: `The listing of ${listing}, a row for each rate of each posting`,
      },
      listingList(listing),
      listingSheet(listing),
      VAT_LIST_TOTALS,
    ),
  ),
];
