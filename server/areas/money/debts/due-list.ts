import { sql, type SqlBool } from 'kysely';
import { z } from 'zod';
import { type Day, daysBetween, today } from '../../../../domain/dates';
import { DOCUMENT_KINDS, type DocumentKind } from '../../../../domain/documents';
import { endOfThisWeek } from '../../../../domain/due-dates';
import { countOf, filterBy, lookUp, matches, sumOf, within } from '../../../db/expressions';
import type { PartyKind } from '../../../db/tables/catalogue';
import type { Context } from '../../../http/context';
import { aggregate, DateFilters, defineList, IdFilter, Keyword, rangeOf } from '../../../http/list';
import { summed } from '../../../http/list-routes';
import { listRoutes } from '../../../http/record-routes';
import { out } from '../../../http/replies';
import type { Route } from '../../../http/route';
import { inScope } from '../../../http/scope';

const CODE = lookUp<string>('documents', 'code', 'o.document_id');

/** The debits `o` on which something is still owed, from the index that holds just those. */
export function selectOwed({ db, actor }: Context, kind: PartyKind, storeId?: number) {
  return db
    .selectFrom('parties as p')
    .innerJoin('debits as o', 'o.party_id', 'p.id')
    .select(['o.document_id as id', 'o.date', 'o.due_date', 'o.amount as total', 'o.owed as remaining'])
    .select(['p.store_id', 'p.id as party_id', 'p.name as party_name', 'p.phone', CODE.as('code')])
    .select(lookUp<DocumentKind>('documents', 'kind', 'o.document_id').as('document_kind'))
    .where(inScope(actor, 'p.store_id', storeId))
    .where('p.kind', '=', kind)
    .where(sql<SqlBool>`o.owed > 0`);
}

export function daysOverdue(dueDate: Day): number {
  return Math.max(daysBetween(dueDate, today()), 0);
}

const DueRow = z
  .object({
    id: out.id.meta({ description: "The document's" }),
    store_id: out.id,
    document_kind: z.enum(DOCUMENT_KINDS),
    code: out.text,
    party_id: out.id,
    party_name: out.text,
    phone: out.text,
    date: out.day,
    due_date: out.day,
    days_overdue: out.count,
    total: out.money,
    remaining: out.money,
  })
  .meta({ id: 'DueRow' });

function dueList(kind: PartyKind) {
  return defineList({
    filters: { keyword: Keyword, agency_id: IdFilter, supplier_id: IdFilter, ...DateFilters },
    item: DueRow,
    select: (context, filters) =>
      selectOwed(context, kind, filters.store_id)
        .where(matches(filters.keyword, 'p.search_text', lookUp('documents', 'search_text', 'o.document_id')))
        .where(filterBy('p.id', filters.agency_id))
        .where(filterBy('p.id', filters.supplier_id))
        .where(within('o.due_date', rangeOf(filters))),
    sortable: {
      // As a sum, so that no database walks every debit in the order of its key.
      id: sql`o.document_id + 0`,
      code: CODE,
      party_name: 'p.name_sort',
      date: 'o.date',
      due_date: 'o.due_date',
      total: 'o.amount',
      remaining: 'o.owed',
    },
    present: (_, rows) => rows.map((row) => ({ ...row, days_overdue: daysOverdue(row.due_date) })),
  });
}

export function dueListRoutes(kind: PartyKind): Route[] {
  const isAgent = kind === 'agent';
  const [path, name] = isAgent ? ['/agency', 'Agency'] : ['/supplier', 'Supplier'];
  return listRoutes(
    {
      path: `${path}/dues`,
      exportPath: `${path}/export-dues`,
      name: `list${name}Dues`,
      summary: 'The documents on which something is still owed. The dates filter by due date',
      permission: 'debt-list',
      beside: true,
    },
    dueList(kind),
    {
      title: isAgent ? 'agency_dues' : 'supplier_dues',
      columns: [
        ['code', 'text'],
        ['type', 'choice', (row) => row.document_kind],
        [isAgent ? 'agency_name' : 'supplier_name', 'text', (row) => row.party_name],
        ['phone', 'text'],
        ['date', 'day'],
        ['due_date', 'day'],
        ['days_overdue', 'number'],
        ['total', 'money'],
        ['remaining', 'money'],
      ],
    },
    summed({ remaining: sumOf('o.owed') }),
  );
}

const DueSums = z.object({
  count: out.count,
  total: out.money,
  overdue_count: out.count,
  overdue: out.money.meta({ description: 'What fell due before today' }),
});

export const DueThisWeek = z
  .object({ until: out.day, agents: DueSums, suppliers: DueSums })
  .meta({ description: 'What is owed on the documents that fall due from today to Sunday' });

export async function dueThisWeek(context: Context, storeId?: number): Promise<z.input<typeof DueThisWeek>> {
  const until = endOfThisWeek();
  const isAhead = within('o.due_date', { start: today(), end: until });
  const isPast = sql<SqlBool>`o.due_date < ${today()}`;
  const sumsOf = (kind: PartyKind) =>
    aggregate(selectOwed(context, kind, storeId), {
      count: countOf(isAhead),
      total: sumOf('o.owed', isAhead),
      overdue_count: countOf(isPast),
      overdue: sumOf('o.owed', isPast),
    });
  return { until, agents: await sumsOf('agent'), suppliers: await sumsOf('supplier') };
}
