import type { Page } from '../../../schema/pages';
import { lazyNamed } from '../../../ui/lazyNamed';
import { DOCUMENT_SCREENS } from '../../../kinds';

export const pages: Page[] = [
  {
    path: `${DOCUMENT_SCREENS.transfer_receipt.editorPath}/:id`,
    component: lazyNamed(() => import('./ReceiptPage'), 'ReceiptPage'),
    permission: 'inventory-list',
  },
];
