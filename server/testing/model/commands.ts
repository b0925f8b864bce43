import fc from 'fast-check';
import { ok } from '../api';
import { type Line, voucherBody } from '../shop';
import { amountsOf, type Priced, ratio, subTotalOf, total } from './amounts';
import { CARTON, expectVerdict, type World } from './world';

// A command does one thing to the app and to the model, and says whether it was posted.

function command<Input>(
  weight: number,
  fields: { [Key in keyof Input]: fc.Arbitrary<Input[Key]> },
  run: (world: World, input: Input) => Promise<boolean>,
) {
  return { weight, input: fc.record(fields), run };
}

/** Any whole number stands for one of the items, so an input suits whatever the world holds by then. */
const choice = fc.noBias(fc.nat(59));
const chosen = <Item>(items: Item[], index: number): Item => items[index % items.length];
const sometimes = <Value>(value: fc.Arbitrary<Value>, otherwise: Value) =>
  fc.oneof({ weight: 3, arbitrary: fc.constant(otherwise) }, { weight: 1, arbitrary: value });

const backdating = sometimes(fc.nat(6), 0);
const method = fc.constantFrom('cash', 'banking');
const linesUpTo = (units: number) =>
  fc.array(
    fc.record({
      product: choice,
      quantity: sometimes(fc.integer({ min: 1, max: units * 1_000 }), null).chain((odd) =>
        odd === null ? fc.integer({ min: 1, max: units }).map((whole) => whole * 1_000) : fc.constant(odd),
      ),
      price: fc.noBias(fc.nat(99_999)),
      vat: fc.constantFrom(10, 8, 5, 0, -1, -2),
      inCartons: fc.integer({ min: 0, max: 9 }).map((roll) => roll === 5),
    }),
    { minLength: 1, maxLength: 3 },
  );

type AnyLine = Priced & { inCartons: boolean };
const baseQuantity = (line: AnyLine) => line.quantity * (line.inCartons ? CARTON.factor : 1);
const asSent = (id: number, { quantity, price, vat, inCartons }: AnyLine): Line => [
  { id },
  quantity / 1_000,
  price,
  { vat, unit: inCartons ? CARTON.name : undefined },
];

function receipt(weight: number, reason: 'supplier_return' | 'internal' | null) {
  return command(
    weight,
    { supplier: choice, lines: linesUpTo(reason ? 3 : 12), backdating },
    async (world, input) => {
      const { shop, books, goods } = world;
      const date = world.day(input.backdating);
      const supplier = reason === 'internal' ? null : chosen(world.suppliers, input.supplier);
      const amounts = amountsOf(input.lines);
      const moves = books.move(
        input.lines.map((line, index) => ({
          product: chosen(goods, line.product),
          quantity: reason ? -baseQuantity(line) : baseQuantity(line),
          value: reason ? undefined : amounts[index].net + (world.is_company ? 0 : amounts[index].tax),
        })),
        date,
      );
      const sent = input.lines.map((line) => asSent(chosen(goods, line.product), line));
      const { id } = await shop.draftReceipt(supplier, sent, { receipt_type: reason ? 1 : 0, reason, date });
      const debt = total(amounts, ({ net, tax }) => net + tax) * (reason ? -1 : 1);
      if (moves) books.documents.push({ id, path: '/receipt', date, moves, party: supplier?.id, debt });
      return expectVerdict(shop.api.post(`/receipt/approve/${id}`), Boolean(moves));
    },
  );
}

const sale = command(
  8,
  { agent: choice, lines: linesUpTo(4), percentOff: sometimes(fc.nat(100), 0), backdating },
  async (world, input) => {
    const { shop, books } = world;
    const date = world.day(input.backdating);
    const agent = chosen(world.agents, input.agent);
    const lines = input.lines.map((line) => {
      const item = chosen(world.sellable, line.product);
      return { ...line, item, inCartons: line.inCartons && item.isGoods };
    });
    const discount_amount = ratio(total(lines, subTotalOf), input.percentOff, 100);
    const taxed = world.is_company ? lines : lines.map((line) => ({ ...line, vat: 0 }));
    const amounts = amountsOf(taxed, discount_amount, world.prices_include_vat === 1);
    const moves = books.move(
      lines.flatMap((line) =>
        line.item.parts.map(({ product, quantity }) => ({
          product,
          quantity: -ratio(baseQuantity(line), quantity, 1_000),
        })),
      ),
      date,
    );

    const { id } = await shop.draftOrder(
      agent,
      lines.map((line) => asSent(line.item.id, line)),
      { date, discount_amount },
    );
    if (moves) {
      const [net, tax, cost] = [
        total(amounts, (line) => line.net),
        total(amounts, (line) => line.tax),
        total(moves, (move) => -move.value),
      ];
      books.documents.push({ id, path: '/orders', date, moves, party: agent.id, debt: net + tax, net, cost });
    }
    return expectVerdict(shop.api.post(`/orders/approve/${id}`), Boolean(moves));
  },
);

function voucher(weight: number, type: 'receipt' | 'payment', side: 'agents' | 'suppliers') {
  const value = fc.noBias(fc.integer({ min: 1, max: 250_000 }));
  return command(
    weight,
    { party: choice, value, method, order: fc.option(choice, { freq: 2 }), backdating },
    async (world, input) => {
      const date = world.day(input.backdating);
      const party = chosen(world[side], input.party).id;
      const orders = world.books.orders().filter((order) => order.party === party);
      const settles =
        type === 'receipt' && input.order !== null ? chosen(orders, input.order)?.id : undefined;
      const fields = {
        [side === 'agents' ? 'agency_id' : 'supplier_id']: party,
        order_id: settles,
        payment_method: input.method,
        date,
      };
      const { id } = await ok(world.shop.api.post('/abilities', voucherBody(type, input.value, fields)));

      const moneyIn = type === 'receipt' ? input.value : -input.value;
      const debt = side === 'agents' ? -moneyIn : moneyIn;
      world.books.documents.push({
        id,
        path: '/abilities',
        date,
        party,
        debt,
        settles,
        [input.method]: moneyIn,
      });
      return true;
    },
  );
}

const cancellation = command(5, { document: choice }, async ({ shop, books, day }, input) => {
  const document = chosen(books.documents, input.document);
  if (!document) return false;
  const cancelling = shop.api.post(`${document.path}/cancel/${document.id}`, {
    reason: 'Nhập nhầm',
    date: day(),
  });
  return expectVerdict(cancelling, books.cancel(document, day()));
});

export const COMMANDS = {
  stockIn: receipt(5, null),
  supplierReturn: receipt(1, 'supplier_return'),
  internalUse: receipt(1, 'internal'),
  sale,
  collection: voucher(5, 'receipt', 'agents'),
  refundToAgent: voucher(1, 'payment', 'agents'),
  paymentToSupplier: voucher(1, 'payment', 'suppliers'),
  refundFromSupplier: voucher(1, 'receipt', 'suppliers'),
  cancellation,
};
