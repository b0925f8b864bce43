import { sql } from 'kysely';
import { allOf, type Condition, type DayRange, filterBy } from '../../../db/expressions';
import type { Context } from '../../../http/context';
import { type DateFilters, rangeOf } from '../../../http/list';
import { filterByRecord } from '../../../http/merged-list';
import { inScope } from '../../../http/scope';

interface Chosen extends DateFilters {
  store_id?: number;
  sales_id?: number;
  agency_id?: number;
  in_all_stores?: number;
}

/** The days, and the rows `s` of a ledger or its sums, that a store, a sales person and an agent choose. */
export function chosenBy({ actor }: Context, filters: Chosen): { range: DayRange; where: Condition } {
  return {
    range: rangeOf(filters),
    where: allOf([
      inScope(actor, 's.store_id', filters.store_id),
      filterBy(sql`coalesce(s.sales_id, 0)`, filters.sales_id),
      filterByRecord('s.party_id', 'parties', filters.agency_id, filters.in_all_stores),
    ]),
  };
}
