import type { Insertable } from 'kysely';
import type { z } from 'zod';
import { byId } from '../../../../domain/collections';
import { dayOf } from '../../../../domain/dates';
import type { Fact } from '../../../../domain/paper-facts';
import { counterCode } from '../../../../domain/payment-codes';
import { compiledOnce, only, type Slots } from '../../../db/compiled-once';
import { now } from '../../../db/instants';
import type { Db, Row, Tables } from '../../../db/types';
import { demand } from '../../../http/access';
import { orRefusal } from '../../../http/attempts';
import { loadActor } from '../../../http/authenticate';
import type { Actor, Context, Services } from '../../../http/context';
import { defineHook } from '../../../http/modules';
import { compiledInScope, inScope, lockStore, ownsStore, type StoreRules } from '../../../http/scope';
import { containersOf } from '../../../ledgers/containers';
import { Refusal } from '../../../messages/refusals';
import { containerFacts } from '../../../papers';
import { matchCode } from '../../money';
import { orders, type OrderView } from '../orders';
import { type Finding, stored, worded } from './findings';
import { offlineSales } from './queries';
import { type Origin, paidWith, postSale } from './sale';
import type { CounterSale, SaleOutcome } from './schema';

type Outcome = z.input<typeof SaleOutcome>;
type Sale = Row<'counter_sales'>;

/** Starts what follows a sale to invoice, in the store with this id. The sale does not wait for it. */
export const saleTaken = defineHook<(services: Services, storeId: number) => void>();

// In any of the caller's stores, since the account that sends it again may have another home.
const selectSent = compiledInScope(({ db, actor }, clientId: Slots<string>) =>
  db
    .selectFrom('counter_sales')
    .selectAll()
    .where('client_id', '=', clientId)
    .where(inScope(actor, 'store_id')),
);

const insertSale = compiledOnce((db, row: Slots<Insertable<Tables['counter_sales']>>) =>
  db.insertInto('counter_sales').values(row).returningAll(),
);

/** With the balances for its receipt. A sale that moves no containers spares the query. */
async function withContainers(db: Db, order: OrderView): Promise<OrderView & { container_remarks?: Fact[] }> {
  const movesAny = order.empties.length > 0 || containersOf(order.details, order.agency_id, 1).length > 0;
  if (!movesAny || order.agency.is_default) return order;
  return { ...order, container_remarks: await containerFacts(db, order) };
}

async function outcomeOf(
  context: Context,
  { order_id, client_id, status, findings }: Sale,
): Promise<Outcome> {
  if (order_id !== null) return withContainers(context.db, await orders.load(context, order_id));
  const reason = worded(context.actor.language, findings).map(({ text }) => text);
  return { status: status === 'held' ? status : 'dismissed', client_id, reason: reason.join('\n') };
}

/** An account that has since lost the store, or is inactive, leaves the sale to its sender. */
export async function sellerOf({ db, actor }: Context, storeId: number, id?: number | null): Promise<Actor> {
  const seller = id == null || id === actor.id ? actor : await loadActor(db, id);
  return seller && ownsStore(seller, storeId) ? { ...seller, apiKey: actor.apiKey } : actor;
}

/** Links the transfers that came before their sale. Gives whether there were any. */
export async function linkTransfers(context: Context, sale: CounterSale, row: Sale): Promise<boolean> {
  const isAllCash =
    paidWith(sale) >= row.total && sale.payments.every((one) => one.payment_method === 'cash');
  return !isAllCash && (await matchCode(context, row.store_id, row.payment_code, dayOf(row.sold_at))) > 0;
}

/** The columns of a sale that cannot post. Its lines get names, for when their products are gone. */
async function heldFor(db: Db, store: StoreRules, sale: CounterSale, { problems, reason }: Refusal) {
  const ids = sale.details.map(({ product_id }) => product_id);
  const products = db.selectFrom('products').select(['id', 'name']).where('store_id', '=', store.id);
  const known = byId(await products.where('id', 'in', ids).execute());
  const details = sale.details.map((line) => ({
    ...line,
    name: line.name ?? known.get(line.product_id)?.name,
  }));
  const findings = problems.map(({ field, message }): Finding => {
    const [list, index] = field.split('.');
    return {
      kind: 'refusal',
      message,
      field,
      subject: list === 'details' ? details[Number(index)]?.name : null,
    };
  });
  return {
    status: 'held' as const,
    total: paidWith(sale),
    request: JSON.stringify({ ...sale, details }),
    findings: stored(findings.length > 0 ? findings : [{ kind: 'refusal', message: reason }]),
  };
}

function postedAs({ id, total }: OrderView, findings: Finding[]) {
  const listed = { status: 'to_review', findings: stored(findings) } as const;
  return { order_id: id, total, ...(findings.length > 0 ? listed : ({ status: 'posted' } as const)) };
}

/** Takes a sale in, once for its `client_id`. An offline one is never refused: it posts, or is held for the owner. */
export async function takeSale(context: Context, services: Services, sale: CounterSale): Promise<Outcome> {
  const { db, actor } = context;
  const { client_id, offline } = sale;
  demand(actor, 'order-update');
  if (sale.payments.length > 0) demand(actor, 'takings-create');
  const store = await lockStore(context, sale.store_id);
  const [earlier] = await selectSent(context, client_id);
  if (earlier) return outcomeOf(context, earlier);
  if (!offline && (sale.over_limit || sale.allow_overdue)) demand(actor, 'debt-update');

  const created_at = now();
  const origin: Origin = {
    sold_at: sale.sold_at && sale.sold_at < created_at ? sale.sold_at : created_at,
    seller: await sellerOf(context, store.id, offline ? sale.sold_by : null),
  };
  const post = () => postSale(context, store, sale, origin);
  const posted = await (offline ? orRefusal(db, post) : post());
  const marks = { client_id, payment_code: counterCode(client_id), sold_at: origin.sold_at };
  const row = only(
    await insertSale(db, {
      ...marks,
      store_id: store.id,
      created_by: origin.seller.id,
      created_at,
      ...(posted instanceof Refusal
        ? await heldFor(db, store, sale, posted)
        : postedAs(posted.order, posted.findings)),
    }),
  );
  if (store.invoices_counter) for (const start of saleTaken.parts()) start(services, store.id);
  if (row.status !== 'posted') await offlineSales.created(context, row.id);
  if (posted instanceof Refusal || (await linkTransfers(context, sale, row))) return outcomeOf(context, row);
  const warning = worded(actor.language, stored(posted.expired))
    .map(({ text }) => text)
    .join(' ');
  const order = await withContainers(db, posted.order);
  // The order was read before it was known as a counter sale, whose goods have left with the customer.
  const asSale = { ...marks, sold_by_name: origin.seller.name, delivery_status: null };
  return { ...order, ...asSale, ...(warning && { warning }) };
}
