import type { Updateable } from 'kysely';
import { distinct } from '../../../../domain/collections';
import type { Row, Tables } from '../../../db/types';
import type { Context } from '../../../http/context';
import { lockStoreOf, lockStoresOf } from '../../../http/scope';
import { conflict } from '../../../messages/refusals';
import { stored } from './findings';
import { linkTransfers, sellerOf } from './intake';
import { offlineSales, type OfflineSaleView } from './queries';
import { postSale } from './sale';
import type { SaleMending } from './schema';

function settle(
  { db }: Context,
  id: number,
  fields: Updateable<Tables['counter_sales']>,
): Promise<Row<'counter_sales'>> {
  return db
    .updateTable('counter_sales')
    .set(fields)
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** All or none. One that is reviewed already stays so. */
export async function reviewSales(context: Context, ids: number[]): Promise<void> {
  await lockStoresOf(context, 'counter_sales', ids);
  for (const id of distinct(ids)) {
    const before = await offlineSales.load(context, id);
    if (before.order_id === null) throw conflict('sale_not_posted', { code: before.payment_code });
    await settle(context, id, { status: 'reviewed' });
    await offlineSales.changed(context, before);
  }
}

async function lockHeld(context: Context, id: number) {
  const store = await lockStoreOf(context, 'counter_sales', id);
  const before = await offlineSales.load(context, id);
  if (before.status !== 'held' || !before.sent)
    throw conflict('sale_not_held', { code: offlineSales.label(before) });
  return { store, before, sent: before.sent };
}

/** It posts as an offline sale does. If it departs from the rules, it then waits for its review. */
export async function postHeldSale(
  context: Context,
  id: number,
  mending: SaleMending,
): Promise<OfflineSaleView> {
  const { store, before, sent } = await lockHeld(context, id);
  const sale = { ...sent, ...mending, sold_at: sent.sold_at ?? before.sold_at };
  const seller = await sellerOf(context, store.id, before.created_by);
  const { order, findings } = await postSale(context, store, sale, { sold_at: before.sold_at, seller });
  const row = await settle(context, id, {
    order_id: order.id,
    total: order.total,
    status: findings.length > 0 ? 'to_review' : 'reviewed',
    findings: stored(findings),
  });
  await linkTransfers(context, sale, row);
  return offlineSales.changed(context, before);
}

export async function dismissHeldSale(
  context: Context,
  id: number,
  reason: string,
): Promise<OfflineSaleView> {
  const { before } = await lockHeld(context, id);
  await settle(context, id, { status: 'dismissed', reason });
  return offlineSales.changed(context, before);
}
