import { createSearchParams } from 'react-router-dom';
import type { Day } from '../../../domain/dates';
import type { Filters } from '../../schema/types';

/** A list's address with filters. Those that are undefined or null keep the list's defaults. */
export function listPath(path: string, filters: Filters): string {
  const given = Object.entries(filters).filter(([, value]) => value != null);
  const search = createSearchParams(given.map(([name, value]): [string, string] => [name, String(value)]));
  return given.length > 0 ? `${path}?${search}` : path;
}

/** A date filter. An end that is left out is open, whatever the list's default period. */
export function during(start?: Day | null, end?: Day | null): Record<`date[${'start' | 'end'}Date]`, string> {
  return { 'date[startDate]': start ?? '', 'date[endDate]': end ?? '' };
}

/** A page's address with the store and the period of the present one. */
export function periodPath(path: string, params: URLSearchParams): string {
  const kept = ['date[startDate]', 'date[endDate]', 'store_id'].map((name) => [name, params.get(name)]);
  return listPath(path, Object.fromEntries(kept));
}
