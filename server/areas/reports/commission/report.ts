import { type Expression, sql, type SqlBool } from 'kysely';
import { z } from 'zod';
import { firstOfMonth, today } from '../../../../domain/dates';
import { ROLE } from '../../../../domain/permissions';
import { ALWAYS, flagOf, lookUp, sumOf } from '../../../db/expressions';
import type { Context } from '../../../http/context';
import { asStored, defineList, rangeOf } from '../../../http/list';
import { summed } from '../../../http/list-routes';
import { listRoutes } from '../../../http/record-routes';
import { out } from '../../../http/replies';
import type { Route } from '../../../http/route';
import { inRowScope, unscoped } from '../../../http/row-scope';
import { entryColumns } from '../../../books';
import { asApproved, ENTRY_OUTPUT } from '../../../documents';
import {
  COMMISSION,
  COMMISSION_FILTERS,
  type CommissionFilters,
  selectEarnings,
  selectTrade,
} from './earnings';
import { GOODS_NAMES, RATE_COLUMNS, RATE_OUTPUT } from './rates';
import { ofPeople, READERS } from './terms';

const FIGURES = ['net_sales', 'collected', 'commission', 'target'] as const;
type Figures = Record<(typeof FIGURES)[number], number>;

function figuresOf(person: string, given: Partial<Record<keyof Figures, Expression<unknown>>>) {
  return [sql.ref(person).as('id'), ...FIGURES.map((name) => sql`${given[name] ?? sql`0`}`.as(name))];
}

/** A row for each person who traded in the period, and for each of today's active sales staff. */
export function selectPeople(context: Context, filters: CommissionFilters) {
  const [db, { actor }] = [unscoped(context.db), context];
  const { sales, money } = selectTrade(context, filters);
  const { start, end = today() } = rangeOf(filters);
  const month = firstOfMonth(end);
  const targets = db
    .selectFrom('sales_targets as t')
    .where(ofPeople(actor, 't', filters))
    .where(start && firstOfMonth(start) === month ? ALWAYS : sql<SqlBool>`false`)
    .where(
      sql<SqlBool>`t.starts_on = (select max(starts_on) from sales_targets
        where sales_id = t.sales_id and store_id = t.store_id and starts_on <= ${month})`,
    );
  const staff = db
    .selectFrom(
      db
        .selectFrom('account_stores as m')
        .innerJoin('accounts as a', 'a.id', 'm.account_id')
        .select(['a.id as sales_id', 'm.store_id'])
        .where((eb) => eb.and({ 'a.role_id': ROLE.salesStaff, 'a.status': 1 }))
        .as('m'),
    )
    .where(ofPeople(actor, 'm', filters));
  const parts = sql<Figures & { id: number }>`${sales
    .select(figuresOf('s.sales_id', { net_sales: sql`s.net` }))
    .unionAll(money.select(figuresOf('s.sales_id', { collected: sql`s.amount` })))
    .unionAll(selectEarnings(context, filters).select(figuresOf('e.sales_id', { commission: COMMISSION })))
    .unionAll(targets.select(figuresOf('t.sales_id', { target: sql`t.amount` })))
    .unionAll(staff.select(figuresOf('m.sales_id', {})))}`;
  const people = db
    .selectFrom(parts.as('part'))
    .innerJoin('accounts as a', 'a.id', 'part.id')
    .select(['a.id', 'a.name', 'a.name_sort'])
    .select(FIGURES.map((name) => sumOf(`part.${name}`).as(name)))
    .groupBy(['a.id', 'a.name', 'a.name_sort'])
    // The target of someone who has left does not keep them on the report.
    .having(sql<SqlBool>`min(part.target) = 0`);
  return db.selectFrom(people.as('g')).selectAll();
}

export const PERSON_FIGURES = {
  target: out.money.meta({ description: 'Of the month, for a range inside one. 0 is none' }),
  net_sales: out.money,
  collected: out.money,
  commission: out.money,
};

const peopleList = defineList({
  filters: COMMISSION_FILTERS,
  item: z.object({ id: out.id, name: out.text, ...PERSON_FIGURES }).meta({ id: 'CommissionRow' }),
  select: selectPeople,
  sortable: {
    id: 'g.id',
    name: 'g.name_sort',
    ...Object.fromEntries(FIGURES.map((name) => [name, `g.${name}`])),
  },
  present: asStored,
});

export function selectEntries(context: Context, filters: CommissionFilters) {
  return selectEarnings(context, filters)
    .innerJoin('documents as d', 'd.id', 'e.document_id')
    .selectAll('e')
    .select(['d.kind as document_kind', 'd.code', 't.basis', 't.percent', ...GOODS_NAMES])
    .select([
      COMMISSION.as('commission'),
      lookUp<string>('accounts', 'name', 'e.sales_id').as('sales_name'),
      asApproved<string>('parties', 'name', 'd.party_id').as('agency_name'),
      flagOf(inRowScope(context.actor, 'documents', 'd')).as('can_open'),
    ]);
}

const entryList = defineList({
  filters: COMMISSION_FILTERS,
  item: z
    .object({
      ...ENTRY_OUTPUT,
      ...RATE_OUTPUT,
      store_id: out.id,
      sales_name: out.text,
      agency_name: out.text,
      base: out.money.meta({ description: 'The part of the posting that earns this rate' }),
      commission: out.money,
      can_open: out.yesNo.meta({ description: 'False for sales staff once the agent is handed over' }),
    })
    .meta({ id: 'CommissionEntry' }),
  select: selectEntries,
  sortable: {
    id: 'e.id',
    date: 'e.date',
    code: 'd.code',
    percent: 't.percent',
    base: 'e.base',
    commission: COMMISSION,
  },
  present: asStored,
});

export const reportRoutes: Route[] = [
  ...listRoutes(
    {
      path: '/commission',
      name: 'listCommission',
      summary: "Each sales person's target, sales, collections and commission",
      beside: true,
      ...READERS,
    },
    peopleList,
    {
      title: 'commission',
      columns: [
        ['sales_id', 'text', 'name'],
        ['target', 'money'],
        ['net_sales', 'money'],
        ['collected', 'money'],
        ['commission', 'money'],
      ],
    },
    {
      ...summed({
        net_sales: sumOf('g.net_sales'),
        collected: sumOf('g.collected'),
        commission: sumOf('g.commission'),
      }),
      compares: true,
    },
  ),
  ...listRoutes(
    {
      path: '/commission/entries',
      exportPath: '/commission/export-entries',
      name: 'listCommissionEntries',
      summary: 'The postings behind `commission`, a row for each rate',
      beside: true,
      ...READERS,
    },
    entryList,
    {
      title: 'commission',
      columns: [
        ...entryColumns('document_kind'),
        ['sales_id', 'text', 'sales_name'],
        ['agency', 'text', 'agency_name'],
        ...RATE_COLUMNS,
        ['commission_base', 'money', 'base'],
        ['commission', 'money'],
      ],
    },
    summed({ commission: sumOf(COMMISSION) }),
  ),
];
