import { sheetOfExport, type StoreSheet, storeSheets } from '../../../http/export';
import { sheetOfList } from '../../../http/named-list-routes';
import { LEDGERS } from '../../../books';
import { declaredKinds } from '../../../documents';
import { brands, PLAIN_LISTS, units, voucherCategories, warrantyPeriods } from '../../catalogue';
import { printers } from '../printing';
import { componentSheet, documentSheet, lineSheet } from './documents';
import { invoiceFileSheet } from './invoice-files';
import { assignedPriceSheet, categorySheet, storeSheet } from './settings';

/** In the workbook's order. Where a list has an export, the sheet is that export. */
export const sheetsOfStore = (): StoreSheet[] => [
  storeSheet,
  sheetOfExport('exportProducts'),
  sheetOfExport('exportAgencies'),
  sheetOfExport('exportSuppliers'),

  ...declaredKinds().flatMap(({ sheet }) => sheet ?? []),
  documentSheet,
  lineSheet,
  componentSheet,
  sheetOfExport('exportInvoices'),
  invoiceFileSheet,
  ...storeSheets.parts(),
  ...Object.values(LEDGERS).flatMap(({ sheet }) => sheet ?? []),

  assignedPriceSheet,
  sheetOfExport('exportPriceChanges'),
  categorySheet,
  ...[units, brands, warrantyPeriods, ...PLAIN_LISTS, voucherCategories, printers].map(sheetOfList),
  sheetOfExport('exportAccounts'),
  sheetOfExport('exportRoles'),
  sheetOfExport('exportApiKeys'),
  sheetOfExport('exportAuditTrail'),
];
