import type { ComponentType } from 'react';
import type { Permission } from '../../domain/permissions';
import type { Access } from '../providers/access';
import type { MenuGroup } from '../ui/menuGroups';

export interface MenuEntry {
  /** A locale key. */
  label: string;
  /** Its place among its siblings. */
  order: number;
  group?: MenuGroup;
  /** Hides the entry from some who may still open the page. */
  visible?: (access: Access) => boolean;
  /** Only top-level entries show one. */
  icon?: ComponentType;
}

/** Whose route set a page is in. `public` pages need no sign-in and have no layout. */
export type Audience = 'office' | 'sales' | 'everyone' | 'admin' | 'public';

export interface Page {
  path: string;
  /** Wrap it in `lazy`, so that it loads when it is opened. */
  component: ComponentType;
  /** `office`, which is everyone but sales staff, unless given. */
  audience?: Audience;
  /** Without it the menu entry is hidden, and the page says that it is missing. */
  permission?: Permission;
  /** Answers a missing permission with the 404 page instead. */
  gated?: boolean;
  menu?: MenuEntry;
}
