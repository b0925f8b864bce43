import { negate, sumBy } from '../../../../domain/arithmetic';
import { groupBy } from '../../../../domain/collections';
import { type Dong, formatMoney } from '../../../../domain/money';
import { demand } from '../../../http/access';
import type { Context } from '../../../http/context';
import { postDebt } from '../../../ledgers/debt';
import type { Posting } from '../../../ledgers/posting';
import { postSales } from '../../../ledgers/sales';
import type { MoveStock } from '../../../ledgers/stock';
import { invalid } from '../../../messages/refusals';
import {
  approveDocument,
  dueDateOf,
  goodsOf,
  insertApproved,
  lineFacts,
  type StoredLine,
} from '../../../documents';
import { debtElsewhere, overdueOf, requireParty, type TradingParty } from '../../catalogue';
import { payWithDocument } from '../../money';
import { orderType } from './order-type';
import { checkFloor } from './floor';
import { deliver } from './part-delivery';
import type { OrderView } from './queries';
import { freezePrices } from './repricing';
import type { OrderApproval } from './schema';

async function postGoodsSold(
  { db }: Context,
  posting: Posting,
  moveStock: MoveStock,
  agent: TradingParty,
  lines: StoredLine[],
  pathOf: (line: StoredLine) => string,
): Promise<(line: StoredLine) => Dong> {
  const moves = lines.flatMap((line) =>
    goodsOf(line).map(
      ({ product_id, quantity }) =>
        ({
          line_id: line.id,
          product_id,
          quantity: -quantity,
          movement: 'sale',
          worth: 'average',
          field: `${pathOf(line)}.quantity`,
        }) as const,
    ),
  );
  const entries = groupBy(await moveStock(moves), (entry) => entry.line_id);
  const costOf = ({ id }: Pick<StoredLine, 'id'>): Dong =>
    negate(sumBy(entries.get(id) ?? [], (entry) => entry.value));
  await postSales(db, posting, {
    party_id: agent.id,
    sales_id: agent.sales_id,
    isOrder: true,
    lines: lines.map(({ id, product_id, base_quantity, factor, vat, net, tax }) => ({
      line_id: id,
      product_id,
      factor,
      quantity: base_quantity,
      vat,
      net,
      tax,
      cost: costOf({ id }),
    })),
  });
  return costOf;
}

/** The limit is the business's, whose lock keeps the other stores' debts still. */
async function checkCreditLimit(
  { db }: Context,
  { id, name, credit_limit }: TradingParty,
  debtHere: Dong,
): Promise<void> {
  if (credit_limit === null) return;
  const debt = debtHere + (await debtElsewhere(db, id));
  if (debt <= credit_limit) return;
  throw invalid('over_limit', 'over_credit_limit', {
    name,
    debt: formatMoney(debt),
    limit: formatMoney(credit_limit),
    excess: formatMoney(debt - credit_limit),
  });
}

/** Over all the business's stores, of which only the sum is told. The walk-in agent is many customers. */
async function checkOverdue({ db }: Context, agent: TradingParty): Promise<void> {
  if (!agent.refuses_overdue || agent.is_default) return;
  const overdue = await overdueOf(db, agent.id);
  if (overdue > 0)
    throw invalid('allow_overdue', 'agent_overdue', { name: agent.name, overdue: formatMoney(overdue) });
}

export function approveOrder(
  context: Context,
  id: number,
  { details, payment, over_limit, allow_overdue, due_date: sentDueDate, ...approval }: OrderApproval,
): Promise<OrderView> {
  if (payment) demand(context.actor, 'abilities-create');
  if (over_limit || allow_overdue) demand(context.actor, 'debt-update');

  return approveDocument(context, orderType, { id, ...approval }, async (approving) => {
    const { lines: saved, posting, moveStock } = approving;
    const { store_id, date } = posting;
    const restsOnDraft = approval.version !== undefined || Boolean(payment ?? details);
    const {
      order: document,
      lines: drafted,
      isChanged,
    } = await freezePrices(context, approving, { date, restsOnDraft });
    const agent = await requireParty(context, 'agent', store_id, document.party_id);
    const given = sentDueDate ?? approving.document.due_date;
    const due_date = dueDateOf(posting, given, agent);
    const { lines, amounts } = await deliver(context, { ...document, due_date: given }, drafted, details);
    // A refusal points at the line where the user sees it, before part delivery moved it.
    const positions = new Map(drafted.map((line) => [line.id, line.position]));
    const pathOf = (line: StoredLine): string => `details.${positions.get(line.id) ?? line.position}`;
    const costOf = await postGoodsSold(context, posting, moveStock, agent, lines, pathOf);
    checkFloor(
      context.actor,
      document,
      lines.map((line) => ({ line, cost: costOf(line), path: pathOf(line) })),
    );

    const paid = payment?.value ?? 0;
    // A sale that is paid in full gives no credit, whatever the agent owes already.
    const givesCredit = paid < amounts.total;
    // Before it is posted, since a back-dated order may itself be overdue.
    if (givesCredit && !allow_overdue) await checkOverdue(context, agent);
    const debt = await postDebt(context.db, posting, {
      party: agent,
      amount: amounts.total,
      due_date,
      isOrder: true,
    });
    if (givesCredit && !over_limit) await checkCreditLimit(context, agent, debt - paid);
    const note = {
      store_id,
      date,
      kind: 'stock_out',
      stock_out_reason: 'sale',
      party_id: agent.id,
      delivered_order_id: id,
      prices_include_vat: document.prices_include_vat,
    } as const;
    await insertApproved(context, { ...note, ...amounts }, document.code);
    if (payment) await payWithDocument(context, posting, agent, 'receipt_voucher', payment);

    const fields = {
      ...amounts,
      due_date,
      sales_id: agent.sales_id,
      discount_promotion_id: document.discount_promotion_id,
    };
    return lines === drafted && !isChanged
      ? { fields }
      : { fields, before: { lines: lineFacts(saved) }, after: { lines: lineFacts(lines) } };
  });
}
