import fc from 'fast-check';
import { lot } from '../lots';
import { amountsOf, ratio, subTotalOf, total } from './amounts';
import { packing } from './containers';
import { dueOn } from './dues';
import { asSent, backdating, inCans, choice, chosen, command, linesUpTo, payment, sometimes } from './inputs';
import { notePayment, paying } from './money';
import { expectVerdict } from './world';

export function receipt(weight: number, reason: 'supplier_return' | 'internal' | null) {
  const paid = reason === 'internal' ? fc.constant(null) : sometimes(payment, null);
  return command(
    weight,
    {
      supplier: choice,
      lines: linesUpTo(reason ? 3 : 12),
      paid,
      percentOff: sometimes(fc.nat(100), 0),
      backdating,
    },
    async (world, input) => {
      const { shop, books, goods } = world;
      const date = world.day(input.backdating);
      const supplier = reason === 'internal' ? null : chosen(world.suppliers, input.supplier);
      const sign = reason ? -1 : 1;
      const discount_amount = reason ? 0 : ratio(total(input.lines, subTotalOf), input.percentOff ?? 0, 100);
      const amounts = amountsOf(input.lines, discount_amount);
      const values = amounts.map(({ net, tax }) => net + (world.is_company ? 0 : tax));
      const moves = books.move(
        input.lines.map((line, index) => ({
          product: chosen(goods, line.product),
          quantity: sign * books.inBaseUnits(chosen(goods, line.product), inCans(line)),
          value: reason ? undefined : values[index],
        })),
        date,
      );
      const sent = input.lines.map((line) => {
        const id = chosen(goods, line.product);
        return asSent(
          id,
          line,
          !reason && id !== goods[2] && lot(`L${line.price % 3}`, 10 + (line.price % 3)),
        );
      });
      const { id } = await shop.draftReceipt(supplier, sent, {
        receipt_type: reason ? 1 : 0,
        discount_amount,
        reason,
        date,
      });
      if (
        !expectVerdict(
          await shop.api.post(`/receipt/approve/${id}`, { payment: paying(world, input.paid) }),
          Boolean(moves),
        )
      )
        return false;

      const traded = supplier && {
        party: supplier.id,
        held: packing(
          world,
          supplier.id,
          input.lines.map((line) => ({ ...line, product: chosen(goods, line.product) })),
          sign,
        ),
        due: dueOn(world, supplier.id, date),
        debt: sign * total(amounts, ({ net, tax }) => net + tax),
        nets: reason ? undefined : amounts.map(({ net }) => net),
        bought: sign * total(values, (value) => value),
      };
      const posted = { id, path: '/receipt', date, moves, ...traded };
      books.documents.push(posted);
      await notePayment(world, posted, input.paid, -sign);
      return true;
    },
  );
}
