import { matchPath } from 'react-router-dom';
import { passes, type Access } from '../providers/access';
import type { Page } from '../schema/pages';

export function isInRouteSet({ audience = 'office' }: Page, { isAdmin, isSalesStaff }: Access): boolean {
  return { office: !isSalesStaff, sales: isSalesStaff, admin: isAdmin, everyone: true, public: true }[
    audience
  ];
}

export function hasPermission({ permission }: Page, access: Access): boolean {
  return permission === undefined || access.can(permission);
}

export function isOpenTo(page: Page, access: Access): boolean {
  return isInRouteSet(page, access) && hasPermission(page, access) && passes(page, access);
}

/** Whether a link leads to a page that the user may see. */
export function canOpen(pages: Page[], link: string, access: Access): boolean {
  const [pathname = ''] = link.split('?');
  return pages.some((page) => matchPath(page.path, pathname) && isOpenTo(page, access));
}
