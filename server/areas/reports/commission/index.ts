import { sheetOfExport, storeSheets } from '../../../http/export';
import type { Module } from '../../../http/modules';
import { furtherChecks } from '../../../books';
import { storeDeleting } from '../../access';
import { paperRoute } from './paper';
import { rateRoutes } from './rates';
import { reportRoutes } from './report';
import { checkShares, shareSheet } from './shares';
import { targetRoutes } from './targets';

export { selectTrade } from './earnings';
export { PERSON_FIGURES, selectPeople } from './report';

export const commissionModule: Module = {
  tag: 'commission',
  routes: [...reportRoutes, paperRoute, ...rateRoutes, ...targetRoutes],
  plugs: [
    ...[sheetOfExport('exportCommissionRates'), sheetOfExport('exportSalesTargets'), shareSheet].map(
      storeSheets.plug,
    ),
    furtherChecks.plug(checkShares),
    // PostgreSQL's cascade could reach a category before its rate.
    storeDeleting.plug(async (db, storeId) => {
      await db.deleteFrom('commission_rates').where('store_id', '=', storeId).execute();
    }),
  ],
};
