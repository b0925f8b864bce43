import { aboutWorkbook } from '../../../http/export-about';
import type { Route } from '../../../http/route';
import { inScope } from '../../../http/scope';
import { sendWorkbook } from '../../../http/workbook';
import { found } from '../../../messages/refusals';
import { XLSX_TYPE } from '../../../sheets/xlsx-parts';
import { sheetsOfStore } from './sheets';

export const storeExportRoutes: Route[] = [
  {
    method: 'GET',
    path: '/stores/:id/export',
    name: 'exportStoreData',
    summary: "All of a store's records, documents and ledgers, as one xlsx workbook",
    access: { permission: 'owner' },
    response: XLSX_TYPE,
    async handle(call, actor) {
      const store = found(
        await call.services.database.reader
          .selectFrom('stores')
          .select(['id', 'name', 'business_id', 'expired_at'])
          .where('id', '=', call.id)
          .where(inScope(actor, 'id'))
          .executeTakeFirst(),
      );
      // The file may be handed on, so it holds nothing even of the caller's other stores.
      const confined = { ...actor, isAdmin: false, homeStoreId: store.id, stores: [store] };
      const sheets = sheetsOfStore().map((sheet) => sheet(confined, store.id));
      const about = { title: 'data', storeId: store.id, period: {} } as const;
      return sendWorkbook(call, actor, async ({ db }) => ({
        ...(await aboutWorkbook({ db, actor }, call.language, about, sheets)),
        rows: Infinity,
      }));
    },
  },
];
