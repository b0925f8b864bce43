import { z } from 'zod';
import { filterBy, matches } from '../../db/expressions';
import { exportRoute } from '../../http/export';
import { Ids } from '../../http/fields';
import { defineList, IdFilter, Keyword } from '../../http/list';
import { listRoute } from '../../http/list-routes';
import { out } from '../../http/replies';
import { Nothing, type Route, writeRoute } from '../../http/route';
import { inScope } from '../../http/scope';
import { PriceChange, PriceChangeRequest } from './schema';
import { changePrices, newPrice, withdrawChanges } from './service';

const scheduledChanges = defineList({
  filters: { name: Keyword, product_id: IdFilter },
  item: PriceChange,
  select: ({ db, actor }, { store_id, name, product_id }) =>
    db
      .selectFrom('price_changes as c')
      .innerJoin('products as p', 'p.id', 'c.product_id')
      .selectAll('c')
      .select(['p.code', 'p.name', 'p.price as present_price', 'p.vat as present_vat'])
      .where(inScope(actor, 'c.store_id', store_id))
      .where(filterBy('p.id', product_id))
      .where(matches(name, 'p.search_text')),
  sortable: {
    id: 'c.id',
    effective_date: 'c.effective_date',
    code: 'p.code_key',
    name: 'p.name_sort',
    present_price: 'p.price',
    present_vat: 'p.vat',
    vat: 'c.vat',
  },
  present: (_, rows) => rows.map((row) => ({ ...row, price: newPrice(row.present_price, row) })),
});

export const priceChangeRoutes: Route[] = [
  listRoute(
    {
      path: '/price-changes',
      name: 'listPriceChanges',
      summary: 'Changes of price or VAT rate that wait for their day',
      permission: 'product-list',
    },
    scheduledChanges,
  ),
  exportRoute(
    { path: '/price-changes/export', name: 'exportPriceChanges', permission: 'product-list' },
    scheduledChanges,
    {
      title: 'price_adjustment',
      columns: [
        ['date', 'day', (change) => change.effective_date],
        ['product_code', 'text', (change) => change.code],
        ['product_name', 'text', (change) => change.name],
        ['price', 'money'],
        ['vat', 'vat_rate'],
      ],
    },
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
    },
    (context, { body }) => changePrices(context, body),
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
