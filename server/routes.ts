import type { Route } from './http/route';
import { accountRoutes } from './modules/accounts';
import { agentRoutes } from './modules/agents';
import { assignmentRoutes } from './modules/assignments';
import { auditRoutes } from './modules/audit';
import { backupRoutes } from './modules/backups';
import { bookRoutes } from './modules/books';
import { brandRoutes } from './modules/brands';
import { cashRoutes } from './modules/cash';
import { checkSheetRoutes } from './modules/check-sheets';
import { dashboardRoutes } from './modules/dashboard';
import { debtRoutes } from './modules/debts';
import { invoiceRoutes } from './modules/invoices';
import { importRoutes } from './modules/imports';
import { lineSearchRoutes } from './modules/line-search';
import { masterListRoutes } from './modules/master-lists';
import { monthEndRoutes } from './modules/month-end';
import { openingStockRoutes } from './modules/opening-stock';
import { orderRoutes } from './modules/orders';
import { priceChangeRoutes } from './modules/price-changes';
import { printingRoutes } from './modules/printing';
import { productRoutes } from './modules/products';
import { receiptRoutes } from './modules/receipts';
import { returnRoutes } from './modules/returns';
import { roleRoutes } from './modules/roles';
import { salesReportRoutes } from './modules/sales-report';
import { sessionRoutes } from './modules/session';
import { setupRoutes } from './modules/setup';
import { stockRoutes } from './modules/stock';
import { storeExportRoutes } from './modules/store-export';
import { storeRoutes } from './modules/stores';
import { supplierRoutes } from './modules/suppliers';
import { transferRoutes } from './modules/transfers';
import { voucherRoutes } from './modules/vouchers';
import { warrantyRoutes } from './modules/warranty';

/** The whole API, by its tags in the OpenAPI document. */
export const ROUTES_BY_TAG: Record<string, readonly Route[]> = {
  setup: setupRoutes,
  session: sessionRoutes,
  accounts: accountRoutes,
  roles: roleRoutes,
  stores: [...storeRoutes, ...storeExportRoutes],
  brands: brandRoutes,
  lists: masterListRoutes,
  products: productRoutes,
  agents: agentRoutes,
  suppliers: supplierRoutes,
  orders: orderRoutes,
  receipts: receiptRoutes,
  vouchers: voucherRoutes,
  cash: cashRoutes,
  debts: debtRoutes,
  sales: salesReportRoutes,
  lines: lineSearchRoutes,
  books: bookRoutes,
  backups: backupRoutes,
  audit: auditRoutes,
  assignments: assignmentRoutes,
  prices: priceChangeRoutes,
  returns: returnRoutes,
  warranty: warrantyRoutes,
  counts: checkSheetRoutes,
  transfers: transferRoutes,
  stock: stockRoutes,
  openings: openingStockRoutes,
  imports: importRoutes,
  summary: monthEndRoutes,
  dashboard: dashboardRoutes,
  printing: printingRoutes,
  invoices: invoiceRoutes,
};

export const ROUTES: readonly Route[] = Object.values(ROUTES_BY_TAG).flat();
