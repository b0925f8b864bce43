import fc from 'fast-check';
import { ok } from '../api';
import { CARTON, looseReturnsOf, returnsOf } from '../documents';
import { amountsOf, ratio, total } from './amounts';
import type { Books, Move, Posted, SoldLine } from './books';
import { packing } from './containers';
import { asSent, backdating, inCans, choice, chosen, command, linesUpTo, payment, sometimes } from './inputs';
import { notePayment, paying, type Payment } from './money';
import { fitsOrder, shareOut } from './money-rules';
import { movesOf } from './sales';
import { expectVerdict, type World } from './world';

const restock = sometimes(fc.constant(false), true);
const approval = { payment: sometimes(payment, null), backdating };

interface Credit extends Pick<Posted, 'id' | 'date' | 'party' | 'settles' | 'returned' | 'held'> {
  amounts: { vat?: number; net: number; tax: number }[];
  goods: Move[];
}

async function approve(world: World, { amounts, goods, ...fields }: Credit, refund: Payment | null) {
  const before = [...world.books.entries];
  const moves = world.books.move(goods, fields.date);
  const reply = await returnsOf(world.shop.api).tryApprove(fields, { payment: paying(world, refund) });
  if (!expectVerdict(reply, Boolean(moves))) return false;
  const order = world.books.orders().find(({ id }) => id === fields.settles);
  const posted = {
    ...fields,
    releases: order && world.books.releaseCovers(before, order, goods, fields.date),
    path: '/warranty_refund',
    moves,
    charges: amounts.map(({ vat, net, tax }) => ({ vat, net: -net, tax: -tax })),
    debt: total(amounts, ({ net, tax }) => -net - tax),
    net: total(amounts, ({ net }) => -net),
    cost: total(moves, (move, index) => -(goods[index].value ?? move.value)),
  };
  world.books.documents.push(shareOut(world, posted, refund?.value));
  await notePayment(world, posted, refund, -1);
  return true;
}

/** The unit asked for, or the line's own. Only goods come in cartons. */
function unitOf(line: SoldLine, isOther: boolean) {
  const isSwitched = isOther && line.parts.length === 1;
  const inCartons = line.inCartons !== isSwitched;
  const factor = inCartons ? CARTON.factor : 1;
  // The line's own unit and the base unit can name all that is left, so they round it up.
  const mostOf = (base: number) => (inCartons && isSwitched ? Math.floor : Math.ceil)(base / factor);
  return { inCartons, factor, mostOf, unit: isSwitched ? (inCartons ? CARTON.name : 'Lon') : undefined };
}

/** Neither returned nor exchanged, in thousandths of a can. */
function returnableOf(books: Books, line: SoldLine, ...drafts: Pick<Posted, 'returned'>[]): number {
  const exchanged = total(books.documents, ({ exchanged: part }) =>
    part?.line === line ? part.quantity : 0,
  );
  return Math.max(inCans(line) - books.returnedOf(line, ...drafts) - exchanged, 0);
}

const inOtherUnit = sometimes(fc.constant(true), false);

// Mostly small parts of one line, since rounding goes wrong between the parts.
const returnedLines = fc.array(
  fc.record({
    line: sometimes(choice, 0),
    percent: fc.constantFrom(7, 13, 21, 33, 50, 100),
    restock,
    inOtherUnit,
  }),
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

    const sent = input.lines.map((asked): [number, number, object] => {
      const line = chosen(order.lines, asked.line);
      const { unit, factor, mostOf } = unitOf(line, asked.inOtherUnit);
      const [sold, before, left] = [
        inCans(line),
        books.returnedOf(line, credit),
        returnableOf(books, line, credit),
      ];
      const quantity = Math.max(
        asked.percent === 100 ? mostOf(left) : ratio(sold, asked.percent, 100 * factor),
        1,
      );
      const now = Math.min(quantity * factor, left);
      const share = (figure: number) => ratio(figure, before + now, sold) - ratio(figure, before, sold);
      isAllowed &&= quantity <= mostOf(left);
      credit.returned.push({ line, quantity: now });
      credit.amounts.push({ vat: line.vat, net: share(line.net), tax: share(line.tax) });
      if (asked.restock)
        credit.goods.push(
          ...line.moves.map((move) => ({
            ...move,
            quantity: share(-move.quantity),
            value: share(-move.value),
          })),
        );
      return [order.lines.indexOf(line), quantity / 1_000, { unit, restock: asked.restock }];
    });
    isAllowed &&= fitsOrder(books, order, credit.amounts);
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
  { agent: choice, lines: linesUpTo(2), restock, includesVat: fc.boolean(), ...approval },
  async (world, input) => {
    const date = world.day(input.backdating);
    const agent = chosen(world.agents, input.agent);
    const lines = input.lines.map((line) => ({ ...line, product: chosen(world.goods, line.product) }));
    const sent = lines.map((line) => asSent(line.product, line, { restock: input.restock }));
    const { id } = await looseReturnsOf(world.shop.api).draft(agent, sent, {
      date,
      prices_include_vat: input.includesVat,
    });
    const amounts = amountsOf(
      world.is_company ? lines : lines.map((line) => ({ ...line, vat: 0 })),
      0,
      input.includesVat,
    );
    const goods = input.restock
      ? lines.map((line) => ({
          product: line.product,
          quantity: world.books.inBaseUnits(line.product, inCans(line)),
        }))
      : [];
    return approve(
      world,
      { id, date, party: agent.id, amounts, goods, held: packing(world, agent.id, lines, -1) },
      input.payment,
    );
  },
);

export const warrantyExchange = command(
  2,
  { order: choice, line: choice, inOtherUnit },
  async ({ shop, books, today }, input) => {
    const line = chosen(chosen(books.orders(), input.order)?.lines ?? [], input.line);
    if (!line) return false;
    const { unit, factor, inCartons, mostOf } = unitOf(line, input.inOtherUnit);
    const returned = books.returnedOf(line);
    const quantity = Math.min(mostOf(inCans(line) - returned), 1_000);
    if (quantity === 0) return false;
    // A cancelled exchange has opened its ticket again.
    for (const open of await ok(shop.api.get('/warranty', { status: 'received' })))
      await ok(shop.api.post(`/warranty/step/${open.id}`, { status: 'refused' }));
    const { id } = await ok(
      shop.api.post('/warranty', {
        order_detail_id: line.id,
        quantity: quantity / 1_000,
        unit,
        problem: 'Hỏng',
        out_of_warranty: true,
      }),
    );
    const isRefunded = returned > 0 && quantity > mostOf(returnableOf(books, line));
    const moves =
      !isRefunded && line.parts.length > 0 && books.move(movesOf({ ...line, quantity, inCartons }), today);
    const reply = await shop.api.post(`/warranty/step/${id}`, { status: 'returned', exchange: true });
    const isPosted = expectVerdict(reply, Boolean(moves));
    if (moves) {
      const exchanged = { line, quantity: quantity * factor };
      books.documents.push({
        id: reply.body.data.exchange_id,
        path: '/receipt',
        date: today,
        moves,
        exchanged,
      });
    } else await ok(shop.api.post(`/warranty/step/${id}`, { status: 'refused' }));
    return isPosted;
  },
);
