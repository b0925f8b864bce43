import { sql } from 'kysely';
import type { z } from 'zod';
import { LIMITS } from '../../../../domain/limits';
import { lookUp } from '../../../db/expressions';
import type { Flag } from '../../../db/flag';
import type { Context } from '../../../http/context';
import type { Fact } from '../../../print/paper';
import { requiredParty, selectDocuments } from '../../../documents';
import { ifAny } from '../../../papers';
import { HAS_FAILED, hasDeliveryStatus } from '../orders';
import { carriedLines, goodsIn, inCartons, type NamedGoods, summedGoods } from './load';
import type { WaitingOrder } from './schema';

function selectWaiting(context: Context, storeId: number) {
  return selectDocuments(context, ['order'], storeId).where(hasDeliveryStatus('awaiting_trip'));
}

/** The newest, if there are more than a page can hold. */
export async function waitingOrders(
  context: Context,
  storeId: number,
): Promise<z.input<typeof WaitingOrder>[]> {
  const rows = await selectWaiting(context, storeId)
    .select(lookUp('accounts', 'name', 'd.sales_id').as('sales_name'))
    .select(sql<Flag>`(case when ${HAS_FAILED} then 1 else 0 end)`.as('has_failed'))
    .orderBy('has_failed', 'desc')
    .orderBy('d.id', 'desc')
    .limit(LIMITS.pageSize)
    .execute();
  return rows
    .map((row) => ({ ...row, date: row.listed_on, agency: requiredParty(row) }))
    .toSorted((a, b) => a.id - b.id);
}

/** The goods of failed deliveries: back in the warehouse, but sold, and so not in the book. */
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
  return {
    goods: await summedGoods(
      db,
      lines.flatMap((line) => goodsIn(line)),
    ),
    order_codes: orders.map(({ code }) => code),
  };
}

export async function setAsideRemarks(context: Context, storeId: number): Promise<Fact[]> {
  const { goods } = await setAside(context, storeId);
  const texts = goods.map((one) => `${one.name} ${inCartons(one, one.quantity)}`);
  return ifAny('Hàng để riêng chờ giao lại, không đếm', texts.join('; '));
}
