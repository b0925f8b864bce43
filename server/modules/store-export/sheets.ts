import { sheetOfExport, type StoreSheet } from '../../http/export';
import { accountRoutes } from '../accounts';
import { agentRoutes } from '../agents';
import { auditRoutes } from '../audit';
import { brandRoutes } from '../brands';
import { cashRoutes } from '../cash';
import { checkSheetRoutes } from '../check-sheets';
import { debtRoutes } from '../debts';
import { invoiceRoutes } from '../invoices';
import { masterListRoutes } from '../master-lists';
import { orderRoutes } from '../orders';
import { priceChangeRoutes } from '../price-changes';
import { productRoutes } from '../products';
import { receiptRoutes } from '../receipts';
import { returnRoutes } from '../returns';
import { roleRoutes } from '../roles';
import { supplierRoutes } from '../suppliers';
import { transferRoutes } from '../transfers';
import { voucherRoutes } from '../vouchers';
import { warrantyRoutes } from '../warranty';
import { componentSheet, documentSheet, lineSheet, warrantyStepSheet } from './documents';
import { debtLedgerSheet, salesLedgerSheet, stockLedgerSheet } from './ledgers';
import {
  assignedPriceSheet,
  categorySheet,
  printerSheet,
  storeSheet,
  voucherCategorySheet,
  warrantyPeriodSheet,
} from './settings';

/** In the workbook's order. Where a list has an export, the sheet is that export. */
export const STORE_SHEETS: readonly StoreSheet[] = [
  storeSheet,
  sheetOfExport(productRoutes, 'exportProducts'),
  sheetOfExport(agentRoutes, 'exportAgencies'),
  sheetOfExport(supplierRoutes, 'exportSuppliers'),

  sheetOfExport(orderRoutes, 'exportOrders'),
  sheetOfExport(receiptRoutes, 'exportReceipts'),
  sheetOfExport(returnRoutes, 'exportReturns'),
  sheetOfExport(checkSheetRoutes, 'exportCheckSheets'),
  sheetOfExport(transferRoutes, 'exportTransfers'),
  sheetOfExport(voucherRoutes, 'exportVouchers'),
  sheetOfExport(debtRoutes, 'exportDebtAdjustments'),
  documentSheet,
  lineSheet,
  componentSheet,
  sheetOfExport(invoiceRoutes, 'exportInvoices'),
  sheetOfExport(warrantyRoutes, 'exportWarrantyTickets'),
  warrantyStepSheet,

  stockLedgerSheet,
  debtLedgerSheet,
  sheetOfExport(cashRoutes, 'exportCashEntries'),
  salesLedgerSheet,

  assignedPriceSheet,
  sheetOfExport(priceChangeRoutes, 'exportPriceChanges'),
  categorySheet,
  sheetOfExport(masterListRoutes, 'exportUnits'),
  sheetOfExport(brandRoutes, 'exportBrands'),
  warrantyPeriodSheet,
  sheetOfExport(masterListRoutes, 'exportSupplierGroups'),
  voucherCategorySheet,
  printerSheet,
  sheetOfExport(accountRoutes, 'exportAccounts'),
  sheetOfExport(roleRoutes, 'exportRoles'),
  sheetOfExport(auditRoutes, 'exportAuditTrail'),
];
