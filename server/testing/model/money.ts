import fc from 'fast-check';
import { ok } from '../api';
import { adjustmentsOf, report } from '../documents';
import { voucherBody } from '../shop';
import { amountsOf } from './amounts';
import type { Posted } from './books';
import { dueOn } from './dues';
import { amount, backdating, choice, chosen, command, fund, payment, rate, sometimes } from './inputs';
import { fitsOrder, lowestBalance, refundableOn, shareOut, sparesWriteOffs, usualRate } from './money-rules';
import { expectVerdict, type World } from './world';

type Side = 'agents' | 'suppliers';
export type Payment = { value: number; fund: string };

/** A default fund is named by its kind alone, and another by its id alone. */
export function paying({ funds }: World, paid: Payment | null) {
  if (!paid) return null;
  const { id, kind, is_default } = funds[paid.fund];
  return { value: paid.value, payment_method: is_default ? kind : null, fund_id: is_default ? null : id };
}

const PARTY_FIELD = { agents: 'agency_id', suppliers: 'supplier_id' };
const SUNDRIES = 'Chi phí khác';
const namedOrder = fc.option(choice, { freq: 2 });

function orderOf({ books }: World, party: number, index: number | null): number | undefined {
  const orders = books.orders().filter((order) => order.party === party);
  return index === null ? undefined : chosen(orders, index)?.id;
}

/** The voucher that an approval or a cancellation made, which moves the debt back by its value. `moneyIn` is 1 or −1. */
export async function notePayment(
  world: World,
  document: Posted,
  paid: Payment | null,
  moneyIn: number,
  date = document.date,
) {
  if (!paid) return;
  const { id } = (await report(world.shop.api, '/abilities', { source_id: document.id })).rows.at(-1);
  const isAgent = world.agents.some((agent) => agent.id === document.party);
  world.books.documents.push({
    id,
    path: '/abilities',
    date,
    party: document.party,
    debt: (isAgent ? -moneyIn : moneyIn) * paid.value,
    settles: document.id,
    givesBack: world.books.undone.some((undone) => undone.document === document) ? document.id : undefined,
    [paid.fund]: moneyIn * paid.value,
  });
}

/** Sometimes with a cancellation: this percent of what can be given back, of which 101 is too much. */
export const refund = fc.option(
  fc.record({
    percent: fc.constantFrom(100, 100, 40, 101),
    fund,
  }),
  { freq: 2 },
);

/** What a cancellation sends, whether the rules on money allow it, and how to note it once it is made. */
export function moneyOfCancelling(
  world: World,
  document: Posted,
  asked: { percent: number; fund: string } | null,
) {
  const canRefund =
    ['/orders', '/receipt', '/landed-costs', '/warranty_refund'].includes(document.path) && document.party;
  const most = canRefund ? refundableOn(world.books, document, document.party === world.shop.walkIn.id) : 0;
  const value = canRefund && asked ? Math.ceil((most * asked.percent) / 100) : 0;
  const sent = value > 0 ? { value, fund: asked.fund } : null;
  const order = world.books.orders().find(({ id }) => id === document.settles);
  const isDebit =
    ['/orders', '/receipt', '/landed-costs'].includes(document.path) ||
    (document.path === '/debt-adjustments' && !document.settles);
  const isRise = order && document.path === '/debt-adjustments' && document.debt > 0;
  const isAgent = world.agents.some((agent) => agent.id === document.party);
  return {
    payment: paying(world, sent),
    isAllowed:
      value <= most &&
      (!isDebit || !(document.debt > 0) || sparesWriteOffs(world.books, document, document.debt)) &&
      (!isRise || fitsOrder(world.books, order, document.charges)),
    note: (date: string) => notePayment(world, document, sent, isAgent === document.debt > 0 ? -1 : 1, date),
  };
}

async function sundriesOf({ api }: World['shop']) {
  return (await ok(api.get('/voucher-categories/all'))).find(({ name }) => name === SUNDRIES);
}

export const categoryChange = command(1, {}, async ({ shop }) => {
  const sundries = await sundriesOf(shop);
  await ok(
    shop.api.put(`/voucher-categories/${sundries.id}`, { counts_in_profit: 1 - sundries.counts_in_profit }),
  );
  return true;
});

