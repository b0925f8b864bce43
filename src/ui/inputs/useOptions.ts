import { useInfiniteQuery, useQuery } from '@tanstack/react-query';
import { dataProvider } from '../../providers/dataProvider';
import type { ApiPath } from '../../providers/apiTypes';

const PAGE_SIZE = 50;

export interface Option {
  id: number;
  name: string;
}

export type PickerSource = Extract<ApiPath, `/common/${string}`>;

interface Options {
  options: Option[];
  isLoading: boolean;
  error: Error | null;
  loadMore: () => void;
}

/** A picker's matches, a page at a time. */
export function useOptions(source: PickerSource, query: object, enabled: boolean): Options {
  const { data, error, isFetching, hasNextPage, fetchNextPage } = useInfiniteQuery({
    queryKey: [source, 'options', query],
    queryFn: ({ pageParam: page, signal }) =>
      dataProvider.read(source, { query: { ...query, page, per_page: PAGE_SIZE }, signal }),
    initialPageParam: 1,
    getNextPageParam: ({ data: { meta } }) =>
      meta.current_page < meta.last_page ? meta.current_page + 1 : null,
    enabled,
  });
  return {
    options: data?.pages.flatMap((page) => page.data.data) ?? [],
    isLoading: isFetching,
    error,
    loadMore() {
      if (hasNextPage && !isFetching) void fetchNextPage();
    },
  };
}

/** The option with an id, such as one that came from the URL or a saved record. Null if there is none. */
export function useOption(source: PickerSource, id: number | null): Option | null | undefined {
  const { data } = useQuery({
    queryKey: [source, 'option', id],
    queryFn: ({ signal }) => dataProvider.read(source, { query: { id: Number(id) }, signal }),
    enabled: id !== null,
  });
  return data && (data.data.data.find((option) => option.id === id) ?? null);
}
