import type { Access } from '../../../providers/access';
import { PERIODS } from '../../../ui/periods';
import { textsOf } from '../../texts';
import type { List } from '../../types';
import { COLUMNS, type Columns } from '../columns';
import { defaultFilters, filterFieldsOf, SORTING, type ParamsState } from '../listParams';
import { END, isPeriod, PERIOD, periodOf, START } from '../period';

// A view is a part of its list's address: the filters, the order and the columns.

export interface ViewsProps {
  list: List;
  columns: Columns;
  state: ParamsState;
}

/** In the address, the id of the view that is open. */
export const SAVED = 'saved';

export function viewsKeyOf(list: List): string {
  return `${list.api.list} ${textsOf(list)}`;
}

function namesOf(list: List, access: Access): string[] {
  return [...Object.keys(defaultFilters(filterFieldsOf(list, access))), PERIOD, ...SORTING, COLUMNS];
}

/** What an address holds of a view. A period is kept by its name, so that it moves on with the days. */
export function queryOf(list: List, access: Access, held: URLSearchParams): URLSearchParams {
  const period = periodOf(list, held);
  const names = namesOf(list, access).filter((name) => held.has(name) && name !== PERIOD);
  const kept = period ? names.filter((name) => name !== START && name !== END) : names;
  const query = new URLSearchParams(kept.map((name) => [name, held.get(name) ?? '']));
  if (period) query.set(PERIOD, period);
  return query;
}

/** An agent or a category is one store's, so a view that names one opens in that store. */
export function namesRecord(list: List, query: URLSearchParams): boolean {
  return [...query].some(
    ([name, value]) => Number(value) > 0 && ['picker', 'named'].includes(list.filters?.[name]?.kind ?? ''),
  );
}

/** The address with a view in place of its own filters, order and columns. */
export function withView(list: List, access: Access, held: URLSearchParams, query: string): URLSearchParams {
  const next = new URLSearchParams(held);
  const [names, view] = [namesOf(list, access), new URLSearchParams(query)];
  for (const name of [...names, 'page', SAVED]) next.delete(name);
  for (const [name, value] of view) if (names.includes(name) || name === 'store_id') next.set(name, value);
  const period = view.get(PERIOD);
  if (isPeriod(period)) {
    const { startDate, endDate } = PERIODS[period]();
    next.set(START, startDate ?? '');
    next.set(END, endDate ?? '');
  }
  return next;
}

/** Whether a view filters by something that the list has lost, with a feature or a permission. */
export function isOutdated(list: List, access: Access, query: string): boolean {
  const known = [...namesOf(list, access), 'store_id'];
  return [...new URLSearchParams(query)].some(([name, value]) => value !== '' && !known.includes(name));
}
