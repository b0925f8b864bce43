import type { ComponentType } from 'react';
import type { Feature } from '../../domain/features';
import type { Permission } from '../../domain/permissions';
import type { Gate } from '../providers/access';
import type { MenuGroup } from '../ui/menuGroups';

/** Its gate hides the entry from some who may still open the page. */
export interface MenuEntry extends Gate {
  /** A locale key. */
  label: string;
  /** Its place among its siblings. */
  order: number;
  group?: MenuGroup;
  /** Only top-level entries show one. */
  icon?: ComponentType;
}

/** In a list's address, opens the dialog of a new record. */
export const NEW_RECORD = 'new';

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
  /** While this is off no menu or search leads to the page, and it opens only for a saved record. */
  feature?: Feature;
  /** It takes the whole window, without the menu and the header. */
  fullScreen?: boolean;
  menu?: MenuEntry;
}
