import type { Route } from './http/route';
import { accountRoutes } from './modules/accounts';
import { agentRoutes } from './modules/agents';
import { auditRoutes } from './modules/audit';
import { bookRoutes } from './modules/books';
import { brandRoutes } from './modules/brands';
import { cashRoutes } from './modules/cash';
import { debtRoutes } from './modules/debts';
import { lineSearchRoutes } from './modules/line-search';
import { masterListRoutes } from './modules/master-lists';
import { orderRoutes } from './modules/orders';
import { productRoutes } from './modules/products';
import { receiptRoutes } from './modules/receipts';
import { roleRoutes } from './modules/roles';
import { salesReportRoutes } from './modules/sales-report';
import { sessionRoutes } from './modules/session';
import { setupRoutes } from './modules/setup';
import { storeRoutes } from './modules/stores';
import { supplierRoutes } from './modules/suppliers';
import { voucherRoutes } from './modules/vouchers';

/** The whole API, by its tags in the OpenAPI document. */
export const ROUTES_BY_TAG: Record<string, readonly Route[]> = {
  setup: setupRoutes,
  session: sessionRoutes,
  accounts: accountRoutes,
  roles: roleRoutes,
  stores: storeRoutes,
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
  audit: auditRoutes,
};

export const ROUTES: readonly Route[] = Object.values(ROUTES_BY_TAG).flat();
