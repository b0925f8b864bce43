import { z } from 'zod';
import type { Db } from '../../../db/types';
import { sheetOfExport, storeSheets } from '../../../http/export';
import { IdFilter } from '../../../http/list';
import { optionsRoute } from '../../../http/list-routes';
import type { Module } from '../../../http/modules';
import { quantityOf, querySheet, yesIf } from '../../../http/query-sheet';
import { listRoutes, recordRoutes } from '../../../http/record-routes';
import { type Long, readRoute } from '../../../http/route';
import { followCatalogue } from './following';
import { gridRoutes } from './grid-routes';
import { selectListRows } from './list-rows';
import {
  createPriceList,
  deletePriceLists,
  loadPriceList,
  PriceList,
  PriceListCreate,
  priceListList,
  PriceListUpdate,
  updatePriceList,
  writingRows,
} from './lists';
import { productPricesRoute } from './of-product';
import { loadPromotion, promotionList } from './promotion-queries';
import { Promotion, PromotionCreate, PromotionUpdate } from './promotion-schema';
import { createPromotion, deletePromotions, updatePromotion } from './promotions';
import { ruleOptions } from './records';

// They set prices, and so take the permissions of products. Sales staff see only what prices their own orders.

const permission = 'product-list';
const query = z.object({ store_id: IdFilter });
const names = (records: { name: string }[]): string => records.map(({ name }) => name).join(', ');

const rowSheet = querySheet(
  (db: Db, storeId: number) =>
    selectListRows(db, storeId)
      .innerJoin('price_lists as r', 'r.id', 'w.list_id')
      .select('r.name as price_list')
      .orderBy('r.id')
      .orderBy('p.id')
      .orderBy('w.unit_key')
      .orderBy('w.min_quantity'),
  {
    title: 'price_list_rows',
    columns: [
      ['price_list', 'text'],
      ['product_code', 'text'],
      ['product_name', 'text'],
      ['unit', 'text'],
      ['min_quantity', 'number', (row) => quantityOf(row.min_quantity)],
      ['price', 'money'],
    ],
  },
);

/** A list's dates and percent also price the products that it has no row for, so no sale is safe meanwhile. */
const longIfMany: Long<{ store_id?: number; rows?: unknown[] }> = async (context, { id, body }) => {
  const long = await writingRows(context, id, body.store_id, body.rows?.length);
  return long && { ...long, admitsSales: !id };
};

const priceLists: Module = {
  tag: 'price lists',
  plugs: [
    storeSheets.plug(sheetOfExport('exportPriceLists')),
    storeSheets.plug(rowSheet),
    ...followCatalogue,
  ],
  routes: [
    ...listRoutes(
      { path: '/price-lists', name: 'listPriceLists', summary: 'A page of price lists', permission },
      priceListList,
      {
        title: 'price_list',
        columns: [
          ['name', 'text'],
          ['starts_on', 'day'],
          ['ends_on', 'day'],
          ['percent_off', 'number'],
          ['prices_include_vat', 'choice', (list) => yesIf(list.prices_include_vat)],
        ],
      },
    ),
    ...gridRoutes,
    productPricesRoute,
    optionsRoute(
      {
        path: '/common/get-price-list-options',
        name: 'listPriceListOptions',
        summary: 'Price lists for a picker',
        permission: [permission, 'customer-list', 'store-list'],
      },
      ruleOptions('price_list'),
    ),
    readRoute(
      {
        path: '/price-lists/:id',
        name: 'getPriceList',
        summary: 'One price list, with its rows',
        permission,
        query,
        data: PriceList,
      },
      (context, call) => loadPriceList(context, call.id, call.query.store_id),
    ),
    ...recordRoutes({
      path: '/price-lists',
      name: 'PriceList',
      area: 'product',
      data: PriceList,
      create: { body: PriceListCreate, save: createPriceList, long: longIfMany },
      update: { body: PriceListUpdate, save: updatePriceList, long: longIfMany },
      remove: {
        summary: 'Delete a list that no agent or store has',
        run: (context, id) => deletePriceLists(context, [id]),
      },
      destroy: { run: deletePriceLists },
    }),
  ],
};

const promotions: Module = {
  tag: 'promotions',
  plugs: [storeSheets.plug(sheetOfExport('exportPromotions'))],
  routes: [
    ...listRoutes(
      { path: '/promotions', name: 'listPromotions', summary: 'A page of promotions', permission },
      promotionList,
      {
        title: 'promotion',
        columns: [
          ['name', 'text'],
          ['kind', 'choice', ({ kind }) => `promotion_${kind}` as const],
          ['status', 'choice', ({ status }) => (status ? 'active' : 'inactive')],
          ['starts_on', 'day'],
          ['ends_on', 'day'],
          ['store', 'text', (row) => names(row.stores)],
          ['price_list', 'text', (row) => names(row.price_lists)],
          ['agency', 'text', (row) => names(row.agencies)],
          ['product_ids', 'text', (row) => names(row.products)],
          ['per_quantity', 'number'],
          ['gift_product_id', 'text', (row) => row.gift_product?.name ?? null],
          ['gift_quantity', 'number'],
          ['min_quantity', 'number'],
          ['percent', 'number'],
          ['min_amount', 'money'],
          ['amount', 'money'],
          ['prices_include_vat', 'choice', (row) => yesIf(row.prices_include_vat)],
        ],
      },
    ),
    optionsRoute(
      {
        path: '/common/get-promotion-options',
        name: 'listPromotionOptions',
        summary: 'Promotions for a picker',
        permission: [permission, 'sales-list'],
      },
      ruleOptions('promotion'),
    ),
    readRoute(
      {
        path: '/promotions/:id',
        name: 'getPromotion',
        summary: 'One promotion',
        permission,
        query,
        data: Promotion,
      },
      (context, call) => loadPromotion(context, call.id, call.query.store_id),
    ),
    ...recordRoutes({
      path: '/promotions',
      name: 'Promotion',
      area: 'product',
      data: Promotion,
      create: { body: PromotionCreate, save: createPromotion },
      update: { body: PromotionUpdate, save: updatePromotion },
      remove: {
        summary: 'Delete a promotion that no order has earned',
        run: (context, id) => deletePromotions(context, [id]),
      },
      destroy: { run: deletePromotions },
    }),
  ],
};

export const priceRuleModules = [priceLists, promotions];
