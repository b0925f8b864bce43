import { sumBy } from '../../../../domain/arithmetic';
import { distinct } from '../../../../domain/collections';
import { dayOf } from '../../../../domain/dates';
import { type Dong, formatMoney } from '../../../../domain/money';
import { now } from '../../../db/instants';
import { walkInOf } from '../../../db/walk-in';
import type { Actor, Context } from '../../../http/context';
import { defineEvent } from '../../../http/modules';
import type { StoreRules } from '../../../http/scope';
import { stockMover } from '../../../ledgers/counted-moves';
import type { MoveStock } from '../../../ledgers/stock';
import { invalid } from '../../../messages/refusals';
import {
  checkDate,
  dueDateOf,
  insertAndShowLines,
  insertApproved,
  recordMadeAndApproved,
  refuseInactive,
} from '../../../documents';
import { ofKnownContainers, storedEmpties } from '../../warehouse';
import { keepGiftTerms } from '../gifts';
import { loadOrder, orders, type OrderView, postOrder, STRICTLY } from '../orders';
import { countInItsShift } from '../shifts';
import { type Finding, noting } from './findings';
import {
  dateDepartures,
  expiryDepartures,
  firstDayAllowed,
  sellerDepartures,
  stockDepartures,
} from './offline';
import { priceAsSent, priceOnline } from './pricing';
import type { CounterSale } from './schema';

/** A sale has just been posted in a store that has each one invoiced. */
export const saleToInvoice = defineEvent<OrderView>();

/** When a sale was made, and by whom. */
export interface Origin {
  sold_at: string;
  seller: Actor;
}

export function paidWith({ payments }: Pick<CounterSale, 'payments'>): Dong {
  return sumBy(payments, ({ value }) => value);
}

/** Makes a counter sale's order, approved from the start, with its receipts. The caller holds the store's lock. */
export async function postSale(
  context: Context,
  store: StoreRules,
  sale: CounterSale,
  { sold_at, seller }: Origin,
): Promise<{ order: OrderView; findings: Finding[]; expired: Finding[] }> {
  const { db, actor } = context;
  const { offline, note, over_limit, allow_overdue } = sale;
  const findings: Finding[] = [];
  const enforce = offline ? noting(findings) : STRICTLY;
  // An online sale that gives its own time can pass a count or a shift just as well.
  const isEarlier = Boolean(offline || sale.sold_at);
  const soldOn = dayOf(sold_at);
  const request = { ...sale, agency_id: sale.agency_id ?? (await walkInOf(db, store.id)), date: soldOn };
  const { agent, order, terms } = await (offline ? priceAsSent : priceOnline)(
    context,
    store,
    request,
    findings,
  );
  if (agent.is_default && paidWith(sale) !== order.total)
    throw invalid('payments', 'walk_in_pays_total', {
      paid: formatMoney(paidWith(sale)),
      total: formatMoney(order.total),
    });

  const date = offline ? await firstDayAllowed(db, store, soldOn, order.lines) : soldOn;
  const { empties = [] } = sale;
  const back = offline ? await ofKnownContainers(db, store.id, empties) : empties;
  const empties_json = await storedEmpties(context, store.id, back);
  checkDate([store], date);
  const { lines: priced, ...amounts } = order;
  const due_date = dueDateOf({ date }, null, agent);
  const approved_at = now();
  const party = { party_id: agent.id, sales_id: agent.sales_id };
  const fields = {
    kind: 'order',
    store_id: store.id,
    date,
    due_date,
    note,
    empties_json,
    approved_at,
  } as const;
  const { posting, code } = await insertApproved(context, { ...fields, ...party, ...amounts });
  const document = { id: posting.document_id, code, ...fields, ...amounts };
  const lines = await insertAndShowLines(db, document, priced);
  await keepGiftTerms(db, document.id, terms);
  await enforce(() => refuseInactive(db, document.id, 'details'));

  const mover = stockMover(db, posting, { already_counted: 1, movedAt: sale.sold_at ? sold_at : undefined });
  const leeway = {
    soldOn,
    mayGoShort: Boolean(offline || store.sells_short),
    isValuedOnItsDate: offline ? (true as const) : undefined,
  };
  const moveStock: MoveStock = (moves) => mover(moves.map((move) => ({ ...move, ...leeway })));
  await postOrder(
    context,
    { posting, moveStock },
    {
      document,
      agent,
      lines,
      amounts,
      due_date,
      payments: sale.payments.map((payment, index) => ({
        payment: { ...payment, approved_at },
        path: `payments.${index}`,
      })),
      pathOf: ({ position }) => `details.${position}`,
    },
    { enforce, sellers: distinct([actor, seller]), ...(!offline && { over_limit, allow_overdue }) },
  );
  const approved = await loadOrder(context, document.id, lines);
  await recordMadeAndApproved(context, orders, approved);

  // A sale of goods without lots pays no query for this, unless it is checked anyway.
  const mayBeExpired = isEarlier || lines.some((line) => line.tracks_lots);
  const expired = mayBeExpired ? await expiryDepartures(db, soldOn, lines) : [];
  if (isEarlier) {
    findings.push(
      ...expired,
      ...(await stockDepartures(db, store, posting, lines)),
      ...dateDepartures(sale.sold_at ?? sold_at, date),
    );
    // By the id that was sent, so that the shift of an account that has since left is still put right.
    const sold_by = (offline && sale.sold_by) || seller.id;
    const missedShift = await countInItsShift(context, store, approved, { sold_at, sold_by });
    findings.push(...sellerDepartures(actor, seller, sold_by, missedShift));
  }
  if (store.invoices_counter) await saleToInvoice.tell(context, approved);
  return { order: approved, findings, expired };
}
