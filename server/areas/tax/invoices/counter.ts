import { PERMISSIONS, ROLE } from '../../../../domain/permissions';
import { DEFAULT_LANGUAGE } from '../../../../domain/languages';
import { flag } from '../../../db/flag';
import { now } from '../../../db/instants';
import type { Database, Db, Row } from '../../../db/types';
import type { Actor, Services } from '../../../http/context';
import { lockStoreAsSystem } from '../../../http/scope';
import { Refusal } from '../../../messages/refusals';
import type { Message } from '../../../messages/translate';
import { invoicingChanged } from '../../access';
import { saleTaken, saleToInvoice } from '../../selling';
import { type InvoiceRequest, originalRequest } from './drafts';
import { issue } from './issuing';
import { failureMessage, stopsOthers } from './provider';
import { nextSignIn, nextTry, quietUntil, turnEnds } from './schedule';

// The queue only says whose turn it is. That a sale gets one invoice rests on `issue`, as for any order.

const SALES_PER_ROUND = 100;

/** The sale that the store's others wait for. */
function findHolder(db: Db, storeId: number) {
  return db
    .selectFrom('invoice_queue')
    .select('failure')
    .where((eb) => eb.and({ store_id: storeId, holds_store: 1 }))
    .where('try_at', '>', now())
    .executeTakeFirst();
}

function isSignIn({ key }: Message): boolean {
  return key === 'viettel_sign_in';
}

/** Whether the queue is waiting because the provider would not take the store's password. */
export async function awaitsPassword(db: Db, storeId: number): Promise<boolean> {
  const failure = (await findHolder(db, storeId))?.failure;
  return !!failure && isSignIn(JSON.parse(failure) as Message);
}

/** Makes the sales that have failed due at once, when their cause may be gone. */
export async function retryFailedSales(db: Db, storeId: number): Promise<void> {
  await db
    .updateTable('invoice_queue')
    .set({ holds_store: 0, try_at: now() })
    .where('store_id', '=', storeId)
    .where('failure', 'is not', null)
    .execute();
}

/** Takes the sale that has waited longest. Under the store's lock, so it sees a sale that was just being posted. */
function takeTurn(database: Database, storeId: number) {
  return database.write(async (db) => {
    await lockStoreAsSystem(db, storeId);
    if (await findHolder(db, storeId)) return undefined;
    const sale = await db
      .selectFrom('invoice_queue as q')
      .innerJoin('stores as s', 's.id', 'q.store_id')
      .innerJoin('documents as d', 'd.id', 'q.order_id')
      .innerJoin('counter_sales as c', 'c.order_id', 'q.order_id')
      .innerJoin('accounts as a', 'a.id', 'c.created_by')
      .select(['q.order_id', 'q.store_id', 's.business_id', 'd.status', 'c.created_at'])
      .select(['a.id as seller_id', 'a.name as seller_name'])
      .where('q.store_id', '=', storeId)
      .where('s.invoices_counter', '=', 1)
      .where('q.try_at', '<=', now())
      .orderBy('q.try_at')
      .orderBy('q.order_id')
      .limit(1)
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
    try_at: holds ? (isSignIn(why) ? nextSignIn() : quietUntil()) : nextTry(created_at),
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
  invoicingChanged.plug(retryFailedSales),
  saleToInvoice.plug(async ({ db }, { id: order_id, store_id }) => {
    await db.insertInto('invoice_queue').values({ order_id, store_id, try_at: now() }).execute();
  }),
  saleTaken.plug(
    (services, storeId) => void services.background.run(() => invoiceQueuedSales(services, storeId)),
  ),
];
