import { useTranslate } from 'react-admin';
import { useAccess } from '../../providers/access';
import { useApiQuery } from '../../providers/useApi';
import { FILTER_DELAY_MS, useDebounced } from '../../ui/useDebounced';
import { useFilteredStore, useShowsSeveralStores } from '../../ui/shownStore';
import { pages } from '../registry';
import { canOpen } from '../routeAccess';
import { bestOf, type Hit } from './hits';
import { recordHit } from './recordHits';
import type { Typed } from './SearchField';

export const SHORTEST_SEARCH = 2;

interface Search {
  hits: Hit[];
  isTooShort: boolean;
  isSearching: boolean;
  error: unknown;
  retry: () => void;
}

/** The commands and then the records that match a text, so that a late answer moves no hit. */
export function useSearch({ text, isEntered }: Typed, commands: Hit[]): Search {
  const translate = useTranslate();
  const access = useAccess();
  const namesStores = useShowsSeveralStores();
  const keyword = text.trim();
  const isTooShort = keyword.length < SHORTEST_SEARCH;
  const [settled] = useDebounced(keyword, FILTER_DELAY_MS);
  // Keyed by what is typed now, so that Enter never opens a match of an earlier text.
  const { data, error, isPending, refetch } = useApiQuery('/search', {
    query: { keyword, store_id: useFilteredStore()?.id },
    enabled: !isTooShort && (isEntered === true || settled === keyword),
  });

  const records = (data?.data ?? [])
    .map((found) => recordHit(found, access, translate, namesStores))
    .filter(({ path }) => canOpen(pages, path, access));
  const usual = commands.filter(({ isUsual }) => isUsual && keyword === '');
  return {
    hits: isTooShort ? usual : [...bestOf(commands, keyword), ...records],
    isTooShort,
    isSearching: !isTooShort && isPending,
    error,
    retry: () => void refetch(),
  };
}
