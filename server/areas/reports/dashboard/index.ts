import { z } from 'zod';
import { previousPeriod, soFar, whole } from '../../../../domain/comparison';
import { today } from '../../../../domain/dates';
import { type Access, can } from '../../../http/access';
import type { Context } from '../../../http/context';
import { fromText } from '../../../http/fields';
import { IdFilter } from '../../../http/list';
import { out } from '../../../http/replies';
import { alsoAt, type Endpoint, readRoute, reportRoute, type Route } from '../../../http/route';
import { chosenStore } from '../../../http/scope';
import { Attention, needsAttention } from './attention';
import { bucketsOf, draftSeries, PERIODS, Point, salesSeries } from './charts';
import {
  BestSellers,
  bestSellers,
  Cash,
  cashByFund,
  DeadStock,
  deadStock,
  Receivables,
  receivables,
} from './standing';

export { Attention, countDrafts, shortStock } from './attention';

const ORDER_SERIES = { all: 0, approved: 1, drafts: 2, sideBySide: 3 } as const;

const StoreQuery = z.object({
  store: IdFilter,
  store_id: IdFilter.meta({ description: 'The same as `store`' }),
});
const ChartQuery = StoreQuery.extend({
  time: z.enum(PERIODS).optional().meta({ description: 'This month by default' }),
});

function storeIn(
  { actor }: Context,
  { store, store_id = store }: z.output<typeof StoreQuery>,
): number | undefined {
  return store_id === undefined ? undefined : chosenStore(actor, store_id);
}

const Figures = z
  .object({
    revenue_day: out.money,
    revenue_month: out.money,
    order_day: out.count,
    order_month: out.count,
    gross_profit: out.cost.meta({ description: 'Of the month' }),
  })
  .partial();

const Totals = Figures.extend({
  previous: Figures.optional().meta({
    description: 'Of yesterday, and of the same days of the month before',
  }),
}).meta({
  id: 'DashboardTotals',
  description: 'Revenue needs `sales-list`; the counts of approved orders need that or `order-list`',
});

async function totals(context: Context, storeId: number | undefined): Promise<z.input<typeof Totals>> {
  const spans = (['day', 'month'] as const).flatMap((unit) => [
    soFar(unit),
    previousPeriod(soFar(unit), unit),
  ]);
  const valuesOf = async (figure: 'net' | 'profit' | 'orders'): Promise<number[]> => {
    if (!can(context.actor, 'sales-list') && !(figure === 'orders' && can(context.actor, 'order-list')))
      return [];
    return (await salesSeries(context, storeId, spans, figure)).map(({ value }) => value);
  };
  const [net, profit, orders] = [await valuesOf('net'), await valuesOf('profit'), await valuesOf('orders')];
  const figures = (day: number, month: number): z.input<typeof Figures> => ({
    revenue_day: net[day],
    revenue_month: net[month],
    order_day: orders[day],
    order_month: orders[month],
    gross_profit: profit[month],
  });
  return { ...figures(0, 2), previous: figures(1, 3) };
}

/** A card that reads all of a store's products or parties, and so runs beside the other requests. */
function cardRoute<Data extends z.ZodType>(
  spec: Endpoint & Access,
  data: Data,
  load: (context: Context, storeId?: number) => Promise<z.input<Data>>,
): Route {
  return readRoute({ ...spec, query: StoreQuery, data }, (context, { services, query }) =>
    services.database.scan((db) => load({ ...context, db }, storeIn(context, query))),
  );
}

const Points = z.array(Point);
const Previous = Points.meta({ description: 'The whole week, month or year before' });

