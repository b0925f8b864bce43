import type { Module } from '../../http/modules';
import { invoicePlugs, invoiceRoutes } from './invoices';
import { taxRuleModule } from './rules';

export * from './invoices';
export * from './rules';
export * from './taxpayers';

export const taxArea: Module[] = [
  { tag: 'invoices', routes: invoiceRoutes, plugs: invoicePlugs },
  taxRuleModule,
];
