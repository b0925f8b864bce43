import fc from 'fast-check';
import { ok } from '../api';
import { looseReturnsOf, returnsOf } from '../documents';
import { amountsOf, ratio, total } from './amounts';
import type { Move, Posted } from './books';
import {
  asSent,
  backdating,
  baseQuantity,
  choice,
  chosen,
  command,
  linesUpTo,
  payment,
  sometimes,
} from './inputs';
import { notePayment, type Payment } from './money';
import { movesOf } from './sales';
import { expectVerdict, type World } from './world';

const restock = sometimes(fc.constant(false), true);
const approval = { payment: sometimes(payment, null), backdating };

interface Credit extends Pick<Posted, 'id' | 'date' | 'party' | 'settles' | 'returned'> {
  amounts: { net: number; tax: number }[];
  goods: Move[];
}

async function approve(world: World, { amounts, goods, ...fields }: Credit, refund: Payment | null) {
  await returnsOf(world.shop.api).approve(fields, { payment: refund });
  const moves = world.books.move(goods, fields.date);
  const posted = {
    ...fields,
    path: '/warranty_refund',
    moves,
    debt: total(amounts, ({ net, tax }) => -net - tax),
    net: total(amounts, ({ net }) => -net),
    cost: total(moves, (move, index) => -(goods[index].value ?? move.value)),
  };
  world.books.documents.push(posted);
  await notePayment(world, posted, refund, -1);
  return true;
}

// Mostly small parts of one line, since rounding goes wrong between the parts.
const returnedLines = fc.array(
  fc.record({ line: sometimes(choice, 0), percent: fc.constantFrom(7, 13, 21, 33, 50, 100), restock }),
  { minLength: 1, maxLength: 3 },
);

export const orderReturn = command(
  6,
  { order: choice, lines: returnedLines, ...approval },
  async (world, input) => {
    const { books } = world;
    const order = chosen(books.orders(), input.order);
    if (!order) return false;
    const date = world.day(input.backdating);
    const credit: Credit = {
      id: 0,
      date,
      party: order.party,
      settles: order.id,
      amounts: [],
      goods: [],
      returned: [],
    };
    let isAllowed = date >= order.date;

    const sent = input.lines.map(({ line: index, percent, restock: isFit }): [number, number, object] => {
      const line = chosen(order.lines, index);
      const quantity = Math.max(ratio(line.quantity, percent, 100), 1);
      const before = books.returnedOf(line, credit);
      const share = (figure: number) =>
        ratio(figure, before + quantity, line.quantity) - ratio(figure, before, line.quantity);
      isAllowed &&= before + quantity <= line.quantity;
      credit.returned.push({ line, quantity });
      credit.amounts.push({ net: share(line.net), tax: share(line.tax) });
      if (isFit)
        credit.goods.push(
          ...line.moves.map((move) => ({
            ...move,
            quantity: share(-move.quantity),
            value: share(-move.value),
          })),
        );
      return [order.lines.indexOf(line), quantity / 1_000, { restock: isFit }];
    });
    const reply = await returnsOf(world.shop.api).trySave({ id: order.id, details: order.lines }, sent, {
      date,
    });
    return (
      expectVerdict(reply, isAllowed) && approve(world, { ...credit, id: reply.body.data.id }, input.payment)
    );
  },
);

export const looseReturn = command(
  2,
  { agent: choice, lines: linesUpTo(2), restock, ...approval },
  async (world, input) => {
    const date = world.day(input.backdating);
    const agent = chosen(world.agents, input.agent);
    const lines = input.lines.map((line) => ({ ...line, product: chosen(world.goods, line.product) }));
    const sent = lines.map((line) => asSent(line.product, line, { restock: input.restock }));
    const { id } = await looseReturnsOf(world.shop.api).draft(agent, sent, { date });
    const amounts = amountsOf(world.is_company ? lines : lines.map((line) => ({ ...line, vat: 0 })));
    const goods = input.restock
      ? lines.map((line) => ({ product: line.product, quantity: baseQuantity(line) }))
      : [];
    return approve(world, { id, date, party: agent.id, amounts, goods }, input.payment);
  },
);

export const warrantyExchange = command(
  2,
  { order: choice, line: choice },
  async ({ shop, books, today }, input) => {
    const line = chosen(chosen(books.orders(), input.order)?.lines ?? [], input.line);
    const quantity = line ? Math.min(line.quantity - books.returnedOf(line), 1_000) : 0;
    if (quantity === 0) return false;
    const { id } = await ok(
      shop.api.post('/warranty', {
        order_detail_id: line.id,
        quantity: quantity / 1_000,
        problem: 'Hỏng',
        out_of_warranty: true,
      }),
    );
    const moves = line.parts.length > 0 && books.move(movesOf({ ...line, quantity }), today);
    const reply = await shop.api.post(`/warranty/step/${id}`, { status: 'returned', exchange: true });
    const isPosted = expectVerdict(reply, Boolean(moves));
    if (moves)
      books.documents.push({ id: reply.body.data.exchange_id, path: '/receipt', date: today, moves });
    else await ok(shop.api.post(`/warranty/step/${id}`, { status: 'refused' }));
    return isPosted;
  },
);
