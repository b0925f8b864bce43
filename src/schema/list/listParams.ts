import { useListContext } from 'react-admin';
import { useAccess, type Access } from '../../providers/access';
import { PERIODS, type Period } from '../../ui/periods';
import { useUrlState } from '../../ui/useUrlState';
import { useFilteredStore } from '../../ui/shownStore';
import { isVisible } from '../fieldRules';
import { type Field } from '../fields';
import type { Filters, List } from '../types';
import { PERIOD, periodOf } from './period';

export const PAGE_SIZES = [10, 20, 50] as const;
export const SORTING = ['sort_by', 'sort_direction'];

/** A list's page, sort and filters under the API's own names. Only what differs from the defaults is held. */
export type ParamsState = [URLSearchParams, (next: URLSearchParams) => void];

export type Params = Record<string, string>;

export function useListParamsInUrl(): ParamsState {
  const [params, change] = useUrlState();
  function hold(next: URLSearchParams): void {
    const changed = [...params.keys(), ...next.keys()].filter((name) => params.get(name) !== next.get(name));
    change(Object.fromEntries(changed.map((name) => [name, next.get(name)])));
  }
  return [params, hold];
}

export function filterFieldsOf(list: List, access: Access): [string, Field][] {
  return Object.entries<Field | undefined>(list.filters ?? {}).filter(
    (entry): entry is [string, Field] => entry[1] !== undefined && isVisible(entry[0], entry[1], access),
  );
}

export function defaultFilters(fields: [string, Field][]): Params {
  return Object.fromEntries(
    fields.flatMap(([name, field]) => {
      if (field.kind !== 'dateRange')
        return [[name, field.defaultValue === true ? '1' : String(field.defaultValue ?? '')]];
      return Object.entries(PERIODS[field.period]()).map(([end, day]) => [`${name}[${end}]`, day ?? '']);
    }),
  );
}

export function readParams(held: URLSearchParams, defaults: Params): Params {
  return Object.fromEntries(Object.entries(defaults).map(([name, value]) => [name, held.get(name) ?? value]));
}

export function withValues(params: Params): Params {
  return Object.fromEntries(Object.entries(params).filter(([, value]) => value !== ''));
}

/** On the 1st, or in January, their days alone would be taken for a month so far. */
const COMPARED_BY: Partial<Record<Period, string>> = { today: 'day', yesterday: 'day', thisYear: 'year' };

/** What a list always sends: its fixed filters, and the store that the header names. */
export function useFixedFilters(list: List, held: URLSearchParams): Filters {
  const { stores } = useAccess().user;
  const store = useFilteredStore();
  const hasBranches = new Set(stores.map(({ business_id }) => business_id)).size < stores.length;
  const scope = store ? { store_id: store.id } : list.mergesBy && hasBranches && { merged: 1 };
  const compare_by = list.fixed?.compare ? COMPARED_BY[periodOf(list, held) ?? 'allTime'] : undefined;
  return { ...(list.storeFilter !== false && scope), ...list.fixed, ...(compare_by && { compare_by }) };
}

/** What a list would send, for a part of the screen that stands outside its context. */
export function useFiltersToSend(list: List, held: URLSearchParams): Filters {
  const defaults = defaultFilters(filterFieldsOf(list, useAccess()));
  return { ...withValues(readParams(held, defaults)), ...useFixedFilters(list, held) };
}

/** Takes the surrounding list back to its default filters, all but `kept`. Undefined while it has them. */
export function useFilterReset(list: List, kept?: string): (() => void) | undefined {
  const { filterValues, setFilters } = useListContext();
  const defaults = defaultFilters(filterFieldsOf(list, useAccess()).filter(([name]) => name !== kept));
  const isChanged = Object.entries(defaults).some(([name, value]) => (filterValues[name] ?? '') !== value);
  return isChanged ? () => setFilters({ ...filterValues, ...defaults, [PERIOD]: '' }) : undefined;
}

/** A filter that is emptied although it has a default stays, as `name=`. */
export function writeParams(held: URLSearchParams, changes: Params, defaults: Params): URLSearchParams {
  const next = new URLSearchParams(held);
  for (const [name, value] of Object.entries(changes)) {
    if (value === defaults[name]) next.delete(name);
    else next.set(name, value);
  }
  return next;
}
