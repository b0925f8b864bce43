import { z } from 'zod';
import { Ids } from '../../../http/fields';
import { listRoute } from '../../../http/list-routes';
import { unlessAlone } from '../../../http/long-writes';
import { listRoutes } from '../../../http/record-routes';
import { out } from '../../../http/replies';
import { Nothing, type Route, writeRoute } from '../../../http/route';
import { joinList } from '../../../sheets/cell-lists';
import { changePreview, scheduledChanges } from './queries';
import { PriceChangeRequest } from './schema';
import { changePrices, prepareChange, withdrawChanges } from './service';

export const priceChangeRoutes: Route[] = [
  ...listRoutes(
    {
      path: '/price-changes',
      name: 'listPriceChanges',
      summary: 'Changes of price or VAT rate that wait for their day',
      permission: 'product-list',
    },
    scheduledChanges,
    {
      title: 'price_adjustment',
      columns: [
        ['date', 'day', (change) => change.effective_date],
        ['product_code', 'text', (change) => change.code],
        ['product_name', 'text', (change) => change.name],
        ['price', 'money'],
        ['vat', 'vat_rate'],
        [
          'alt_units',
          'text',
          (change) => joinList(change.prices.slice(1).map(({ unit, after }) => [unit, after])),
        ],
      ],
    },
  ),
  listRoute(
    {
      path: '/price-changes/preview',
      name: 'previewPriceChange',
      summary: "What a change would make of each unit's price, among the changes that already wait",
      permission: 'product-update',
    },
    changePreview,
  ),
  writeRoute(
    {
      method: 'POST',
      path: '/price-changes',
      name: 'changePrices',
      summary: "Change many products' price or VAT rate, at once or from a date",
      permission: 'product-update',
      body: PriceChangeRequest,
      data: z.object({ count: out.count, is_scheduled: z.boolean() }),
      task: 'price_change',
      prepare: (context, { body }) => prepareChange(context, body),
      long: (context, { body: { store_id = context.actor.homeStoreId } }, { early }) =>
        unlessAlone(context, { storeId: store_id, records: early?.rows ?? 0, admitsSales: true }),
    },
    (context, { body }, planned) => changePrices(context, body, planned),
  ),
  writeRoute(
    {
      method: 'DELETE',
      path: '/price-changes/destroy',
      name: 'withdrawPriceChanges',
      summary: 'Withdraw waiting changes',
      permission: 'product-update',
      body: Ids,
      data: Nothing,
    },
    (context, { body }) => withdrawChanges(context, body.ids),
  ),
];
