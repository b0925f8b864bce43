import { sql, type SqlBool } from 'kysely';
import { z } from 'zod';
import { startOfDay, today } from '../../../../domain/dates';
import { sumOf } from '../../../db/expressions';
import type { Context } from '../../../http/context';
import { defineList } from '../../../http/list';
import { summed } from '../../../http/list-routes';
import { listRoutes } from '../../../http/record-routes';
import { out } from '../../../http/replies';
import type { Route } from '../../../http/route';
import { inScope } from '../../../http/scope';
import { type Message, translate } from '../../../messages/translate';
import { PATH } from './route-kinds';

/** Counter sales that should have their invoice by now: their day is over, or a try has failed. */
export function selectWaiting({ db, actor }: Context, storeId?: number) {
  return db
    .selectFrom('invoice_queue as q')
    .innerJoin('documents as d', 'd.id', 'q.order_id')
    .innerJoin('counter_sales as c', 'c.order_id', 'q.order_id')
    .select(['d.id', 'd.store_id', 'd.code as order_code', 'd.total', 'c.sold_at', 'q.failure'])
    .where(inScope(actor, 'q.store_id', storeId))
    .where('d.status', '=', 'approved')
    .where(sql<SqlBool>`(q.failure is not null or c.sold_at < ${startOfDay(today()).toISOString()})`)
    .where(
      sql<SqlBool>`not exists (select 1 from invoices where order_id = d.id and invoice_no is not null)`,
    );
}

const waitingList = defineList({
  filters: {},
  item: z
    .object({
      id: out.id.meta({ description: "The order's" }),
      store_id: out.id,
      order_code: out.text,
      sold_at: out.instant,
      total: out.money,
      reason: out.maybeText.meta({ description: 'Why the last try failed' }),
    })
    .meta({ id: 'WaitingSale' }),
  select: (context, { store_id }) => selectWaiting(context, store_id),
  sortable: { id: 'd.id', order_code: 'd.code', sold_at: 'c.sold_at', total: 'd.total' },
  present: ({ actor }, rows) =>
    rows.map(({ failure, ...row }) => ({
      ...row,
      reason: failure && translate(actor.language, JSON.parse(failure) as Message),
    })),
});

export const waitingRoutes: Route[] = listRoutes(
  {
    path: `${PATH}/waiting`,
    name: 'listWaitingSales',
    summary: 'A page of the counter sales that should have been invoiced by now',
    permission: 'order-list',
  },
  waitingList,
  {
    title: 'waiting_sales',
    columns: [
      ['order_code', 'text'],
      ['sold_at', 'instant'],
      ['total', 'money'],
      ['reason', 'text'],
    ],
  },
  summed({ total: sumOf('d.total') }),
);
