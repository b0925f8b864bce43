import type { Module } from '../../http/modules';
import { invoiceImport } from './invoice-import';
import { landedCostKind } from './landed-costs';
import { purchaseOrderKind } from './purchase-orders';
import { receiptKind } from './receipts';
import { suggestionRoutes } from './suggestions';

export * from './receipts';

export const buyingArea: Module[] = [
  purchaseOrderKind,
  { tag: 'purchase-orders', routes: suggestionRoutes },
  receiptKind,
  invoiceImport,
  landedCostKind,
];
