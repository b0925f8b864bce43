import { z } from 'zod';
import { yearUpTo } from '../../../../domain/activity';
import { addDays, type Day, today } from '../../../../domain/dates';
import { HABIT_DAYS, HABIT_ORDERS, usualGap } from '../../../../domain/ordering-habits';
import { sumOf } from '../../../db/expressions';
import { can } from '../../../http/access';
import type { Context } from '../../../http/context';
import { out } from '../../../http/replies';
import { readRoute, type Route } from '../../../http/route';
import { unscoped } from '../../../http/row-scope';
import { STANDS } from '../../../documents';
import { OLDEST_DEBT, OLDEST_DUE_DATE, overdueHere, parties } from '../../catalogue';
import { RecordSales, recordSales } from './sales';
import { loadTrend, sumIn, trendOf } from './trend';

const STANDING = {
  overdue: out.money,
  oldest_debt_date: out.day.nullable(),
  oldest_due_date: out.day.nullable(),
  last_date: out.day.nullable().meta({ description: 'Of the last order or stock-in, drafts included' }),
  usual_days: out.maybeNumber.meta({
    description: 'Between the last few of them. Null with too few to tell',
  }),
};

async function standingOf({ db }: Context, id: number, kind: 'order' | 'stock_in') {
  const owed = await db
    .selectFrom('parties as p')
    .select([overdueHere().as('overdue'), OLDEST_DEBT.as('oldest_debt_date')])
    .select(OLDEST_DUE_DATE.as('oldest_due_date'))
    .where('p.id', '=', id)
    .executeTakeFirstOrThrow();
  const latest = await db
    .selectFrom('documents as d')
    .select('d.listed_on')
    .distinct()
    .where((eb) => eb.and({ 'd.party_id': id, 'd.kind': kind }))
    .where(STANDS)
    .orderBy('d.listed_on', 'desc')
    .limit(HABIT_ORDERS)
    .execute();
  const days: Day[] = latest.map(({ listed_on }) => listed_on);
  const usual_days = usualGap(days.filter((day) => day >= addDays(today(), -HABIT_DAYS)));
  return { ...owed, last_date: days[0] ?? null, usual_days };
}

export const agentActivityRoute: Route = readRoute(
  {
    path: '/agency/:id/activity',
    name: 'getAgencyActivity',
    summary: "An agent's overdue debt and habit of ordering. `sales` needs `sales-list`, or a sales person",
    permission: 'customer-list',
    salesStaff: true,
    data: z.object({ ...STANDING, sales: RecordSales.optional() }).meta({ id: 'AgencyActivity' }),
  },
  async (context, { id, services }) => {
    const { actor } = context;
    const { store_id } = await parties.agent.load(context, id);
    return services.database.scan(async (db) => {
      const ofAgent = { actor, db: unscoped(db) };
      const seesSales = actor.isSalesStaff || can(actor, 'sales-list');
      return {
        ...(await standingOf(ofAgent, id, 'order')),
        sales: seesSales ? await recordSales(ofAgent, { store_id, agency_id: id }) : undefined,
      };
    });
  },
);

const SupplierActivity = z
  .object({
    ...STANDING,
    purchases: trendOf({ total: out.money }).meta({ description: 'Approved stock-ins, with their VAT' }),
  })
  .meta({ id: 'SupplierActivity' });

export const supplierActivityRoute: Route = readRoute(
  {
    path: '/supplier/:id/activity',
    name: 'getSupplierActivity',
    summary: 'What is overdue to a supplier, and how much and how often it delivers',
    permission: 'supplier-list',
    data: SupplierActivity,
  },
  async (context, { id }) => {
    await parties.supplier.load(context, id);
    const bought = await context.db
      .selectFrom('documents')
      .select(['listed_on as date', sumOf('total').as('amount')])
      .where((eb) => eb.and({ party_id: id, kind: 'stock_in', status: 'approved' }))
      .where('listed_on', '>=', yearUpTo(today()).start)
      .groupBy('listed_on')
      .execute();
    const purchases = await loadTrend((days) => ({ total: sumIn(bought, days) }));
    return { ...(await standingOf(context, id, 'stock_in')), purchases };
  },
);
