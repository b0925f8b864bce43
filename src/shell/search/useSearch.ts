import { useQueries } from '@tanstack/react-query';
import { useTranslate } from 'react-admin';
import { matchesSearch } from '../../../domain/text';
import { useAccess } from '../../providers/access';
import { FILTER_DELAY_MS, useDebounced } from '../../ui/useDebounced';
import { useFilteredStore } from '../../ui/shownStore';
import { menuOf, type MenuItem } from '../menu';
import { pages } from '../registry';
import { canOpen } from '../routeAccess';
import { FINDERS, type Hit } from './finders';

export const SHORTEST_SEARCH = 2;

const MY_ACCOUNT: MenuItem = { label: 'shell.user_menu', path: '/my-account' };

export type GroupedHit = Hit & { group: string };

interface Search {
  hits: GroupedHit[];
  isTooShort: boolean;
  isSearching: boolean;
  error: unknown;
  /** Skips the wait for more typing, and tries again what failed. */
  searchNow: () => void;
}

function screensIn(items: MenuItem[], translate: (key: string) => string, trail: string[] = []): Hit[] {
  return items.flatMap(({ label, path, children = [] }) => {
    const title = translate(label);
    return path ? [{ title, details: trail, path }] : screensIn(children, translate, [...trail, title]);
  });
}

/** The screens and records that match a text, and that the user may open. */
export function useSearch(typed: string): Search {
  const translate = useTranslate();
  const access = useAccess();
  const store_id = useFilteredStore()?.id;
  const text = typed.trim();
  const isTooShort = text.length < SHORTEST_SEARCH;
  const [settled, settle] = useDebounced(text, FILTER_DELAY_MS);

  const searches = useQueries({
    queries: FINDERS.filter(({ permission }) => access.can(permission)).map(({ group, find }) => ({
      // Keyed by what is typed now, so that Enter never opens a match of an earlier text.
      queryKey: ['search', group, text, store_id],
      queryFn: async ({ signal }: { signal: AbortSignal }) =>
        (await find(text, { ...access, store_id }, signal)).map((hit) => ({ ...hit, group })),
      enabled: !isTooShort && settled === text,
      gcTime: 0,
    })),
  });

  const screens = screensIn([...menuOf(pages, access), MY_ACCOUNT], translate)
    .filter(({ title, details }) => matchesSearch([...details, title].join(' '), text))
    .map((hit) => ({ ...hit, group: 'search.screens' }));
  const hits = [...screens, ...searches.flatMap(({ data }) => data ?? [])];

  return {
    hits: isTooShort ? [] : hits.filter(({ path }) => canOpen(pages, path, access)),
    isTooShort,
    isSearching: !isTooShort && searches.some(({ isPending }) => isPending),
    error: searches.find(({ error }) => error)?.error,
    searchNow() {
      settle();
      for (const search of searches) if (search.isError) void search.refetch();
    },
  };
}
