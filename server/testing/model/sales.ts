import fc from 'fast-check';
import { ok } from '../api';
import { amountsOf, ratio, subTotalOf, total } from './amounts';
import type { DraftOrder, Move, OrderLine, Posted } from './books';
import { handedBack } from './containers';
import { dueOn, isRefusedCredit } from './dues';
import { asSent, backdating, inCans, choice, chosen, command, linesUpTo, payment, sometimes } from './inputs';
import { notePayment, paying, type Payment } from './money';
import { priced } from './price-rules';
import { expectVerdict, type World } from './world';

const approval = {
  /** The percent of each line that is delivered. */
  delivered: sometimes(
    fc.array(fc.constantFrom(0, 33, 50, 100), { minLength: 3, maxLength: 3 }),
    [100, 100, 100],
  ),
  payment: sometimes(payment, null),
  empties: sometimes(fc.nat(5), 0),
  backdating,
};

/** What a line takes out of stock. */
export function movesOf(line: OrderLine): Move[] {
  return line.parts.map(({ product, quantity }) => ({
    product,
    quantity: -ratio(inCans(line), quantity, 1_000),
  }));
}

export function orderOf(
  world: World,
  posted: Pick<Posted, 'id' | 'date' | 'moves' | 'party'>,
  lines: (OrderLine & { id: number })[],
  amounts: { net: number; tax: number }[],
): Posted {
  const unclaimed = [...posted.moves];
  return {
    ...posted,
    path: '/orders',
    due: dueOn(world, posted.party, posted.date),
    debt: total(amounts, ({ net, tax }) => net + tax),
    net: total(amounts, ({ net }) => net),
    cost: total(posted.moves, ({ value }) => -value),
    lines: lines.map((line, index) => ({
      ...line,
      ...amounts[index],
      moves: unclaimed.splice(0, line.parts.length),
    })),
  };
}

async function approve(
  world: World,
  draft: DraftOrder,
  date: string,
  input: { delivered: number[]; payment: Payment | null; empties?: number },
) {
  const { shop, books } = world;
  const { details: saved } = await shop.order(draft);
  const now = draft.lines.map((line, index) => ({
    ...line,
    id: saved[index].id,
    quantity: ratio(line.quantity, input.delivered[index] ?? 100, 100),
  }));
  const rest = draft.lines
    .map((line, index) => ({ ...line, quantity: line.quantity - now[index].quantity }))
    .filter((line) => line.quantity > 0);
  const kept = now.filter((line) => line.quantity > 0);
  const former = total(draft.lines, subTotalOf);
  const discount = former === 0 ? 0 : ratio(draft.discount, total(kept, subTotalOf), former);

  const amounts = amountsOf(kept, discount, world.prices_include_vat === 1);
  const debt = total(amounts, ({ net, tax }) => net + tax);
  const unpaid = debt - (input.payment?.value ?? 0);
  const limit = world.agents.find(({ id }) => id === draft.party).credit_limit ?? Infinity;
  const isWithinLimit =
    unpaid <= 0 || (books.debtOf(draft.party) + unpaid <= limit && !isRefusedCredit(world, draft.party));

  const moves = kept.length > 0 && isWithinLimit && books.move(kept.flatMap(movesOf), date);
  const details = now.map(({ id, quantity }) => ({ id, quantity: quantity / 1_000 }));
  const reply = await shop.api.post(`/orders/approve/${draft.id}`, {
    details,
    payment: paying(world, input.payment),
    empties: [{ container_id: world.containers.crate, quantity: input.empties ?? 0 }],
  });
  if (!expectVerdict(reply, Boolean(moves)) || !moves) return false;

  const order = orderOf(world, { id: draft.id, date, moves, party: draft.party }, kept, amounts);
  order.held = handedBack(world, draft.party, input.empties ?? 0);
  books.documents.push(order);
  await notePayment(world, order, input.payment, 1);
  if (rest.length > 0) {
    const left = Math.min(draft.discount - discount, total(rest, subTotalOf));
    world.backOrders.push({
      id: reply.body.data.back_order_id,
      party: draft.party,
      lines: rest,
      discount: left,
    });
  }
  return true;
}

export const sale = command(
  10,
  {
    agent: choice,
    lines: linesUpTo(4),
    percentOff: sometimes(fc.nat(100), 0),
    isTyped: fc.boolean(),
    ...approval,
  },
  async (world, input) => {
    const date = world.day(input.backdating);
    const agent = chosen(world.agents, input.agent);
    const asked = input.lines.map((line) => {
      const { id, isGoods, parts } = chosen(world.sellable, line.product);
      const isTyped = input.isTyped ?? true;
      return { ...line, product: id, parts, inCartons: line.inCartons && isGoods, isTyped };
    });
    const { lines, discount: earned } = priced(world, agent.id, date, asked);
    const typed = ratio(total(lines, subTotalOf), input.percentOff, 100);
    const discount = typed || earned;
    const sent = asked.map((line) =>
      asSent(line.product, { ...line, price: line.isTyped ? line.price : undefined }),
    );
    const { id } = await world.shop.draftOrder(agent, sent, { date, discount_amount: typed });
    const taxed = world.is_company ? lines : lines.map((line) => ({ ...line, vat: 0 }));
    return approve(world, { id, party: agent.id, lines: taxed, discount }, date, input);
  },
);

export const creditLimit = command(
  1,
  { limit: fc.constantFrom(0, 200_000, null) },
  async (world, { limit }) => {
    const agent = world.agents.at(-1);
    Object.assign(
      agent,
      await ok(world.shop.api.post('/agency/upsert', { id: agent.id, credit_limit: limit })),
    );
    return true;
  },
);

export const backOrder = command(3, approval, async (world, input) => {
  const draft = world.backOrders.shift();
  if (!draft) return false;
  const date = world.day(input.backdating);
  await ok(world.shop.api.post('/orders/upsert', { id: draft.id, date }));
  return approve(world, draft, date, input);
});
