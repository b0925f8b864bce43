import { keepPreviousData } from '@tanstack/react-query';
import { useEffect } from 'react';
import { useGetList, type SortPayload } from 'react-admin';
import { useAccess } from '../../providers/access';
import type { Field } from '../fields';
import type { Filters, List, Row } from '../types';
import type { ShownColumn } from './columns';
import {
  defaultFilters,
  filterFieldsOf,
  filtersToSend,
  PAGE_SIZES,
  readParams,
  writeParams,
  type Params,
  type ParamsState,
} from './listParams';

const PAGING: Params = { page: '1', per_page: String(PAGE_SIZES[0]), sort_by: '', sort_direction: '' };

export interface ListData {
  rows: Row[] | undefined;
  total: number;
  reply: unknown;
  error: unknown;
  /** The rows on screen belong to the previous page or filters. */
  isStale: boolean;
  refetch: () => unknown;
  page: number;
  perPage: number;
  /** Its field is empty while the list is unsorted. */
  sort: SortPayload;
  filterFields: [string, Field][];
  filters: Params;
  /** The chosen filters with the fixed ones. */
  sentFilters: Filters;
  /** The filters differ from their defaults. */
  isFiltered: boolean;
  /** Any change but that of the page itself returns to the first page. */
  change: (changes: Params) => void;
  resetFilters: () => void;
  /** None, ascending, descending, none. */
  cycleSort: (field: string) => void;
}

export function useListData(
  list: List,
  columns: ShownColumn[],
  [held, hold]: ParamsState,
  fixed?: Filters,
): ListData {
  const access = useAccess();
  const filterFields = filterFieldsOf(list, access);
  const defaults = defaultFilters(filterFields);
  const filters = readParams(held, defaults);
  const sentFilters = { ...filtersToSend(list, access, held), ...fixed };

  // A hand-edited address falls back to the defaults.
  const paging = readParams(held, PAGING);
  const page = /^[1-9]\d{0,6}$/.test(paging.page ?? '') ? Number(paging.page) : 1;
  const perPage = PAGE_SIZES.find((size) => String(size) === paging.per_page) ?? PAGE_SIZES[0];
  const sort: SortPayload = {
    field: columns.find(({ sortBy }) => sortBy === paging.sort_by)?.sortBy ?? '',
    order: paging.sort_direction === 'desc' ? 'DESC' : 'ASC',
  };

  const {
    data,
    total = 0,
    meta,
    error,
    isPlaceholderData,
    refetch,
  } = useGetList<Row>(
    list.name,
    { pagination: { page, perPage }, sort, filter: sentFilters, meta: { path: list.api.list } },
    { placeholderData: keepPreviousData },
  );

  const change = (changes: Params): void =>
    hold(writeParams(held, { page: '1', ...changes }, { ...PAGING, ...defaults }));

  const lastPage = Math.max(Math.ceil(total / perPage), 1);
  const isPastTheEnd = data !== undefined && !isPlaceholderData && page > lastPage;
  useEffect(() => {
    if (isPastTheEnd) change({ page: String(lastPage) });
  });

  return {
    total,
    error,
    refetch,
    page,
    perPage,
    sort,
    filterFields,
    filters,
    sentFilters,
    change,
    rows: isPastTheEnd ? undefined : data,
    reply: meta,
    isStale: isPlaceholderData,
    isFiltered: Object.keys(defaults).some((name) => filters[name] !== defaults[name]),
    resetFilters: () => change(defaults),
    cycleSort(field) {
      if (sort.field !== field) change({ sort_by: field, sort_direction: 'asc' });
      else if (sort.order === 'ASC') change({ sort_direction: 'desc' });
      else change({ sort_by: '', sort_direction: '' });
    },
  };
}
