import type { z } from 'zod';
import { DETAIL_NAMES, perDetail } from '../../../../domain/products';
import { yesIf } from '../../../http/query-sheet';
import type { Column } from '../../../http/workbook';
import { joinList } from '../../../sheets/cell-lists';
import type { Product } from './schema';

type ProductColumn = Column<z.output<typeof Product>>;

export const PRODUCT_IDENTITY: ProductColumn[] = [
  ['product_code', 'text', (product) => product.code],
  ['product_name', 'text', (product) => product.name],
  ['unit', 'text'],
];

export const STOCK_COLUMNS: ProductColumn[] = [
  ['stock_quantity', 'number'],
  ['average_cost', 'money'],
  ['stock_value', 'money'],
  ['min_stock', 'number'],
  ['max_stock', 'number'],
];

const PLACED_COLUMNS: ProductColumn[] = [
  ...PRODUCT_IDENTITY,
  ['kind', 'choice'],
  ['barcode', 'text'],
  ['category', 'text', (product) => product.category?.name],
  ['sub_category', 'text', (product) => product.sub_category?.name],
  ['brand', 'text', (product) => product.brand?.name],
  ['sale_price', 'money', (product) => product.sales_product_by_sale?.price ?? product.price],
  ['market_price', 'money'],
  ['cost_price', 'money'],
  ['vat', 'vat_rate'],
  ...STOCK_COLUMNS,
  ['status', 'choice', (product) => (product.status ? 'active' : 'inactive')],
  [
    'alt_units',
    'text',
    (product) =>
      joinList(product.alt_units.map((unit) => [unit.name, unit.factor, unit.price, unit.barcode])),
  ],
  ['sale_unit', 'text', (product) => product.sale_unit ?? product.unit],
  ['purchase_unit', 'text', (product) => product.purchase_unit ?? product.unit],
  ['components', 'text', (product) => joinList(product.components.map((part) => [part.code, part.quantity]))],
  ['warranty_period', 'text', (product) => product.quarranty?.name],
  ['tax_activity', 'choice', (product) => `activity_${product.tax_activity}`],
];

const CELLS = perDetail({ text: 'text', note: 'text', money: 'money', quantity: 'number' } as const);
const unplaced = DETAIL_NAMES.filter((name) => !PLACED_COLUMNS.some(([heading]) => heading === name));

export const CATALOGUE_COLUMNS = [
  ...PLACED_COLUMNS,
  ...unplaced.map((name): ProductColumn => [name, CELLS[name]]),
  ['tracks_lots', 'choice', (product) => yesIf(product.tracks_lots)] satisfies ProductColumn,
];

export const BY_STORE_COLUMN: ProductColumn = [
  'stock_by_store',
  'text',
  ({ kind, stock_by_store = [] }) =>
    kind === 'goods'
      ? joinList(stock_by_store.map(({ store_name, quantity }) => [store_name, quantity]))
      : null,
];
