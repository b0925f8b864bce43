import type { Access } from '../../../http/access';
import { summed } from '../../../http/list-routes';
import { listRoutes } from '../../../http/record-routes';
import type { Route } from '../../../http/route';
import type { SheetLayout } from '../../../http/workbook';
import { orderLines, purchasedLines, type ReceiptLineRow, receiptLines } from './queries';
import { LINE_SUMS } from './shortcut';

const lineTotals = summed(LINE_SUMS);

const purchaseReaders: Access = { permission: ['supplier-list', 'inventory-list'] };

const RECEIPT_LINE_SHEET: SheetLayout<ReceiptLineRow> = {
  title: 'inventory',
  columns: [
    ['product_code', 'text'],
    ['product_name', 'text', (line) => line.inventory_name],
    ['party', 'text', (line) => line.supplier_name],
    ['quantity', 'number'],
    ['unit', 'text'],
    ['unit_price', 'money'],
    ['discount', 'number', (line) => line.given_discount],
    ['sub_total', 'money'],
    ['receipt_code', 'text'],
    ['status', 'choice'],
    ['date', 'day'],
    ['approved_at', 'instant'],
  ],
};

export const lineSearchRoutes: Route[] = [
  ...listRoutes(
    {
      path: '/orders/find-inventory',
      exportPath: '/orders/export-product-search',
      name: 'listOrderLines',
      summary: 'Products by order',
      permission: 'order-list',
      beside: true,
    },
    orderLines,
    {
      title: 'order',
      columns: [
        ['product_code', 'text'],
        ['product_name', 'text', (line) => line.inventory_name],
        ['agency_name', 'text'],
        ['quantity', 'number'],
        ['unit', 'text'],
        ['cost_price', 'money'],
        ['sale_price', 'money', (line) => line.unit_price],
        ['market_price', 'money'],
        ['discount', 'number'],
        ['sub_total', 'money'],
        ['order_code', 'text'],
        ['status', 'choice'],
        ['date', 'day'],
        ['given_discount', 'number'],
      ],
    },
    lineTotals,
  ),
  ...listRoutes(
    {
      path: '/receipt/find-receipt-product',
      exportPath: '/receipt/export-product-search',
      name: 'listReceiptLines',
      summary: 'Products by stock-in or stock-out',
      permission: 'inventory-list',
      beside: true,
    },
    receiptLines,
    RECEIPT_LINE_SHEET,
    lineTotals,
  ),
  ...listRoutes(
    {
      path: '/receipt/lines-by-supplier',
      exportPath: '/receipt/export-by-supplier',
      name: 'listPurchasedLines',
      summary: "A supplier's purchase history, a row for each line",
      ...purchaseReaders,
      beside: true,
    },
    purchasedLines,
    {
      ...RECEIPT_LINE_SHEET,
      columns: [...RECEIPT_LINE_SHEET.columns, ['order_code', 'text', (line) => line.order?.order_code]],
    },
    lineTotals,
  ),
];
