import { sumBy } from '../../../../domain/arithmetic';
import { distinct } from '../../../../domain/collections';
import { dayOf } from '../../../../domain/dates';
import { type Dong, formatMoney } from '../../../../domain/money';
import { walkInOf } from '../../../db/walk-in';
import type { Actor, Context } from '../../../http/context';
import { defineEvent } from '../../../http/modules';
import type { StoreRules } from '../../../http/scope';
import { stockMover } from '../../../ledgers/counted-moves';
import type { MoveStock } from '../../../ledgers/stock';
import { invalid } from '../../../messages/refusals';
import { approveDocument, dueDateOf, insertDraft, refuseInactive } from '../../../documents';
import { ofKnownContainers, storedEmpties } from '../../warehouse';
import { keepGiftTerms } from '../gifts';
import { orderType, type OrderView, postOrder, STRICTLY } from '../orders';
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

/** Saves and approves a counter sale's order, with its receipts. The caller holds the store's lock. */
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
  const header = { kind: 'order', party_id: agent.id, date, note, empties_json } as const;
  const document = await insertDraft(context, orderType, store.id, { ...header, ...order });
  await keepGiftTerms(db, document.id, terms);
  await enforce(() => refuseInactive(db, document.id, 'details'));

  const expired: Finding[] = [];
  const locked: typeof orderType = {
    ...orderType,
    isNewTrade: undefined,
    lock: async () => ({ document, stores: [store] }),
  };
  const approved = await approveDocument(context, locked, { id: document.id }, async ({ lines, posting }) => {
    const mover = stockMover(db, posting, {
      already_counted: 1,
      movedAt: sale.sold_at ? sold_at : undefined,
    });
    const leeway = {
      soldOn,
      mayGoShort: Boolean(offline || store.sells_short),
      isValuedOnItsDate: offline ? (true as const) : undefined,
    };
    const moveStock: MoveStock = (moves) => mover(moves.map((move) => ({ ...move, ...leeway })));
    const fields = await postOrder(
      context,
      { posting, moveStock },
      {
        document,
        agent,
        lines,
        amounts: document,
        due_date: dueDateOf(posting, null, agent),
        payments: sale.payments.map((payment, index) => ({ payment, path: `payments.${index}` })),
        pathOf: ({ position }) => `details.${position}`,
      },
      { enforce, sellers: distinct([actor, seller]), ...(!offline && { over_limit, allow_overdue }) },
    );
    // A sale of goods without lots pays no query for this, unless it is checked anyway.
    if (isEarlier || lines.some((line) => line.tracks_lots))
      expired.push(...(await expiryDepartures(db, soldOn, lines)));
    if (isEarlier)
      findings.push(
        ...expired,
        ...(await stockDepartures(db, store, posting, lines)),
        ...dateDepartures(sale.sold_at ?? sold_at, date),
      );
    return { fields };
  });
  if (isEarlier) {
    // By the id that was sent, so that the shift of an account that has since left is still put right.
    const sold_by = (offline && sale.sold_by) || seller.id;
    const missedShift = await countInItsShift(context, store, approved, { sold_at, sold_by });
    findings.push(...sellerDepartures(actor, seller, sold_by, missedShift));
  }
  if (store.invoices_counter) await saleToInvoice.tell(context, approved);
  return { order: approved, findings, expired };
}
