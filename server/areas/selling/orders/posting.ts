import { negate, sumBy } from '../../../../domain/arithmetic';
import { groupBy } from '../../../../domain/collections';
import type { Day } from '../../../../domain/dates';
import { type Dong, formatMoney } from '../../../../domain/money';
import { pick } from '../../../http/audit';
import type { Actor, Context } from '../../../http/context';
import { containersOf, emptiesOn, postContainers, takenBack } from '../../../ledgers/containers';
import { postDebt } from '../../../ledgers/debt';
import { postSales } from '../../../ledgers/sales';
import { invalid } from '../../../messages/refusals';
import {
  type Approving,
  type Document,
  goodsOf,
  insertApproved,
  type Payment,
  type StoredLine,
} from '../../../documents';
import { debtElsewhere, overdueOf, type TradingParty } from '../../catalogue';
import { payWithDocument } from '../../money';
import { checkFloor } from './floor';
import { AMOUNTS, type Delivery } from './part-delivery';
import type { OrderApproval } from './schema';

type Books = Pick<Approving, 'posting' | 'moveStock'>;

/** An order whose lines and prices are final. A path is a place in the request, such as `details.2`. */
interface Sale extends Delivery {
  document: Pick<Document, 'id' | 'code' | 'prices_include_vat' | 'discount_promotion_id' | 'empties_json'>;
  agent: TradingParty;
  due_date: Day;
  payments: readonly { payment: Payment & { approved_at?: string }; path: string }[];
  pathOf(line: StoredLine): string;
}

/** Runs a check that writes nothing, and decides what becomes of its refusal. */
export type Enforce = (check: () => Promise<void> | void) => Promise<void>;
export const STRICTLY: Enforce = async (check) => check();

interface Rules extends Pick<OrderApproval, 'over_limit' | 'allow_overdue'> {
  enforce?: Enforce;
  /** Those whose floors count. */
  sellers?: readonly Actor[];
}

async function postGoodsSold(
  { db }: Context,
  { posting, moveStock }: Books,
  { agent, lines, pathOf }: Sale,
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

/** Posts an order's stock, sales and debt, with its stock-out note and receipts. */
export async function postOrder(
  context: Context,
  books: Books,
  sale: Sale,
  { over_limit, allow_overdue, enforce = STRICTLY, sellers = [context.actor] }: Rules,
): Promise<void> {
  const { posting } = books;
  const { document, agent, lines, due_date, payments, pathOf } = sale;
  const amounts = pick(sale.amounts, AMOUNTS);
  const costOf = await postGoodsSold(context, books, sale);
  const sold = lines.map((line) => ({ line, cost: costOf(line), path: pathOf(line) }));
  for (const seller of sellers) await enforce(() => checkFloor(seller, document, sold));

  const paid = sumBy(payments, ({ payment }) => payment.value);
  // A sale that is paid in full gives no credit, whatever the agent owes already.
  const givesCredit = paid < amounts.total;
  // Before it is posted, since a back-dated order may itself be overdue.
  if (givesCredit && !allow_overdue) await enforce(() => checkOverdue(context, agent));
  const debt = await postDebt(context.db, posting, {
    party: agent,
    amount: amounts.total,
    due_date,
    isOrder: true,
  });
  if (givesCredit && !over_limit) await enforce(() => checkCreditLimit(context, agent, debt - paid));

  await postContainers(context.db, posting, [
    ...containersOf(lines, agent.id, 1),
    ...takenBack(emptiesOn(document), agent.id),
  ]);

  const note = {
    ...pick(posting, ['store_id', 'date']),
    kind: 'stock_out',
    stock_out_reason: 'sale',
    party_id: agent.id,
    delivered_order_id: document.id,
    prices_include_vat: document.prices_include_vat,
  } as const;
  await insertApproved(context, { ...note, ...amounts }, document.code);
  for (const { payment, path } of payments)
    await payWithDocument(context, posting, agent, 'receipt_voucher', payment, path);
}
