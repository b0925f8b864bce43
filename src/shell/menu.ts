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
  /** A group that is one entry, with its pages as tabs above each of them. */
  isSection?: boolean;
}

type Placed = MenuItem & { order: number };

/** The menu that a user sees. A group shows once it has two entries, and gives its place to a single one. */
export function menuOf(pages: Page[], access: Access): MenuItem[] {
  const links = pages
    .filter((page) => isOpenTo(page, access))
    .flatMap(({ menu, path }) => (menu && passes(menu, access) ? [{ ...menu, path }] : []));

  function itemsIn(parent?: string): Placed[] {
    const groups = Object.entries<Pick<MenuEntry, 'order' | 'icon'> & { group?: string }>(MENU_GROUPS)
      .filter(([, { group }]) => group === parent)
      .flatMap(([name, { order, icon }]): Placed[] => {
        const children = itemsIn(name);
        if (children.length < 2) return children.map((only) => ({ ...only, order, icon }));
        return [{ label: `menu.${name}`, order, icon, children, isSection: parent !== undefined }];
      });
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

/** The section that has this very page among its tabs. */
export function sectionAt(items: MenuItem[], pathname: string): MenuItem | undefined {
  const holder = items.find((item) => pathsOf([item]).includes(pathname));
  return holder?.isSection ? holder : holder && sectionAt(holder.children ?? [], pathname);
}

/** The entry that a URL belongs to: its own, or else the nearest, as `/orders` for `/orders/detail/7`. */
export function currentPathOf(items: MenuItem[], pathname: string): string | undefined {
  const here = pathname.split('/');
  const shared = (path: string): number =>
    [...path.split('/'), null].findIndex((part, index) => part !== here[index]);
  // Of those that are equally near, the most general one.
  const depth = (path: string): number => path.split('/').length - (path.endsWith('/list') ? 0.5 : 0);
  return pathsOf(items)
    .filter((path) => shared(path) > 1)
    .toSorted((a, b) => shared(b) - shared(a) || depth(a) - depth(b))[0];
}
