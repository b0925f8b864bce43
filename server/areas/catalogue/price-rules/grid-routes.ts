import { z } from 'zod';
import { exportRoute } from '../../../http/export';
import { IdFilter } from '../../../http/list';
import { listRoute } from '../../../http/list-routes';
import { out } from '../../../http/replies';
import { readRoute, type Route, writeRoute } from '../../../http/route';
import { countToFill, fillPriceList, PriceListFill } from './filling';
import { gridList, gridSheet } from './grid';
import { changeListRows, loadListHead, lockList, PriceListHead, PriceListRows, writingRows } from './lists';

/** For a list that is too long to read or send whole. */
export const gridRoutes: Route[] = [
  listRoute(
    {
      path: '/price-lists/products',
      name: 'listPriceListProducts',
      summary: "A page of products, each with its costs and a list's rows",
      permission: 'product-list',
    },
    gridList,
  ),
  exportRoute(
    { path: '/price-lists/export-rows', name: 'exportPriceListRows', permission: 'product-list' },
    gridSheet,
    {
      title: 'price_list_rows',
      columns: [
        ['product_code', 'text'],
        ['product_name', 'text'],
        ['unit', 'text'],
        ['sale_price', 'money'],
        ['min_quantity', 'number'],
        ['min_unit', 'text'],
        ['listed_price', 'money', 'price'],
      ],
    },
  ),
  readRoute(
    {
      path: '/price-lists/:id/head',
      name: 'getPriceListHead',
      summary: 'One price list, without its rows',
      permission: 'product-list',
      query: z.object({ store_id: IdFilter }),
      data: PriceListHead,
    },
    (context, { id, query }) => loadListHead(context, id, query.store_id),
  ),
  writeRoute(
    {
      method: 'PUT',
      path: '/price-lists/:id/rows',
      name: 'changePriceListRows',
      summary: 'Set some rows of a list, and keep the others',
      permission: 'product-update',
      body: PriceListRows,
      long: (context, { id, body }) => writingRows(context, id, body.store_id, body.rows.length),
      data: PriceListHead,
    },
    async (context, { id, body }) => changeListRows(context, await lockList(context, id, body), body.rows),
  ),
  writeRoute(
    {
      method: 'POST',
      path: '/price-lists/:id/fill',
      name: 'fillPriceList',
      summary: "Price many products at once, from the catalogue's prices or a list's",
      permission: 'product-update',
      body: PriceListFill,
      long: async (context, { id, body }) =>
        writingRows(context, id, body.store_id, await countToFill(context, id, body)),
      data: z.object({ count: out.count }),
    },
    (context, { id, body }) => fillPriceList(context, id, body),
  ),
];
