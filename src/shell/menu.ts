import { passes, type Access } from '../providers/access';
import type { MenuEntry, Page } from '../schema/pages';
import { MENU_GROUPS } from '../ui/menuGroups';
import { isOpenTo } from './routeAccess';

/** A link, or a group of further items. */
export interface MenuItem extends Pick<MenuEntry, 'label' | 'icon'> {
  path?: string;
  /** An address outside the app, in place of `path`. */
  href?: string;
  /** A second line, such as a date. */
  note?: string;
  children?: MenuItem[];
}

/** The menu that a user sees. A group shows once it has an entry. */
export function menuOf(pages: Page[], access: Access): MenuItem[] {
  const links = pages
    .filter((page) => isOpenTo(page, access))
    .flatMap(({ menu, path }) => (menu && passes(menu, access) ? [{ ...menu, path }] : []));

  function itemsIn(parent?: string): (MenuItem & { order: number })[] {
    const groups = Object.entries<{ order: number; group?: string }>(MENU_GROUPS)
      .filter(([, { group }]) => group === parent)
      .map(([name, group]) => ({ ...group, label: `menu.${name}`, children: itemsIn(name) }))
      .filter(({ children }) => children.length > 0);
    return [...links.filter(({ group }) => group === parent), ...groups].toSorted(
      (a, b) => a.order - b.order,
    );
  }

  // Sales staff have only a few screens, each one tap away.
  const flatten = (item: MenuItem): MenuItem[] =>
    item.children?.flatMap((child) => flatten({ ...child, icon: item.icon })) ?? [item];
  return access.isSalesStaff ? itemsIn().flatMap(flatten) : itemsIn();
}

export function pathsOf(items: MenuItem[]): string[] {
  return items.flatMap(({ path, children = [] }) => (path ? [path] : pathsOf(children)));
}

export function firstPathOf(items: MenuItem[]): string | undefined {
  return pathsOf(items)[0];
}

/** The entry that a URL belongs to: its own, or else the nearest, as `/orders` for `/orders/detail/7`. */
export function currentPathOf(items: MenuItem[], pathname: string): string | undefined {
  const here = pathname.split('/');
  const shared = (path: string): number =>
    [...path.split('/'), null].findIndex((part, index) => part !== here[index]);
  return pathsOf(items)
    .filter((path) => shared(path) > 1)
    .toSorted((a, b) => shared(b) - shared(a))[0];
}
