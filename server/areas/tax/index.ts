import type { Module } from '../../http/modules';
import { taxBookModule } from './books';
import { householdModule } from './household';
import { counterInvoicePlugs, invoicePlugs, invoiceRoutes } from './invoices';
import { taxRuleModule } from './rules';
import { vatRoutes } from './vat';

export { bookFiles } from './books';
export { householdSheets, periodIn } from './household';
export * from './invoices';
export * from './proof';
export * from './rules';
export * from './taxpayers';
export * from './vat';

export const taxArea: Module[] = [
  { tag: 'invoices', routes: invoiceRoutes, plugs: [...invoicePlugs, ...counterInvoicePlugs] },
  taxRuleModule,
  householdModule,
  taxBookModule,
  { tag: 'tax', routes: vatRoutes },
];
