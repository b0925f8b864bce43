import type { Contributions } from './custom/Slot';
import { lazyNamed } from './ui/lazyNamed';

const invoicePanels = () => import('./custom/tax/invoices/panels');
const tripPanels = () => import('./custom/selling/trips/panels');
const importButtons = () => import('./custom/operations/import/buttons');

/** What later areas show on the screens of earlier ones. */
export const CONTRIBUTIONS: Required<Contributions> = {
  storeFiles: lazyNamed(() => import('./custom/tax/invoices/ArchiveButton'), 'InvoiceArchiveButton'),
  importButton: lazyNamed(importButtons, 'ImportButton'),
  orderPanel: lazyNamed(invoicePanels, 'OrderInvoice'),
  orderDelivery: lazyNamed(tripPanels, 'OrderDelivery'),
  tickedOrders: lazyNamed(() => import('./custom/tax/invoices/issuing/IssueSelection'), 'IssueSelection'),
  countNotice: lazyNamed(tripPanels, 'SetAsideNotice'),
  changePanel: lazyNamed(invoicePanels, 'ChangeInvoice'),
  partyContainers: lazyNamed(
    () => import('./custom/warehouse/containers/PartyContainers'),
    'PartyContainers',
  ),
  firstSteps: lazyNamed(importButtons, 'MoveInOffer'),
  backupNotice: lazyNamed(() => import('./custom/operations/backups/BackupNotice'), 'BackupNotice'),
};
