import { negate, sumBy } from '../../../../domain/arithmetic';
import { groupBy } from '../../../../domain/collections';
import type { Day } from '../../../../domain/dates';
import { amountOf } from '../../../../domain/quantity';
import { returnedPart } from '../../../../domain/valuation';
import { sentOr } from '../../../db/names';
import { demand } from '../../../http/access';
import { pick } from '../../../http/audit';
import type { Context } from '../../../http/context';
import { containersOf, postContainers } from '../../../ledgers/containers';
import { releaseCovers } from '../../../ledgers/cover-releases';
import { postDebt } from '../../../ledgers/debt';
import type { Posting } from '../../../ledgers/posting';
import { postSales } from '../../../ledgers/sales';
import {
  type MoveStock,
  originalStockEntries,
  type StockEntry,
  type StockMove,
} from '../../../ledgers/stock';
import { invalid } from '../../../messages/refusals';
import {
  approveDocument,
  checkNotBefore,
  loadLines,
  priceLines,
  replaceLines,
  saveDraft,
} from '../../../documents';
import { requireParty } from '../../catalogue';
import { checkOrderCredit, noteAwaitedInvoices, payWithDocument } from '../../money';
import { linesOfOrder, type ReturnLine } from './lines';
import { looseLines } from './loose-lines';
import { returnType, type ReturnView } from './queries';
import type { ReturnApproval, ReturnSave } from './schema';
import { findSold, type Sold } from './sold';

async function requireSold(
  context: Context,
  storeId: number,
  orderId: number,
  date: Day | null | undefined,
): Promise<Sold> {
  const order = await findSold(context, orderId, storeId);
  if (!order) throw invalid('order_id', 'order_not_approved');
  if (date) checkNotBefore(order, date);
  return order;
}

export function saveReturn(context: Context, input: ReturnSave): Promise<ReturnView> {
  return saveDraft(context, returnType, input, async (store, current) => {
    const corrected_order_id = sentOr(input.order_id, current?.corrected_order_id ?? null);
    const order =
      corrected_order_id === null
        ? undefined
        : await requireSold(context, store.id, corrected_order_id, input.date);
    if (order && (input.agency_id ?? order.party_id) !== order.party_id)
      throw invalid('order_id', 'not_agents_order');
    const agent = await requireParty(
      context,
      'agent',
      store.id,
      order?.party_id ?? input.agency_id ?? current?.party_id,
    );
    const waives_gifts = input.waives_gifts ?? (input.details && 0);
    const header = { kind: 'return', corrected_order_id, party_id: agent.id, waives_gifts } as const;

    if (!input.details && current?.corrected_order_id !== corrected_order_id)
      throw invalid('details', 'min_items', { min: 1 });
    if (order) {
      const amounts = input.details && linesOfOrder(order, input.details);
      if (amounts) await checkOrderCredit(context.db, order, amounts.lines, 'details');
      // The shares of an order's lines are always stated before VAT.
      return { ...header, ...amounts, prices_include_vat: 0 };
    }

    const saved = current ? await loadLines(context.db, current.id) : [];
    const lines = input.details ? await looseLines(context, store, input.details, saved) : saved;
    const prices_include_vat = input.prices_include_vat ?? current?.prices_include_vat ?? 0;
    return {
      ...header,
      ...priceLines(lines, 'details', { prices_include_vat: prices_include_vat === 1 }),
      prices_include_vat,
    };
  });
}

/** A line of an order comes back at its share of what each of its movements cost; any other like a surplus. */
function movesOf(line: ReturnLine, index: number, sale: Map<number, StockEntry[]>): StockMove[] {
  const { id = 0, progress, source_line_id, unit_cost } = line;
  const subject = { line_id: id, movement: 'return', field: `details.${index}.quantity` } as const;
  if (!line.restock) return [];
  if (!progress) {
    const statedWorth = unit_cost === null ? undefined : amountOf(line.quantity, unit_cost);
    return [
      {
        ...subject,
        product_id: line.product_id,
        quantity: line.base_quantity,
        worth: 'surplus',
        statedWorth,
      },
    ];
  }
  return (sale.get(source_line_id ?? 0) ?? []).map(({ product_id, quantity, value }) => {
    const worth = returnedPart(negate(value), progress);
    return {
      ...subject,
      product_id,
      quantity: returnedPart(negate(quantity), progress),
      worth,
      counterpart: worth,
    };
  });
}

async function postGoodsReturned(
  { db }: Context,
  posting: Posting,
  moveStock: MoveStock,
  lines: ReturnLine[],
  seller: { party_id: number; sales_id: number | null },
  order?: Sold,
): Promise<void> {
  const sale = groupBy(
    order ? await originalStockEntries(db, { ...posting, document_id: order.id }) : [],
    (entry) => entry.line_id,
  );
  const entries = groupBy(
    await moveStock(lines.flatMap((line, index) => movesOf(line, index, sale))),
    (entry) => entry.line_id,
  );
  if (order) await releaseCovers(db, posting, order.id);
  await postSales(db, posting, {
    ...seller,
    lines: lines.map(({ id = 0, product_id, base_quantity, factor, vat, net, tax }) => ({
      line_id: id,
      product_id,
      factor,
      vat,
      quantity: negate(base_quantity),
      net: negate(net),
      tax: negate(tax),
      cost: sumBy(entries.get(id) ?? [], (entry) => entry.gain - entry.value),
    })),
  });
}

export async function approveReturn(
  context: Context,
  id: number,
  { payment, ...approval }: ReturnApproval,
): Promise<ReturnView> {
  if (payment) demand(context.actor, 'takings-create');
  const approved = await approveDocument(
    context,
    returnType,
    { id, ...approval },
    async ({ document, lines: drafted, posting, moveStock }) => {
      const agent = await requireParty(context, 'agent', document.store_id, document.party_id);
      const order =
        document.corrected_order_id === null
          ? undefined
          : await requireSold(context, document.store_id, document.corrected_order_id, posting.date);
      // Other returns may have been approved since the draft was saved, which changes its shares.
      const requests = drafted.map((line) => ({
        saved: { id: line.id, unit: { name: line.unit, factor: line.factor } },
        order_detail_id: line.source_line_id,
        quantity: line.quantity,
        restock: line.restock ?? 1,
        ...pick(line, ['lot', 'expires_on']),
      }));
      const amounts = order ? linesOfOrder(order, requests) : { ...document, lines: drafted };
      if (order) {
        await checkOrderCredit(context.db, order, amounts.lines, 'details');
        await replaceLines(context.db, document, amounts.lines);
      }

      const { sales_id } = order ?? agent;
      await postGoodsReturned(
        context,
        posting,
        moveStock,
        amounts.lines,
        { party_id: agent.id, sales_id },
        order,
      );
      await postContainers(context.db, posting, containersOf(amounts.lines, agent.id, -1));
      await postDebt(context.db, posting, {
        party: agent,
        amount: negate(amounts.total),
        settles_id: order?.id,
        refunded: payment?.value,
      });
      if (payment)
        await payWithDocument(context, posting, { ...agent, sales_id }, 'payment_voucher', payment);
      return { fields: { ...pick(amounts, ['sub_total', 'total_vat', 'total']), sales_id } };
    },
  );
  if (approved.corrected_order_id !== null)
    await noteAwaitedInvoices(context.db, approved.corrected_order_id);
  return approved;
}
