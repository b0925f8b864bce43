import type { ComponentType, ReactNode } from 'react';
import { ResourceContextProvider } from 'react-admin';
import { lazyNamed } from '../ui/lazyNamed';
import type { Page } from './pages';
import { textsOf } from './texts';
import type { EditorOptions, Resource, ResourceList } from './types';

export const ResourceListPage = lazyNamed(() => import('./ResourceListPage'), 'ResourceListPage');
const RecordPage = lazyNamed(() => import('./form/RecordPage'), 'RecordPage');

function within(resource: Resource, screen: ReactNode): ComponentType {
  return () => <ResourceContextProvider value={resource.name}>{screen}</ResourceContextProvider>;
}

function editorPages(resource: Resource, list: ResourceList, editor: EditorOptions | undefined): Page[] {
  if (!editor || 'Dialog' in editor || !editor.path) return [];
  const screen = 'Page' in editor ? <editor.Page /> : <RecordPage resource={resource} list={list} />;
  return [{ path: editor.path, component: within(resource, screen) }];
}

function listPages(resource: Resource, list: ResourceList): Page[] {
  const { path, audience, gated, feature, unrestricted, menu, setting } = list;
  const listPage: Page = {
    path,
    component: within(resource, <ResourceListPage resource={resource} list={list} />),
    menu: menu && { label: `${textsOf(list)}.name`, ...menu },
  };
  return [
    listPage,
    ...(setting
      ? [
          {
            ...listPage,
            path: `/settings/${resource.name}`,
            menu: { ...setting, group: 'settings' as const },
          },
        ]
      : []),
    ...editorPages(resource, list, list.create),
    ...editorPages(resource, list, list.edit),
  ].map((page) => ({
    ...page,
    audience,
    gated,
    feature,
    permission: unrestricted ? undefined : (list.permission ?? `${resource.area}-list`),
  }));
}

/** A resource's routes and menu entries. Where lists share an editor's path, the first one has it. */
export function pagesOf(resource: Resource): Page[] {
  const pages = resource.lists.flatMap((list) => listPages(resource, list));
  return pages.filter((page, index) => pages.findIndex(({ path }) => path === page.path) === index);
}
