import { demand } from '../../../http/access';
import type { Context } from '../../../http/context';
import { invalid } from '../../../messages/refusals';
import { type Document, goodsOf, withQuantity } from '../../../documents';
import { approveReceipt, saveReceipt } from '../../buying';
import { exchangeBar, findTicketLine } from './exchange-bar';
import { tickets, type TicketView } from './queries';
import { addStep, OPEN_STATUSES } from './steps';

/** Gives the id of the approved stock-out. */
export async function takeReplacement(context: Context, ticket: TicketView): Promise<number> {
  demand(context.actor, 'inventory-create');
  const line = await findTicketLine(context, ticket);
  if (!line) throw invalid('exchange', 'exchange_order_cancelled', { code: ticket.order_code });
  if (exchangeBar(ticket, line)) throw invalid('exchange', 'exchange_refunded', { product: line.name });

  const parts = goodsOf(withQuantity({ ...line, factor: ticket.factor }, ticket.quantity)).filter(
    (part) => part.quantity > 0,
  );
  const goods = await context.db
    .selectFrom('products')
    .select('id')
    .where('kind', '=', 'goods')
    .where('id', 'in', [0, ...parts.map((part) => part.product_id)])
    .execute();
  const items = parts.filter((part) => goods.some(({ id }) => id === part.product_id));
  if (items.length === 0) throw invalid('exchange', 'goods_only', { product: line.name });
  const draft = await saveReceipt(context, {
    store_id: ticket.store_id,
    receipt_type: 1,
    reason: 'internal',
    note: ticket.code,
    items,
  });
  return (await approveReceipt(context, draft.id, { isForCustomer: true })).id;
}

/** With its replacement back in stock, a ticket is open again, as it was before the exchange. */
export async function undoExchange(
  context: Context,
  { id, stock_out_reason, cancel_reason }: Document,
): Promise<void> {
  if (stock_out_reason !== 'internal') return;
  const exchanged = await context.db
    .selectFrom('warranty_tickets')
    .select('id')
    .where('exchange_id', '=', id)
    .executeTakeFirst();
  if (!exchanged) return;
  const ticket = await tickets.load(context, exchanged.id);
  const status = ticket.steps.findLast((step) => OPEN_STATUSES.includes(step.status))?.status ?? 'received';
  await context.db.updateTable('warranty_tickets').set({ status }).where('id', '=', ticket.id).execute();
  await addStep(context, ticket, { status, note: cancel_reason, exchange_id: id });
  await tickets.changed(context, ticket);
}
