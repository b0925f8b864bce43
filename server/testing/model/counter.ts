import fc from 'fast-check';
import { counterOf } from '../counter';
import { daysAgo } from '../shop';
import { amountsOf, ratio, subTotalOf, total } from './amounts';
import { asSent, backdating, choice, chosen, command, fund, linesUpTo, sometimes } from './inputs';
import { notePayment, paying } from './money';
import { movesOf, orderOf } from './sales';

/** Made offline, since a story is in the past. It is large enough to sell short, and is never refused. */
export const counterSale = command(
  6,
  { agent: choice, lines: linesUpTo(14), percentOff: sometimes(fc.nat(100), 0), fund, backdating },
  async (world, input) => {
    const { shop, books } = world;
    const soldOn = world.day(input.backdating);
    const agent = chosen(world.agents, input.agent);
    const lines = input.lines.map((line) => {
      const { id, isGoods, parts } = chosen(world.sellable, line.product);
      const vat = world.is_company ? line.vat : 0;
      return { ...line, product: id, parts, vat, inCartons: line.inCartons && isGoods };
    });
    const discount = ratio(total(lines, subTotalOf), input.percentOff, 100);
    const amounts = amountsOf(lines, discount, world.prices_include_vat === 1);
    const value = total(amounts, ({ net, tax }) => net + tax);
    const payment = value > 0 ? { value, fund: input.fund } : null;

    const leaving = lines.flatMap(movesOf);
    const isTooEarly = (day: string) =>
      leaving.some(({ product }) => books.hasArrivedSince(product, day, { counts: false }));
    let age = Math.round((Date.parse(daysAgo(0)) - Date.parse(soldOn)) / 86_400_000);
    while (isTooEarly(daysAgo(age))) age--;
    const date = daysAgo(age);
    const moves = books.move(leaving, date, { soldOn });

    const sold = await counterOf(shop.api).sell(
      lines.map((line) => asSent(line.product, line)),
      {
        agency_id: agent.id,
        discount_amount: discount,
        payments: payment ? [paying(world, payment)] : [],
        offline: true,
        sold_at: `${soldOn}T03:00:00Z`,
      },
    );
    const kept = lines.map((line, index) => ({ ...line, id: sold.details[index].id }));
    const order = orderOf(world, { id: sold.id, date, moves, party: agent.id }, kept, amounts);
    books.documents.push(order);
    await notePayment(world, order, payment, 1);
    return books.soldShort.size > 0;
  },
);
