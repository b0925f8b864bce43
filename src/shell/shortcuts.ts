import { matchPath } from 'react-router-dom';
import type { Permission } from '../../domain/permissions';
import type { Access } from '../providers/access';
import type { Page } from '../schema/pages';
import { canOpen } from './routeAccess';

interface Shortcut {
  /** A locale key. */
  label: string;
  path: string;
  /** Needed besides the page's own. */
  permission?: Permission;
}

const BY_PAGE: Record<string, Shortcut[]> = {
  '/dashboard': [
    { label: 'shortcuts.sell', path: '/orders/detail', permission: 'order-create' },
    { label: 'shortcuts.stock_in', path: '/warehouse/receipt/detail', permission: 'inventory-create' },
    { label: 'shortcuts.stock_check', path: '/warehouse/inventory-check-sheet' },
  ],
  '/orders/detail/*': [
    { label: 'shortcuts.orders', path: '/orders' },
    { label: 'shortcuts.deliveries', path: '/warehouse/inventory-delivery/list' },
    { label: 'shortcuts.receipt_vouchers', path: '/abilities/receipt-voucher' },
  ],
  '/warehouse/receipt/detail/*': [
    { label: 'shortcuts.receipts', path: '/warehouse/receipt/list' },
    { label: 'fields.supplier_debt', path: '/debt/supplier' },
    { label: 'shortcuts.payment_vouchers', path: '/abilities/payment-voucher' },
  ],
  '/warehouse/inventory-check-sheet/*': [{ label: 'shortcuts.stock', path: '/warehouse/list' }],
};

/** The header's links on a page, less those that the user could not follow. */
export function shortcutsAt(pathname: string, pages: Page[], access: Access): Shortcut[] {
  return Object.entries(BY_PAGE)
    .flatMap(([pattern, shortcuts]) => (matchPath(pattern, pathname) ? shortcuts : []))
    .filter(
      ({ path, permission }) => canOpen(pages, path, access) && (!permission || access.can(permission)),
    );
}
