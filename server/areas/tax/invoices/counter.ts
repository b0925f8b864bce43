import { PERMISSIONS, ROLE } from '../../../../domain/permissions';
import { DEFAULT_LANGUAGE } from '../../../../domain/languages';
import { flag } from '../../../db/flag';
import { now } from '../../../db/instants';
import type { Database, Row } from '../../../db/types';
import type { Actor, Services } from '../../../http/context';
import { lockStoreAsSystem } from '../../../http/scope';
import { Refusal } from '../../../messages/refusals';
import type { Message } from '../../../messages/translate';
import { saleTaken, saleToInvoice } from '../../selling';
import { type InvoiceRequest, originalRequest } from './drafts';
import { issue } from './issuing';
import { failureMessage, stopsOthers } from './provider';
import { nextTry, quietUntil, turnEnds } from './schedule';

// The queue only says whose turn it is. That a sale gets one invoice rests on `issue`, as for any order.

const SALES_PER_ROUND = 100;

/** Takes the sale that has waited longest. Under the store's lock, so it sees a sale that was just being posted. */
function takeTurn(database: Database, storeId: number) {
  return database.write(async (db) => {
    await lockStoreAsSystem(db, storeId);
    const queued = db.selectFrom('invoice_queue as q').where('q.store_id', '=', storeId).limit(1);
    const holding = queued.select('q.order_id').where('q.holds_store', '=', 1).where('q.try_at', '>', now());
    if (await holding.executeTakeFirst()) return undefined;
    const sale = await queued
      .innerJoin('stores as s', 's.id', 'q.store_id')
      .innerJoin('documents as d', 'd.id', 'q.order_id')
      .innerJoin('counter_sales as c', 'c.order_id', 'q.order_id')
      .innerJoin('accounts as a', 'a.id', 'c.created_by')
      .select(['q.order_id', 'q.store_id', 's.business_id', 'd.status', 'c.created_at'])
      .select(['a.id as seller_id', 'a.name as seller_name'])
      .where('s.invoices_counter', '=', 1)
      .where('q.try_at', '<=', now())
      .orderBy('q.try_at')
      .orderBy('q.order_id')
      .executeTakeFirst();
    if (sale)
      await db
        .updateTable('invoice_queue')
        .set({ holds_store: 1, try_at: turnEnds() })
        .where('order_id', '=', sale.order_id)
        .execute();
    return sale;
  });
}
type Turn = NonNullable<Awaited<ReturnType<typeof takeTurn>>>;

/** In the seller's name, but by the store's setting: it goes on when the seller has left or the store has expired. */
function actorFor({ seller_id, seller_name, store_id, business_id }: Turn): Actor {
  return {
    id: seller_id,
    name: seller_name,
    roleId: ROLE.superAdmin,
    isAdmin: true,
    isSalesStaff: false,
    permissions: new Set(PERMISSIONS),
    maxDiscount: null,
    homeStoreId: store_id,
    homeBusinessId: business_id,
    stores: [],
    mustChangePassword: false,
    language: DEFAULT_LANGUAGE,
  };
}

/** One that the tax authority rejected counts as made: another would be rejected too, and use up a number. */
function firstInvoiceOf(orderId: number): InvoiceRequest {
  return {
    ...originalRequest(orderId, {}),
    findMade: (chain) => chain.find(({ status, invoice_no }) => status === 'pending' || invoice_no !== null),
  };
}

type Retry = Pick<Row<'invoice_queue'>, 'try_at' | 'holds_store' | 'failure'>;

function retry({ created_at }: Turn, why: Message | null): Retry {
  const holds = why !== null && stopsOthers(why);
  return {
    try_at: holds ? quietUntil() : nextTry(created_at),
    holds_store: flag(holds),
    failure: why && JSON.stringify(why),
  };
}

/** Gives when to try again, unless the sale needs nothing more. */
async function invoice(services: Services, turn: Turn): Promise<Retry | undefined> {
  if (turn.status !== 'approved') return undefined;
  const context = { db: services.database.reader, actor: actorFor(turn) };
  try {
    const { status, failure, failure_reason } = await issue(context, services, firstInvoiceOf(turn.order_id));
    if (status !== 'pending') return undefined;
    return retry(turn, failure && failureMessage(failure, failure_reason ?? ''));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return retry(turn, error.problems[0]?.message ?? error.reason);
  }
}

export async function invoiceQueuedSales(services: Services, storeId: number): Promise<void> {
  const { database } = services;
  for (let left = SALES_PER_ROUND; left > 0; left--) {
    const turn = await takeTurn(database, storeId);
    if (!turn) return;
    const again = await invoice(services, turn);
    await database.write(async (db) => {
      if (again)
        await db.updateTable('invoice_queue').set(again).where('order_id', '=', turn.order_id).execute();
      else await db.deleteFrom('invoice_queue').where('order_id', '=', turn.order_id).execute();
    });
  }
}

export const counterInvoicePlugs = [
  saleToInvoice.plug(async ({ db }, { id: order_id, store_id }) => {
    await db.insertInto('invoice_queue').values({ order_id, store_id, try_at: now() }).execute();
  }),
  saleTaken.plug(
    (services, storeId) => void services.background.run(() => invoiceQueuedSales(services, storeId)),
  ),
];
