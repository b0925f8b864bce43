import { lazy, type ComponentType, type ReactNode } from 'react';
import { ResourceContextProvider } from 'react-admin';
import { useParams } from 'react-router-dom';
import { lazyNamed } from '../ui/lazyNamed';
import type { Page } from './pages';
import { textsOf } from './texts';
import type { EditorOptions, Resource, ResourceList } from './types';

export const ResourceListPage = lazyNamed(() => import('./ResourceListPage'), 'ResourceListPage');
const RecordPage = lazyNamed(() => import('./form/RecordPage'), 'RecordPage');

function within(resource: Resource, screen: ReactNode): ComponentType {
  return () => <ResourceContextProvider value={resource.name}>{screen}</ResourceContextProvider>;
}

/** A new record gets its form alone, and waits for none of the activity's code. */
function formScreen(resource: Resource, list: ResourceList): ReactNode {
  const form = <RecordPage {...{ resource, list }} />;
  const load = list.activity?.load;
  if (!load) return form;
  const Saved = lazy(async () => {
    const [{ ActivityPage }, { activity }] = await Promise.all([import('./activity/ActivityPage'), load()]);
    return { default: () => <ActivityPage {...{ resource, list, activity }} /> };
  });
  const Either = (): ReactNode => (useParams().id ? <Saved /> : form);
  return <Either />;
}

function editorPages(
  resource: Resource,
  list: ResourceList,
  editor: EditorOptions | undefined,
  ownPath?: string,
): Page[] {
  if (!editor || 'Dialog' in editor) return [];
  const path = ownPath ?? editor.path;
  const screen = 'Page' in editor ? <editor.Page /> : formScreen(resource, list);
  return path ? [{ path, component: within(resource, screen) }] : [];
}

function listPages(resource: Resource, list: ResourceList): Page[] {
  const { path, audience, gated, feature, unrestricted, menu } = list;
  const listPage: Page = {
    path,
    component: within(resource, <ResourceListPage resource={resource} list={list} />),
    menu: menu && { label: `${textsOf(list)}.name`, ...menu },
  };
  return [
    listPage,
    ...editorPages(resource, list, list.create),
    ...editorPages(resource, list, list.edit, list.activity?.path),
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
