import { z } from 'zod';
import { firstOfMonth, today } from '../../../../domain/dates';
import { can } from '../../../http/access';
import type { Context } from '../../../http/context';
import { fromText } from '../../../http/fields';
import { IdFilter } from '../../../http/list';
import { out } from '../../../http/replies';
import { alsoAt, readRoute, reportRoute, type Route } from '../../../http/route';
import { chosenStore } from '../../../http/scope';
import { Attention, needsAttention } from './attention';
import { bucketsOf, draftSeries, PERIODS, Point, salesSeries } from './charts';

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

const Totals = z
  .object({ revenue_day: out.money, revenue_month: out.money, order_day: out.count, order_month: out.count })
  .partial()
  .meta({
    id: 'DashboardTotals',
    description: 'Revenue needs `sales-list`; the counts of approved orders need that or `order-list`',
  });

async function totals(context: Context, storeId: number | undefined): Promise<z.input<typeof Totals>> {
  const end = today();
  const spans = [firstOfMonth(end), end].map((start) => ({ label: '', start, end }));
  const thisMonth = async (figure: 'net' | 'orders'): Promise<[day?: number, month?: number]> => {
    if (!can(context.actor, 'sales-list') && !(figure === 'orders' && can(context.actor, 'order-list')))
      return [];
    const [month, day] = await salesSeries(context, storeId, spans, figure);
    return [day?.value, month?.value];
  };
  const [[revenue_day, revenue_month], [order_day, order_month]] = [
    await thisMonth('net'),
    await thisMonth('orders'),
  ];
  return { revenue_day, revenue_month, order_day, order_month };
}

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
  readRoute(
    {
      path: '/dashboard/revenue-chart',
      name: 'getRevenueChart',
      summary: 'Revenue by day or month',
      permission: 'sales-list',
      query: ChartQuery,
      data: z.array(Point),
    },
    (context, { query }) =>
      salesSeries(context, storeIn(context, query), bucketsOf(query.time ?? 'month'), 'net'),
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
      response: z.object({ data: z.array(Point), data1: z.array(Point) }),
    },
    async (context, { query }) => {
      const { status = ORDER_SERIES.all, time = 'month' } = query;
      const storeId = storeIn(context, query);
      const buckets = bucketsOf(time);
      const [approved, drafts] = [
        await salesSeries(context, storeId, buckets, 'orders'),
        await draftSeries(context, storeId, buckets),
      ];
      if (status === ORDER_SERIES.sideBySide) return { data: approved, data1: drafts };
      const all = approved.map((point, index) => ({
        ...point,
        value: point.value + (drafts[index]?.value ?? 0),
      }));
      return {
        data: { [ORDER_SERIES.all]: all, [ORDER_SERIES.approved]: approved, [ORDER_SERIES.drafts]: drafts }[
          status
        ],
        data1: [],
      };
    },
  ),
];
