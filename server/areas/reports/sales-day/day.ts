import { sql, type SqlBool } from 'kysely';
import { z } from 'zod';
import { groupBy } from '../../../../domain/collections';
import { addDays, type Day, daysBetween, firstOfMonth, today } from '../../../../domain/dates';
import { HABIT_DAYS, usualGap } from '../../../../domain/ordering-habits';
import { sumOf } from '../../../db/expressions';
import type { Context } from '../../../http/context';
import { IdFilter } from '../../../http/list';
import { out } from '../../../http/replies';
import { readRoute, type Route } from '../../../http/route';
import { inScope } from '../../../http/scope';
import { OLDEST_DUE_DATE, overdueHere } from '../../catalogue';
import { heldByCollectors } from '../../money';
import { PERSON_FIGURES, selectPeople, selectTrade } from '../commission';

const AGENT = { id: out.id, store_id: out.id, name: out.text, phone: out.maybeText };

const SalesDay = z
  .object({
    ...PERSON_FIGURES,
    sold_today: out.money,
    held: out.money.meta({ description: 'Collected and not yet handed in' }),
    overdue: z.array(z.object({ ...AGENT, overdue: out.money, days: out.count })),
    quiet: z
      .array(z.object({ ...AGENT, days: out.count, usual_days: out.count }))
      .meta({ description: 'Agents that have not ordered for longer than they usually take' }),
  })
  .meta({ id: 'SalesDay' });
type SalesDay = z.input<typeof SalesDay>;

function ownAgents({ db, actor }: Context, storeId?: number) {
  return db
    .selectFrom('parties as p')
    .select(['p.id', 'p.store_id', 'p.name', 'p.phone'])
    .where(inScope(actor, 'p.store_id', storeId))
    .where('p.sales_id', '=', actor.id);
}

async function overdueAgents(context: Context, storeId?: number): Promise<SalesDay['overdue']> {
  const agents = await ownAgents(context, storeId)
    .select([overdueHere().as('overdue'), sql<Day>`${OLDEST_DUE_DATE}`.as('due_date')])
    .where(sql<SqlBool>`${OLDEST_DUE_DATE} < ${today()}`)
    .orderBy('due_date')
    .orderBy('p.id')
    .execute();
  return agents.map((agent) => ({ ...agent, days: daysBetween(agent.due_date, today()) }));
}

/** A draft counts as an order, so an agent leaves the list as soon as it has been seen to. */
async function quietAgents(context: Context, storeId?: number): Promise<SalesDay['quiet']> {
  const orderDays = await ownAgents(context, storeId)
    .innerJoin('documents as d', 'd.party_id', 'p.id')
    .select('d.listed_on')
    .distinct()
    .where((eb) => eb.and({ 'p.status': 1, 'd.kind': 'order' }))
    .where('d.status', '!=', 'cancelled')
    .where('d.listed_on', '>=', addDays(today(), -HABIT_DAYS))
    .orderBy('p.id')
    .orderBy('d.listed_on', 'desc')
    .execute();
  return [...groupBy(orderDays, ({ id }) => id).values()]
    .flatMap((own) => {
      const [last] = own;
      const usual_days = usualGap(own.map(({ listed_on }) => listed_on));
      return last && usual_days ? [{ ...last, usual_days, days: daysBetween(last.listed_on, today()) }] : [];
    })
    .filter(({ days, usual_days }) => days > usual_days)
    .toSorted((a, b) => b.days / b.usual_days - a.days / a.usual_days);
}

async function salesDay(context: Context, store_id?: number): Promise<SalesDay> {
  const sales_id = context.actor.id;
  const since = (day: Day) => ({ store_id, sales_id, 'date[startDate]': day, 'date[endDate]': today() });
  const month = await selectPeople(context, since(firstOfMonth(today()))).executeTakeFirst();
  const { sales } = selectTrade(context, since(today()));
  return {
    ...(month ?? { target: 0, net_sales: 0, collected: 0, commission: 0 }),
    ...(await sales.select(sumOf('s.net').as('sold_today')).executeTakeFirstOrThrow()),
    held: (await heldByCollectors(context, store_id)).find(({ id }) => id === sales_id)?.total ?? 0,
    overdue: await overdueAgents(context, store_id),
    quiet: await quietAgents(context, store_id),
  };
}

export const salesDayRoute: Route = readRoute(
  {
    path: '/my-day',
    name: 'getSalesDay',
    summary: "The caller's month so far as a sales person, and the agents to see to",
    permission: 'order-list',
    salesStaff: true,
    query: z.object({ store_id: IdFilter }),
    data: SalesDay,
  },
  (context, { query, services }) =>
    services.database.scan((db) => salesDay({ ...context, db }, query.store_id)),
);
