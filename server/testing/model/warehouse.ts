import fc from 'fast-check';
import { ok } from '../api';
import { CARTON, countsOf, transfersOf } from '../documents';
import type { Line } from '../shop';
import { amountsOf, total } from './amounts';
import { COUNT, type OpenSheet } from './books';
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
import { notePayment } from './money';
import { expectVerdict, type World } from './world';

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
          quantity: sign * baseQuantity(line),
          value: reason ? undefined : values[index],
        })),
        date,
      );
      const sent = input.lines.map((line) => asSent(chosen(goods, line.product), line));
      const { id } = await shop.draftReceipt(supplier, sent, { receipt_type: reason ? 1 : 0, reason, date });
      if (
        !expectVerdict(await shop.api.post(`/receipt/approve/${id}`, { payment: input.paid }), Boolean(moves))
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

const difference = fc.noBias(fc.integer({ min: -3_000, max: 3_000 }));
const differences = fc.array(fc.oneof(difference, difference, fc.constant(0)), {
  minLength: 1,
  maxLength: 3,
});

async function approveSheet(
  { shop, books }: World,
  { id, differences: found, countedAfter }: OpenSheet,
  date: string,
) {
  const isStale = books.entries
    .slice(countedAfter)
    .some((entry) => entry.isCount && found.some(({ product }) => product === entry.product));
  const moves =
    !isStale &&
    books.move(
      found.filter(({ quantity }) => quantity !== 0),
      date,
      true,
    );
  if (moves) books.documents.push({ id, path: COUNT, date, moves });
  await ok(shop.api.put(`${COUNT}/${id}`, { date }));
  return expectVerdict(await countsOf(shop.api).tryApprove({ id }), Boolean(moves));
}

/** Counts in cartons and cans, and approves at once or leaves the sheet to `lateCount`. */
export const count = command(
  4,
  { first: choice, differences, waits: fc.boolean(), backdating },
  async (world, input) => {
    const { books } = world;
    const found = input.differences.map((size, index) => {
      const product = chosen(world.goods, input.first + index);
      return { product, quantity: Math.max(size, -books.held(product).quantity) };
    });
    const sent = found.flatMap(({ product: id, quantity }): Line[] => {
      const actual = books.held(id).quantity + quantity;
      const carton = CARTON.factor * 1_000;
      return [
        [{ id }, Math.floor(actual / carton), undefined, { unit: CARTON.name }],
        [{ id }, (actual % carton) / 1_000],
      ];
    });
    const { id } = await countsOf(world.shop.api).draft(sent);
    const sheet = { id, differences: found, countedAfter: books.entries.length };
    if (!input.waits) return approveSheet(world, sheet, world.day(input.backdating));
    world.openSheets.push(sheet);
    return false;
  },
);

export const lateCount = command(3, { backdating }, async (world, input) => {
  const sheet = world.openSheets.shift();
  return sheet !== undefined && approveSheet(world, sheet, world.day(input.backdating));
});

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
          quantity: -baseQuantity(line),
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
