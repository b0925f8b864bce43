import { keepPreviousData } from '@tanstack/react-query';
import { useEffect } from 'react';
import { useEvent, useGetList, useStore, type ListControllerResult, type SortPayload } from 'react-admin';
import { useAccess } from '../../providers/access';
import type { Filters, List, Row } from '../types';
import type { ShownColumn } from './columns';
import {
  defaultFilters,
  filterFieldsOf,
  PAGE_SIZES,
  readParams,
  useFixedFilters,
  withValues,
  writeParams,
  type Params,
  type ParamsState,
} from './listParams';
import { PERIOD } from './period';

const PAGING: Params = { page: '1', per_page: String(PAGE_SIZES[0]), sort_by: '', sort_direction: '' };

/**
 * What `useListController` gives, less the selection. That hook has its own names in the address and cannot leave a
 * list unsorted; here the names are the API's, and an empty `sort.field` is the server's order.
 */
export function useDeclaredList(
  list: List,
  columns: ShownColumn[],
  [held, hold]: ParamsState,
  fixed?: Filters,
): ListControllerResult<Row> {
  const defaults = defaultFilters(filterFieldsOf(list, useAccess()));
  const chosen = readParams(held, defaults);
  const [filterValues, filter] = [withValues(chosen), { ...useFixedFilters(list, held), ...fixed }];

  // A hand-edited address falls back to the defaults.
  const paging = readParams(held, PAGING);
  const page = /^[1-9]\d{0,6}$/.test(paging.page ?? '') ? Number(paging.page) : 1;
  const [usualSize, setUsualSize] = useStore<number>('page_size', PAGE_SIZES[0]);
  const perPage = PAGE_SIZES.find((size) => String(size) === held.get('per_page')) ?? usualSize;
  const sort: SortPayload = {
    field: columns.find(({ sortBy }) => sortBy === paging.sort_by)?.sortBy ?? '',
    order: paging.sort_direction === 'desc' ? 'DESC' : 'ASC',
  };

  const query = useGetList<Row>(
    list.name,
    {
      pagination: { page, perPage },
      sort,
      filter: {
        ...filterValues,
        ...filter,
        count_by: list.tabs && list.tabs in defaults ? list.tabs : undefined,
      },
      meta: { path: list.api.list },
    },
    { placeholderData: keepPreviousData },
  );

  /** Any change but that of the page itself returns to the first page. */
  const change = (changes: Params): void =>
    hold(writeParams(held, { page: '1', ...changes }, { ...PAGING, ...defaults, [PERIOD]: '' }));
  const setPage = useEvent((next: number) => change({ page: String(next) }));
  const setFilters = useEvent((values: Filters) => {
    const next = Object.keys(defaults).map(
      (name) => [name, String(values[name] === true ? 1 : (values[name] ?? ''))] as const,
    );
    const changed = Object.fromEntries(next.filter(([name, value]) => value !== chosen[name]));
    change(PERIOD in values ? { ...changed, [PERIOD]: String(values[PERIOD]) } : changed);
  });

  const lastPage = Math.max(Math.ceil((query.total ?? 0) / perPage), 1);
  const isPastTheEnd = query.data !== undefined && !query.isPlaceholderData && page > lastPage;
  useEffect(() => {
    if (isPastTheEnd) setPage(lastPage);
  });

  return {
    ...query,
    ...(isPastTheEnd && { data: undefined, isPending: true }),
    page,
    perPage,
    sort,
    filter,
    filterValues,
    setPage,
    setFilters,
    resource: list.name,
    exporter: false,
    hasPreviousPage: page > 1,
    hasNextPage: page < lastPage,
    displayedFilters: {},
    showFilter: (name: string, value: Filters[string]) => setFilters({ ...filterValues, [name]: value }),
    hideFilter: (name: string) => setFilters({ ...filterValues, [name]: null }),
    setPerPage: useEvent((size: number) => {
      setUsualSize(size);
      change({ per_page: String(size) });
    }),
    setSort: useEvent(({ field, order }: SortPayload) =>
      change({ sort_by: field, sort_direction: field && order.toLowerCase() }),
    ),
  } as unknown as ListControllerResult<Row>;
}