export function voucher(weight: number, type: 'receipt' | 'payment', side: Side | 'category') {
  return command(weight, { party: choice, payment, order: namedOrder, backdating }, async (world, input) => {
    const { value } = input.payment;
    const date = world.day(input.backdating);
    const moneyIn = type === 'receipt' ? value : -value;
    const post = async (fields: object, effect: Partial<Posted>) => {
      const body = voucherBody(type, value, { ...paying(world, input.payment), date, ...fields });
      const { id } = await ok(world.shop.api.post('/abilities', body));
      world.books.documents.push(
        shareOut(world, { id, path: '/abilities', date, [input.payment.fund]: moneyIn, ...effect }),
      );
      return true;
    };
    if (side === 'category')
      return input.party % 2
        ? post({ category: input.party % 4 === 1 ? 'Góp vốn' : 'Số dư đầu kỳ' }, {})
        : post(
            { category: SUNDRIES },
            { income: (await sundriesOf(world.shop)).counts_in_profit ? moneyIn : 0 },
          );

    const party = chosen(world[side], input.party).id;
    const settles = type === 'receipt' ? orderOf(world, party, input.order) : undefined;
    return post(
      { [PARTY_FIELD[side]]: party, order_id: settles },
      { party, settles, debt: side === 'agents' ? -moneyIn : moneyIn },
    );
  });
}

export const fundMove = command(1, { payment, to: fund, backdating }, async (world, input) => {
  const { value, fund: from } = input.payment;
  const date = world.day(input.backdating);
  const { payment_method, fund_id } = paying(world, input.payment);
  const body = {
    from: payment_method,
    from_fund_id: fund_id,
    to_fund_id: world.funds[input.to].id,
    value,
    date,
  };
  const reply = await world.shop.api.post('/abilities/move', body);
  if (!expectVerdict(reply, from !== input.to)) return false;
  world.books.documents.push({
    id: reply.body.data.id,
    path: '/abilities',
    date,
    [from]: -value,
    [input.to]: value,
  });
  return true;
});

export function adjustment(weight: number, side: Side) {
  const kind = fc.constantFrom('price', 'write_off', 'opening');
  const fields = {
    party: choice,
    kind,
    amount,
    sign: fc.constantFrom(-1, 1),
    vat: fc.option(rate, { freq: 3 }),
    /** Small ones fit within an order or a debt more often. */
    divisor: sometimes(fc.constant(1), 20),
    order: namedOrder,
    backdating,
  };
  return command(weight, fields, async (world, input) => {
    const date = world.day(input.backdating);
    const party = chosen(world[side], input.party).id;
    const settles = orderOf(world, party, input.order);
    const { books } = world;
    const order = books.orders().find(({ id }) => id === settles);
    const isSales = input.kind === 'price' && side === 'agents';
    const isOfOrder = isSales && order !== undefined;
    const sentRate = isSales && !world.is_company ? 0 : input.vat;
    const vat = sentRate ?? (isOfOrder ? usualRate(books, order) : 0);
    const size = Math.ceil(input.amount / input.divisor);
    const [{ tax }] = amountsOf([{ quantity: 1_000, price: size, vat }]);
    const [net, debt] = [input.sign * size, input.sign * (size + tax)];
    const counted = input.kind === 'price' && world.is_company ? net : debt;
    const income = input.kind === 'opening' ? 0 : side === 'agents' ? counted : -counted;
    const charges = [{ vat: isSales ? vat : null, net, tax: debt - net }];

    const isWalkIn = party === world.shop.walkIn.id;
    const limits = [
      ...(order && debt < 0 ? [order.debt - books.paidOn(order, isWalkIn)] : []),
      ...(order && debt < 0 && isWalkIn ? [] : [lowestBalance(books, party, date, -input.sign)]),
    ];
    const isAllowed =
      !(order && date < order.date) &&
      !(isOfOrder && net < 0 && !fitsOrder(books, order, [{ vat, net: size, tax }])) &&
      !(input.kind === 'write_off' && size + tax > Math.min(...limits));

    const sent = { [PARTY_FIELD[side]]: party, vat: input.vat, order_id: settles, date };
    const reply = await adjustmentsOf(world.shop.api).trySave(input.kind, net, sent);
    if (!expectVerdict(reply, isAllowed)) return false;
    const posted = { id: reply.body.data.id, path: '/debt-adjustments', date, party, debt, settles, charges };
    const named = books.orders().find(({ id }) => id === settles);
    const due = named ? [named.due, date].toSorted()[1] : dueOn(world, party, date);
    books.documents.push(
      shareOut(world, {
        ...posted,
        due,
        isWriteOff: input.kind === 'write_off',
        ...(isSales ? { net } : { income }),
      }),
    );
    return true;
  });
}
