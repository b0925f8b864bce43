import { sql, type SqlBool } from 'kysely';
import type { z } from 'zod';
import { STOCK_STATUS } from '../../../../domain/documents';
import { ALWAYS, countOf, sumOf } from '../../../db/expressions';
import type { Context } from '../../../http/context';
import { aggregate, defineList, type Filters, type Query } from '../../../http/list';
import { loadPage } from '../../../http/list-page';
import { listRoutes } from '../../../http/record-routes';
import { out } from '../../../http/replies';
import type { Route } from '../../../http/route';
import { found } from '../../../messages/refusals';
import {
  hasStockStatus,
  matchesProduct,
  presentProducts,
  Product,
  PRODUCT_FILTERS,
  PRODUCT_IDENTITY,
  PRODUCT_SORTING,
  selectProducts,
  STOCK_COLUMNS,
  STOCK_QUANTITY,
  STOCK_VALUE,
} from '../../catalogue';
import { entryColumns } from '../../../books';
import { stockCard, stockGains } from './card';
import { deadStockRoutes } from './dead-stock';
import { inOutBalance, VALUE_FIGURES, VALUE_SUMS } from './in-out-balance';
import { ON_ROAD_QUANTITIES, onRoadRoutes, OnRoadValue, valueOnRoad, withQuantitiesOnRoad } from './on-road';

export { stockGain } from './card';
export { DEAD_STOCK_FIGURES, DeadStockRow, deadStockTotals, selectDeadStock } from './dead-stock';
export { ARRIVING, Direction, isOnRoad, OnRoadValue, SENT_VALUE, touchesScope, valueOnRoad } from './on-road';

const permission = 'inventory-list';

/** Goods that are off sale matter here only until they run out. */
const IS_KEPT = sql<SqlBool>`(p.status = 1 or ${STOCK_QUANTITY} <> 0)`;

const stockList = defineList({
  filters: PRODUCT_FILTERS,
  item: Product.extend(ON_ROAD_QUANTITIES).meta({ id: 'StockRow' }),
  select: (context, filters) =>
    selectProducts(context, filters.store_id)
      .where(matchesProduct(context, { ...filters, kind: 'goods' }))
      .where(filters.status === undefined ? IS_KEPT : ALWAYS),
  sortable: PRODUCT_SORTING,
  present: async (context, rows) => withQuantitiesOnRoad(context.db, await presentProducts(context, rows)),
});

const PARTS = ['opening', 'in', 'out', 'closing'] as const;

const STOCK_TOTALS = {
  figures: { stock_value: out.cost, below_minimum: out.count, out_of_stock: out.count },
  load: (matching: Query<unknown>) =>
    aggregate(matching, {
      stock_value: sumOf(STOCK_VALUE),
      below_minimum: countOf(hasStockStatus(STOCK_STATUS.belowMinimum)),
      out_of_stock: countOf(hasStockStatus(STOCK_STATUS.outOfStock)),
    }),
};
type CardTotals = { product: z.output<typeof inOutBalance.item> };
const CARD_TOTALS = {
  figures: { product: inOutBalance.item },
  load: async (_: unknown, context: Context, filters: Filters<typeof stockCard.filters>) => ({
    product: found(
      (await loadPage(context, inOutBalance, { ...filters, sort_by: undefined, page: 1 })).data[0],
    ),
  }),
};
const BALANCE_TOTALS = {
  figures: { ...VALUE_FIGURES, on_road_value: OnRoadValue },
  load: async (
    matching: Query<unknown>,
    context: Context,
    filters: Filters<typeof inOutBalance.filters>,
  ) => ({
    ...(await aggregate(matching, VALUE_SUMS)),
    on_road_value: await valueOnRoad(context, filters),
  }),
};
const GAIN_TOTALS = {
  figures: { stock_gain: out.cost },
  load: (matching: Query<unknown>) => aggregate(matching, { stock_gain: sumOf('e.gain') }),
};

export const stockRoutes: Route[] = [
  ...listRoutes(
    {
      path: '/inventory',
      name: 'listStock',
      summary: 'Goods with their quantity, average cost and value',
      permission,
    },
    stockList,
    {
      title: 'stock_quantity',
      columns: [...PRODUCT_IDENTITY, ...STOCK_COLUMNS],
    },
    {
      ...STOCK_TOTALS,
      lines: [
        ['stock_value', 'money'],
        ['below_minimum', 'number'],
        ['out_of_stock', 'number'],
      ],
    },
  ),

  ...listRoutes(
    {
      path: '/inventory/stock-card',
      exportPath: '/inventory/export-stock-card',
      name: 'listStockCard',
      summary: "A product's movements with the running quantity and value",
      permission,
    },
    stockCard,
    {
      title: 'stock_card',
      columns: [
        ...entryColumns('movement'),
        ['party', 'text', (row) => row.party_name],
        ['quantity', 'number'],
        ['movement_value', 'money'],
        ['stock_quantity', 'number'],
        ['stock_value', 'money'],
        ['corrected_for', 'text'],
      ],
    },
    {
      ...CARD_TOTALS,
      lines: [
        ['unit', 'text', ({ product }) => product.unit],
        ...PARTS.map(
          (part) =>
            [`${part}_quantity`, 'number', ({ product }: CardTotals) => product[`${part}_quantity`]] as const,
        ),
        ['closing_value', 'money', ({ product }) => product.closing_value],
      ],
    },
  ),

  ...listRoutes(
    {
      path: '/inventory/in-out-balance',
      exportPath: '/inventory/export-in-out-balance',
      name: 'listInOutBalance',
      summary: 'Opening, in, out and closing for a range',
      permission,
    },
    inOutBalance,
    {
      title: 'in_out_balance',
      columns: [
        ['product_code', 'text', (row) => row.code],
        ['product_name', 'text', (row) => row.name],
        ['unit', 'text'],
        ...PARTS.flatMap(
          (part) =>
            [
              [`${part}_quantity`, 'number'],
              [`${part}_value`, 'money'],
            ] as const,
        ),
        ['cost', 'money'],
        ['stock_gain', 'money'],
      ],
    },
    {
      ...BALANCE_TOTALS,
      compares: true,
      lines: [
        ...PARTS.map((part) => [`${part}_value`, 'money'] as const),
        ['cost', 'money'],
        ['stock_gain', 'money'],
        ['on_road_value', 'money'],
      ],
    },
  ),

  ...onRoadRoutes,
  ...deadStockRoutes,

  ...listRoutes(
    {
      path: '/inventory/gains',
      exportPath: '/inventory/export-gains',
      name: 'listStockGains',
      summary: 'The movements behind other stock gains and losses',
      permission: 'cost-list',
    },
    stockGains,
    {
      title: 'stock_gain',
      columns: [
        ...entryColumns('movement'),
        ['product_name', 'text'],
        ['quantity', 'number'],
        ['unit', 'text'],
        ['stock_gain', 'money'],
        ['corrected_for', 'text'],
      ],
    },
    { ...GAIN_TOTALS, lines: [['stock_gain', 'money']] },
  ),
];
