import fc from 'fast-check';
import { ok } from '../api';
import { adjustmentsOf, report } from '../documents';
import { voucherBody } from '../shop';
import { amountsOf } from './amounts';
import type { Posted } from './books';
import { amount, backdating, choice, chosen, command, payment, rate } from './inputs';
import type { World } from './world';

type Side = 'agents' | 'suppliers';
export type Payment = { value: number; payment_method: string };

const PARTY_FIELD = { agents: 'agency_id', suppliers: 'supplier_id' };
const namedOrder = fc.option(choice, { freq: 2 });

function orderOf({ books }: World, party: number, index: number | null): number | undefined {
  const orders = books.orders().filter((order) => order.party === party);
  return index === null ? undefined : chosen(orders, index)?.id;
}

/** The voucher that an approval made, which moves the debt back by its value. `moneyIn` is 1 or −1. */
export async function notePayment(world: World, document: Posted, paid: Payment | null, moneyIn: number) {
  if (!paid) return;
  const [{ id }] = (await report(world.shop.api, '/abilities', { source_id: document.id })).rows;
  const isAgent = world.agents.some((agent) => agent.id === document.party);
  world.books.documents.push({
    id,
    path: '/abilities',
    date: document.date,
    party: document.party,
    debt: (isAgent ? -moneyIn : moneyIn) * paid.value,
    settles: document.id,
    [paid.payment_method]: moneyIn * paid.value,
  });
}

export function voucher(weight: number, type: 'receipt' | 'payment', side: Side | 'category') {
  return command(weight, { party: choice, payment, order: namedOrder, backdating }, async (world, input) => {
    const { value, payment_method } = input.payment;
    const date = world.day(input.backdating);
    const moneyIn = type === 'receipt' ? value : -value;
    const post = async (fields: object, effect: Partial<Posted>) => {
      const body = voucherBody(type, value, { payment_method, date, ...fields });
      const { id } = await ok(world.shop.api.post('/abilities', body));
      world.books.documents.push({ id, path: '/abilities', date, [payment_method]: moneyIn, ...effect });
      return true;
    };
    if (side === 'category')
      return input.party % 2
        ? post({ category: 'Góp vốn' }, {})
        : post({ category: 'Lặt vặt' }, { income: moneyIn });

    const party = chosen(world[side], input.party).id;
    const settles = type === 'receipt' ? orderOf(world, party, input.order) : undefined;
    return post(
      { [PARTY_FIELD[side]]: party, order_id: settles },
      { party, settles, debt: side === 'agents' ? -moneyIn : moneyIn },
    );
  });
}

export const fundMove = command(1, { payment, backdating }, async ({ shop, books, day }, input) => {
  const { value, payment_method: from } = input.payment;
  const date = day(input.backdating);
  const { id } = await ok(shop.api.post('/abilities/move', { from, value, date }));
  const cash = from === 'cash' ? -value : value;
  books.documents.push({ id, path: '/abilities', date, cash, banking: -cash });
  return true;
});

export function adjustment(weight: number, side: Side) {
  const kind = fc.constantFrom('price', 'write_off', 'opening');
  const fields = {
    party: choice,
    kind,
    amount,
    sign: fc.constantFrom(-1, 1),
    vat: rate,
    order: namedOrder,
    backdating,
  };
  return command(weight, fields, async (world, input) => {
    const date = world.day(input.backdating);
    const party = chosen(world[side], input.party).id;
    const settles = orderOf(world, party, input.order);
    const isSales = input.kind === 'price' && side === 'agents';
    const vat = isSales && !world.is_company ? 0 : input.vat;
    const [{ tax }] = amountsOf([{ quantity: 1_000, price: input.amount, vat }]);
    const [net, debt] = [input.sign * input.amount, input.sign * (input.amount + tax)];
    const counted = input.kind === 'price' && world.is_company ? net : debt;
    const income = input.kind === 'opening' ? 0 : side === 'agents' ? counted : -counted;

    const sent = { [PARTY_FIELD[side]]: party, vat: input.vat, order_id: settles, date };
    const { id } = await adjustmentsOf(world.shop.api).post(input.kind, net, sent);
    world.books.documents.push({
      id,
      path: '/debt-adjustments',
      date,
      party,
      debt,
      settles,
      ...(isSales ? { net } : { income }),
    });
    return true;
  });
}
