import { sql, type SqlBool } from 'kysely';
import type { z } from 'zod';
import { addDays, type Day, today } from '../../../../domain/dates';
import { LIMITS } from '../../../../domain/limits';
import { OLDER_DAYS } from '../../../../domain/trips';
import { flagOf, lookUp } from '../../../db/expressions';
import type { Context } from '../../../http/context';
import type { Fact } from '../../../print/paper';
import { selectDocuments } from '../../../documents';
import { ifAny } from '../../../papers';
import { HAS_FAILED, hasDeliveryStatus } from '../orders';
import { carriedLines, goodsIn, inCartons, type NamedGoods, summedGoods } from './load';
import type { WaitingOrder } from './schema';
import { CONTACT, loadStops, reachedAt } from './stops';

function selectWaiting(context: Context, storeId: number, since?: Day) {
  return selectDocuments(context, ['order'], storeId).where(hasDeliveryStatus('awaiting_trip', since));
}

/** The newest, if there are more than a page can hold. */
export async function waitingOrders(
  context: Context,
  storeId: number,
  withOlder: boolean,
): Promise<z.input<typeof WaitingOrder>[]> {
  const rows = await selectWaiting(context, storeId, withOlder ? addDays(today(), -OLDER_DAYS) : undefined)
    .select(CONTACT)
    .select(lookUp('accounts', 'name', 'd.sales_id').as('sales_name'))
    .select(flagOf(HAS_FAILED).as('has_failed'))
    .orderBy('has_failed', 'desc')
    .orderBy('d.id', 'desc')
    .limit(LIMITS.pageSize)
    .execute();
  return rows
    .map((row) => ({ ...row, date: row.listed_on, agency: reachedAt(row) }))
    .toSorted((a, b) => a.id - b.id);
}

/** Of trips that are not closed yet, the stops that have recorded goods as coming back. */
async function stopsWithGoodsBack({ db }: Context, storeId: number) {
  const open = await db
    .selectFrom('trips as t')
    .selectAll()
    .where('store_id', '=', storeId)
    .where('closed_at', 'is', null)
    .where(
      sql<SqlBool>`exists (select 1 from trip_stops where trip_id = t.id and (failed = 1 or returned <> '[]'))`,
    )
    .orderBy('id')
    .execute();
  const stops = [];
  for (const trip of open) stops.push(...(await loadStops(db, trip)).stops);
  return stops.filter(({ goodsBack }) => goodsBack.some(({ quantity }) => quantity > 0));
}

/** Goods that are back in the warehouse, but sold, and so not in the book. */
export async function setAside(
  context: Context,
  storeId: number,
): Promise<{ goods: NamedGoods[]; order_codes: string[] }> {
  const { db } = context;
  const orders = await selectWaiting(context, storeId).where(HAS_FAILED).orderBy('d.id').execute();
  const lines = await carriedLines(
    db,
    orders.map(({ id }) => id),
  );
  const stops = await stopsWithGoodsBack(context, storeId);
  const shares = [...lines.flatMap((line) => goodsIn(line)), ...stops.flatMap((stop) => stop.goodsBack)];
  return { goods: await summedGoods(db, shares), order_codes: [...orders, ...stops].map(({ code }) => code) };
}

export async function setAsideRemarks(context: Context, storeId: number): Promise<Fact[]> {
  const { goods } = await setAside(context, storeId);
  const texts = goods.map((one) => `${one.name} ${inCartons(one, one.quantity)}`);
  return ifAny('Hàng xe mang về để riêng, không đếm', texts.join('; '));
}
