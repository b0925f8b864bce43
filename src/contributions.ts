import type { Contributions } from './custom/Slot';
import { lazyNamed } from './ui/lazyNamed';

const invoicePanels = () => import('./custom/tax/invoices/panels');
const importButtons = () => import('./custom/operations/import/buttons');

/** What later areas show on the screens of earlier ones. */
export const CONTRIBUTIONS: Required<Contributions> = {
  storeFiles: lazyNamed(() => import('./custom/tax/invoices/ArchiveButton'), 'InvoiceArchiveButton'),
  agentActions: lazyNamed(() => import('./custom/money/debts/AgentActions'), 'AgentActions'),
  productActions: lazyNamed(() => import('./custom/warehouse/stock/StockCardButton'), 'StockCardButton'),
  importButton: lazyNamed(importButtons, 'ImportButton'),
  orderPanel: lazyNamed(invoicePanels, 'OrderInvoice'),
  changePanel: lazyNamed(invoicePanels, 'ChangeInvoice'),
  partyContainers: lazyNamed(
    () => import('./custom/warehouse/containers/PartyContainers'),
    'PartyContainers',
  ),
  firstSteps: lazyNamed(importButtons, 'MoveInOffer'),
};
