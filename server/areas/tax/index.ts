import type { Module } from '../../http/modules';
import { invoicePlugs, invoiceRoutes } from './invoices';
import { taxRuleModule } from './rules';
import { vatRoutes } from './vat';

export * from './invoices';
export * from './proof';
export * from './rules';
export * from './taxpayers';
export * from './vat';

export const taxArea: Module[] = [
  { tag: 'invoices', routes: invoiceRoutes, plugs: invoicePlugs },
  taxRuleModule,
  { tag: 'tax', routes: vatRoutes },
];
