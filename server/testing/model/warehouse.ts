import fc from 'fast-check';
import { transfersOf } from '../documents';
import { amountsOf, total } from './amounts';
import { asSent, backdating, inCans, choice, chosen, command, linesUpTo, payment, sometimes } from './inputs';
import { notePayment, paying } from './money';
import { expectVerdict } from './world';

export function receipt(weight: number, reason: 'supplier_return' | 'internal' | null) {
  const paid = reason === 'internal' ? fc.constant(null) : sometimes(payment, null);
  return command(
    weight,
    { supplier: choice, lines: linesUpTo(reason ? 3 : 12), paid, backdating },
    async (world, input) => {
      const { shop, books, goods } = world;
      const date = world.day(input.backdating);
      const supplier = reason === 'internal' ? null : chosen(world.suppliers, input.supplier);
      const sign = reason ? -1 : 1;
      const amounts = amountsOf(input.lines);
      const values = amounts.map(({ net, tax }) => net + (world.is_company ? 0 : tax));
      const moves = books.move(
        input.lines.map((line, index) => ({
          product: chosen(goods, line.product),
          quantity: sign * books.inBaseUnits(chosen(goods, line.product), inCans(line)),
          value: reason ? undefined : values[index],
        })),
        date,
      );
      const sent = input.lines.map((line) => asSent(chosen(goods, line.product), line));
      const { id } = await shop.draftReceipt(supplier, sent, { receipt_type: reason ? 1 : 0, reason, date });
      if (
        !expectVerdict(
          await shop.api.post(`/receipt/approve/${id}`, { payment: paying(world, input.paid) }),
          Boolean(moves),
        )
      )
        return false;

      const traded = supplier && {
        party: supplier.id,
        debt: sign * total(amounts, ({ net, tax }) => net + tax),
        bought: sign * total(values, (value) => value),
      };
      const posted = { id, path: '/receipt', date, moves, ...traded };
      books.documents.push(posted);
      await notePayment(world, posted, input.paid, -sign);
      return true;
    },
  );
}

export function transfer(weight: number, direction: 'out' | 'back') {
  return command(
    weight,
    { lines: linesUpTo(direction === 'out' ? 4 : 1), backdating },
    async (world, input) => {
      const { books } = world;
      const date = world.day(input.backdating);
      const sides = [
        { store_id: world.shop.store_id, goods: world.goods },
        { store_id: world.branch.store_id, goods: world.branchGoods },
      ];
      const [from, to] = direction === 'out' ? sides : sides.toReversed();
      const moves = books.send(
        input.lines.map((line) => ({
          product: chosen(from.goods, line.product),
          to: chosen(to.goods, line.product),
          quantity: -books.inBaseUnits(chosen(from.goods, line.product), inCans(line)),
        })),
        date,
      );
      const transfers = transfersOf(world.both);
      const sent = input.lines.map((line) => asSent(chosen(from.goods, line.product), line));
      const { id } = await transfers.draft(to, sent, { store_id: from.store_id, date });
      if (moves) books.documents.push({ id, path: '/transfers', date, moves });
      return expectVerdict(await transfers.tryApprove({ id }), Boolean(moves));
    },
  );
}
