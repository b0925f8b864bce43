import { countOf, sumOf } from '../../db/expressions';
import { exportRoute } from '../../http/export';
import { aggregate, defineList } from '../../http/list';
import { loadPage } from '../../http/list-page';
import { totalledRoute } from '../../http/list-routes';
import { out } from '../../http/replies';
import type { Route } from '../../http/route';
import { found } from '../../messages/refusals';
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
  STOCK_VALUE,
} from '../products';
import { STOCK_STATUS } from '../../../domain/documents';
import { stockCard, stockGains } from './card';
import { inOutBalance, VALUE_FIGURES, VALUE_SUMS } from './in-out-balance';

const permission = 'inventory-list';

const stockList = defineList({
  filters: PRODUCT_FILTERS,
  item: Product,
  select: (context, filters) =>
    selectProducts(context, filters.store_id).where(matchesProduct(context, { ...filters, kind: 'goods' })),
  sortable: PRODUCT_SORTING,
  present: presentProducts,
});

export const stockRoutes: Route[] = [
  totalledRoute(
    {
      path: '/inventory',
      name: 'listStock',
      summary: 'Goods with their quantity, average cost and value',
      permission,
    },
    stockList,
    {
      figures: { stock_value: out.cost, below_minimum: out.count, out_of_stock: out.count },
      load: (matching) =>
        aggregate(matching, {
          stock_value: sumOf(STOCK_VALUE),
          below_minimum: countOf(hasStockStatus(STOCK_STATUS.belowMinimum)),
          out_of_stock: countOf(hasStockStatus(STOCK_STATUS.outOfStock)),
        }),
    },
  ),
  exportRoute({ path: '/inventory/export', name: 'exportStock', permission }, stockList, {
    title: 'stock_quantity',
    columns: [...PRODUCT_IDENTITY, ...STOCK_COLUMNS],
  }),

  totalledRoute(
    {
      path: '/inventory/stock-card',
      name: 'listStockCard',
      summary: "A product's movements with the running quantity and value",
      permission,
    },
    stockCard,
    {
      figures: { product: inOutBalance.item },
      load: async (_, context, filters) => ({
        product: found(
          (await loadPage(context, inOutBalance, { ...filters, sort_by: undefined, page: 1 })).data[0],
        ),
      }),
    },
  ),
  exportRoute({ path: '/inventory/export-stock-card', name: 'exportStockCard', permission }, stockCard, {
    title: 'stock_card',
    columns: [
      ['date', 'day'],
      ['code', 'text'],
      ['type', 'choice', (row) => row.movement],
      ['status', 'choice', (row) => (row.is_reversal ? 'cancelled' : null)],
      ['party', 'text', (row) => row.party_name],
      ['quantity', 'number'],
      ['movement_value', 'money'],
      ['stock_quantity', 'number'],
      ['stock_value', 'money'],
    ],
  }),

  totalledRoute(
    {
      path: '/inventory/in-out-balance',
      name: 'listInOutBalance',
      summary: 'Opening, in, out and closing for a range',
      permission,
    },
    inOutBalance,
    {
      figures: VALUE_FIGURES,
      load: (matching) => aggregate(matching, VALUE_SUMS),
    },
  ),
  exportRoute(
    { path: '/inventory/export-in-out-balance', name: 'exportInOutBalance', permission },
    inOutBalance,
    {
      title: 'in_out_balance',
      columns: [
        ['product_code', 'text', (row) => row.code],
        ['product_name', 'text', (row) => row.name],
        ['unit', 'text'],
        ...(['opening', 'in', 'out', 'closing'] as const).flatMap(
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
  ),

  totalledRoute(
    {
      path: '/inventory/gains',
      name: 'listStockGains',
      summary: 'The movements behind other stock gains and losses',
      permission: 'cost-list',
    },
    stockGains,
    {
      figures: { stock_gain: out.cost },
      load: (matching) => aggregate(matching, { stock_gain: sumOf('e.gain') }),
    },
  ),
  exportRoute(
    { path: '/inventory/export-gains', name: 'exportStockGains', permission: 'cost-list' },
    stockGains,
    {
      title: 'stock_gain',
      columns: [
        ['date', 'day'],
        ['code', 'text'],
        ['type', 'choice', (row) => row.movement],
        ['product_name', 'text'],
        ['quantity', 'number'],
        ['stock_gain', 'money'],
      ],
    },
  ),
];
