import fc from 'fast-check';
import { transfersOf } from '../documents';
import { ratio } from './amounts';
import { asSent, backdating, choice, chosen, command, inCans, linesUpTo } from './inputs';
import { expectVerdict } from './world';

export function transfer(weight: number, direction: 'out' | 'back') {
  return command(
    weight,
    { lines: linesUpTo(direction === 'out' ? 4 : 1), later: fc.boolean(), backdating },
    async (world, input) => {
      const { books } = world;
      const date = world.day(input.backdating);
      const sides = [
        { store_id: world.shop.store_id, goods: world.goods },
        { store_id: world.branch.store_id, goods: world.branchGoods },
      ];
      const [from, to] = direction === 'out' ? sides : sides.toReversed();
      const leaving = input.lines.map((line) => ({
        product: chosen(from.goods, line.product),
        to: chosen(to.goods, line.product),
        quantity: -books.inBaseUnits(chosen(from.goods, line.product), inCans(line)),
      }));
      const moves = input.later ? books.move(leaving, date) : books.send(leaving, date);
      const transfers = transfersOf(world.both);
      const sent = input.lines.map((line) => asSent(chosen(from.goods, line.product), line));
      const { id } = await transfers.draft(to, sent, { store_id: from.store_id, date });
      if (moves) books.documents.push({ id, path: '/transfers', date, moves, isSent: input.later });
      return expectVerdict(
        await transfers.tryApprove({ id }, { receive_later: input.later }),
        Boolean(moves),
      );
    },
  );
}

/** Receives what is on the road, with a share of each line missing. */
export const transferReceipt = command(
  5,
  { document: choice, percentMissing: fc.constantFrom(0, 0, 7, 50, 100), backdating },
  async (world, input) => {
    const { books } = world;
    const sent = chosen(books.onRoad(), input.document);
    if (!sent) return false;
    const date = world.day(input.backdating);
    const transfers = transfersOf(world.both);
    const missing = sent.moves.map(({ quantity }) => ratio(-quantity, input.percentMissing, 100));
    const arrivals = sent.moves.flatMap(({ to: product, quantity, value }, index) => [
      { product, quantity: -quantity, value: -value },
      {
        product,
        quantity: -missing[index],
        value: -ratio(-value, missing[index], -quantity),
        ignoresArrivals: true,
      },
    ]);
    const moves =
      date >= books.onRoadSince(sent) &&
      books.move(
        arrivals.filter(({ quantity }) => quantity !== 0),
        date,
      );
    const items = (await transfers.read(sent)).items.map(({ id, base_unit }, index) => ({
      id,
      unit: base_unit,
      quantity: (-sent.moves[index].quantity - missing[index]) / 1_000,
    }));
    const reply = await transfers.tryReceive(sent, { date, items });
    if (!expectVerdict(reply, Boolean(moves))) return false;
    books.documents.push({
      id: reply.body.data.receipt.id,
      path: '/transfer-receipts',
      date,
      moves,
      receives: sent,
    });
    return true;
  },
);
