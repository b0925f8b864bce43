import type { Contributions } from './custom/Slot';
import { lazyExtra } from './ui/lazyExtra';

const invoicePanels = () => import('./custom/tax/invoices/panels');
const tripPanels = () => import('./custom/selling/trips/panels');
const importButtons = () => import('./custom/operations/import/buttons');

/** What later areas show on the screens of earlier ones. */
export const CONTRIBUTIONS: Required<Contributions> = {
  storeFiles: lazyExtra(() => import('./custom/tax/invoices/ArchiveButton'), 'InvoiceArchiveButton'),
  importButton: lazyExtra(importButtons, 'ImportButton'),
  orderPanel: lazyExtra(invoicePanels, 'OrderInvoice'),
  orderDelivery: lazyExtra(tripPanels, 'OrderDelivery'),
  tickedOrders: lazyExtra(() => import('./custom/tax/invoices/issuing/IssueSelection'), 'IssueSelection'),
  countNotice: lazyExtra(tripPanels, 'SetAsideNotice'),
  changePanel: lazyExtra(invoicePanels, 'ChangeInvoice'),
  partyContainers: lazyExtra(
    () => import('./custom/warehouse/containers/PartyContainers'),
    'PartyContainers',
  ),
  firstSteps: lazyExtra(importButtons, 'MoveInOffer'),
  backupNotice: lazyExtra(() => import('./custom/operations/backups/BackupNotice'), 'BackupNotice'),
};