export const dashboardRoutes: Route[] = [
  ...alsoAt(
    '/dashboard',
    readRoute(
      {
        path: '/dashboard/totals',
        name: 'getDashboardTotals',
        summary: 'Revenue and orders of today and this month',
        permission: 'dashboard-list',
        query: StoreQuery,
        data: Totals,
      },
      (context, { query }) => totals(context, storeIn(context, query)),
    ),
  ),
  readRoute(
    {
      path: '/dashboard/attention',
      name: 'getAttention',
      summary: 'What needs attention today',
      permission: 'dashboard-list',
      query: StoreQuery,
      data: Attention,
    },
    (context, { query }) => needsAttention(context, storeIn(context, query)),
  ),
  cardRoute(
    {
      path: '/dashboard/cash',
      name: 'getDashboardCash',
      summary: 'What each fund holds, and held a month ago',
      permission: 'abilities-list',
    },
    Cash,
    cashByFund,
  ),
  cardRoute(
    {
      path: '/dashboard/receivables',
      name: 'getDashboardReceivables',
      summary: 'What agents owe, and owed a month ago',
      permission: 'debt-list',
    },
    Receivables,
    receivables,
  ),
  cardRoute(
    {
      path: '/dashboard/best-sellers',
      name: 'getBestSellers',
      summary: 'The products with the most revenue in the last 30 days',
      permission: 'sales-list',
    },
    BestSellers,
    bestSellers,
  ),
  cardRoute(
    {
      path: '/dashboard/dead-stock',
      name: 'getDashboardDeadStock',
      summary: 'Dead stock, now and a month ago',
      permission: 'inventory-list',
    },
    DeadStock,
    deadStock,
  ),
  reportRoute(
    {
      path: '/dashboard/revenue-chart',
      name: 'getRevenueChart',
      summary: 'Revenue by day or month',
      permission: 'sales-list',
      query: ChartQuery,
      response: z.object({ data: Points, previous: Previous }),
    },
    async (context, { query }) => {
      const { data, previous } = bucketsOf(query.time ?? 'month');
      const points = await salesSeries(context, storeIn(context, query), [...data, ...previous], 'net');
      return { data: points.slice(0, data.length), previous: points.slice(data.length) };
    },
  ),
  reportRoute(
    {
      path: '/dashboard/order-chart',
      name: 'getOrderChart',
      summary: 'Orders by day or month, without those cancelled by its end',
      permission: ['order-list', 'sales-list'],
      query: ChartQuery.extend({
        status: fromText(z.literal(Object.values(ORDER_SERIES)))
          .optional()
          .meta({ description: '0 all, 1 approved, 2 drafts, 3 approved in `data` and drafts in `data1`' }),
      }),
      response: z.object({
        data: Points,
        data1: Points,
        previous: Previous.meta({
          description: 'The whole week, month or year before. Empty beside `data1`',
        }),
        totals: z.object({ data: out.count, data1: out.count, previous: out.count }).meta({
          description: "Of each whole period, so without an order that was cancelled after its point's end",
        }),
      }),
    },
    async (context, { query }) => {
      const { status = ORDER_SERIES.all, time = 'month' } = query;
      const storeId = storeIn(context, query);
      const { data, previous } = bucketsOf(time);
      const periods = [soFar(time), previousPeriod(whole(time, today()), time)];
      const buckets = [...data, ...previous, ...periods.map((span) => ({ ...span, label: '' }))];
      const [approved, drafts] = [
        await salesSeries(context, storeId, buckets, 'orders'),
        await draftSeries(context, storeId, buckets),
      ];
      const all = approved.map((point, index) => ({
        ...point,
        value: point.value + (drafts[index]?.value ?? 0),
      }));
      const [first = [], second] = {
        [ORDER_SERIES.all]: [all],
        [ORDER_SERIES.approved]: [approved],
        [ORDER_SERIES.drafts]: [drafts],
        [ORDER_SERIES.sideBySide]: [approved, drafts],
      }[status];
      const earlier = second ? [] : first;
      return {
        data: first.slice(0, data.length),
        data1: second?.slice(0, data.length) ?? [],
        previous: earlier.slice(data.length, -periods.length),
        totals: {
          data: first.at(-2)?.value ?? 0,
          data1: second?.at(-2)?.value ?? 0,
          previous: earlier.at(-1)?.value ?? 0,
        },
      };
    },
  ),
];
