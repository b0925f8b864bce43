import fc from 'fast-check';
import { amountsOf, sharesOf, total } from './amounts';
import type { Move, Posted } from './books';
import { dueOn } from './dues';
import { amount, backdating, choice, chosen, command, payment, rate, sometimes } from './inputs';
import { notePayment, paying } from './money';
import { expectVerdict } from './world';

export const landedCost = command(
  4,
  {
    receipt: choice,
    supplier: choice,
    amount,
    vat: rate,
    byQuantity: fc.boolean(),
    paid: sometimes(payment, null),
    backdating,
  },
  async (world, input) => {
    const { shop, books } = world;
    const receipt = chosen(
      books.documents.filter(({ nets }) => nets),
      input.receipt,
    );
    if (!receipt) return false;
    const date = world.day(input.backdating);
    const party = chosen(world.suppliers, input.supplier).id;
    const reply = await shop.api.post('/landed-costs', {
      receipt_id: receipt.id,
      supplier_id: party,
      value: input.amount,
      vat: input.vat,
      share_by: input.byQuantity ? 'quantity' : undefined,
      payment: paying(world, input.paid),
      date,
    });
    if (!expectVerdict(reply, date >= receipt.date)) return false;

    const [{ tax }] = amountsOf([{ quantity: 1_000, price: input.amount, vat: input.vat }]);
    const isByNet = !input.byQuantity && receipt.nets.some((net) => net > 0);
    const nets = sharesOf(
      input.amount,
      isByNet ? receipt.nets : receipt.moves.map(({ quantity }) => quantity),
    );
    const taxes = sharesOf(world.is_company ? 0 : tax, nets);
    const charged = [...new Set(receipt.moves.map(({ product }) => product))].map((product) => {
      const own = (of: (move: Move, line: number) => number) =>
        total(receipt.moves, (move, line) => (move.product === product ? of(move, line) : 0));
      return {
        product,
        quantity: own((move) => move.quantity),
        value: own((_, line) => nets[line] + taxes[line]),
      };
    });
    const shares = charged.filter(({ value }) => value > 0);
    books.carry(shares, date, 1);
    const posted: Posted = {
      id: reply.body.data.id,
      path: '/landed-costs',
      date,
      party,
      due: dueOn(world, party, date),
      debt: input.amount + tax,
      bought: total(charged, ({ value }) => value),
      charge: { receipt, shares },
    };
    books.documents.push(posted);
    await notePayment(world, posted, input.paid, -1);
    return true;
  },
);
