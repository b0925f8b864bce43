import type { Module } from '../../http/modules';
import { invoiceImport } from './invoice-import';
import { landedCostKind } from './landed-costs';
import { purchaseOrderKind } from './purchase-orders';
import { receiptKind } from './receipts';
import { suggestionRoutes } from './suggestions';
import { supplyRoutes } from './supplies';

export * from './receipts';
export { IS_SOLD } from './suggestions';

export const buyingArea: Module[] = [
  purchaseOrderKind,
  { tag: 'purchase-orders', routes: suggestionRoutes },
  receiptKind,
  { tag: 'suppliers', routes: supplyRoutes },
  invoiceImport,
  landedCostKind,
];
