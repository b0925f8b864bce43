import { sql } from 'kysely';
import { z } from 'zod';
import { filterBy, lookUp, sumOf, within } from '../../../db/expressions';
import type { Context } from '../../../http/context';
import { asStored, defineList, rangeOf } from '../../../http/list';
import { filterByRecord } from '../../../http/merged-list';
import { out } from '../../../http/replies';
import { inScope } from '../../../http/scope';
import { COLLECTION_SUMS, summed } from '../../../ledgers/sums';
import { matchesAnyName, ENTRY_OUTPUT } from '../../../documents';
import { FUND_OUTPUT, fundColumns, fundSorting } from '../../money';
import { chosenBy } from './chosen';
import { SALES_FILTERS, type SalesFilters } from './postings';

/** Money from agents, net of refunds, under the sales person that each had at the time. */
export function selectCollections({ db, actor }: Context, filters: SalesFilters) {
  return db
    .selectFrom('cash_entries as s')
    .innerJoin('documents as d', 'd.id', 's.document_id')
    .innerJoin('parties as p', 'p.id', 'd.party_id')
    .where(inScope(actor, 's.store_id', filters.store_id))
    .where(within('s.date', rangeOf(filters)))
    .where('p.kind', '=', 'agent')
    .where(filterBy(sql`coalesce(s.sales_id, 0)`, filters.sales_id))
    .where(filterByRecord('p.id', 'parties', filters.agency_id, filters.in_all_stores))
    .where(matchesAnyName(filters.keyword));
}

export async function totalCollected(context: Context, filters: SalesFilters): Promise<number> {
  const collected = filters.keyword
    ? selectCollections(context, filters).select(sumOf('s.amount').as('total'))
    : context.db
        .selectFrom(summed(COLLECTION_SUMS, { ...chosenBy(context, filters), figures: ['amount'] }).as('s'))
        .select('s.amount as total');
  const { total } = await collected.executeTakeFirstOrThrow();
  return total;
}

export const collectionList = defineList({
  filters: SALES_FILTERS,
  item: z
    .object({
      ...ENTRY_OUTPUT,
      store_id: out.id,
      agency_name: out.text,
      sales_name: out.maybeText,
      ...FUND_OUTPUT,
      collected: out.money.meta({ description: 'Above 0 came in' }),
    })
    .meta({ id: 'CollectionRow' }),
  select: (context, filters) =>
    selectCollections(context, filters)
      .selectAll('s')
      .select(fundColumns('s.fund_id'))
      .select(['s.amount as collected', 'd.kind as document_kind', 'd.code', 'p.name as agency_name'])
      .select(lookUp('accounts', 'name', 's.sales_id').as('sales_name')),
  sortable: {
    id: 's.id',
    date: 's.date',
    code: 'd.code',
    agency_name: 'p.name_sort',
    sales_name: lookUp('accounts', 'name_sort', 's.sales_id'),
    ...fundSorting('s.fund_id'),
    collected: 's.amount',
  },
  newestFirstBy: 'date',
  present: asStored,
});
