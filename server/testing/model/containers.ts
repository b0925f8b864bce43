import fc from 'fast-check';
import { expect } from 'vitest';
import { ok } from '../api';
import { CARTON } from '../documents';
import { total } from './amounts';
import type { Books, Held, OrderLine, Posted, SoldLine } from './books';
import { dueOn } from './dues';
import { amount, backdating, choice, chosen, command, fund, inCans, sometimes } from './inputs';
import { paying } from './money';
import { expectVerdict, type World } from './world';

// Containers, by docs/containers.md. Every carton is in a crate, and each can of the last goods is a keg.

const STORE = 0;

type Packed = Omit<OrderLine, 'parts'> & { product?: number };

/** The whole containers on these lines, less what has come back of each. */
export function packing(world: World, party: number, lines: Packed[], sign: number): Held[] {
  const { crate, keg } = world.containers;
  return lines.flatMap((line) => {
    if (!line.inCartons && line.product !== world.goods.at(-1)) return [];
    const left = inCans(line) - world.books.returnedOf(line as SoldLine);
    const whole = Math.floor(left / (line.inCartons ? CARTON.factor : 1) / 1_000);
    return { party, container: line.inCartons ? crate : keg, quantity: sign * whole, deposit: 0 };
  });
}

export function handedBack(world: World, party: number, quantity: number): Held[] {
  const container = world.containers.crate;
  return [
    { party, container, quantity: -quantity, deposit: 0 },
    { party: STORE, container, quantity, deposit: 0 },
  ];
}

/** Whether a deposit that changes by so much on this date stays at 0 or more, then and on every day since. */
function staysHeld(books: Books, { party, container, deposit }: Held, date: string): boolean {
  const changeBy = ({ held = [] }: Posted) =>
    total(held, (one) => (one.party === party && one.container === container ? one.deposit : 0));
  const changes = [
    ...[...books.documents, ...books.undone.map(({ document }) => document)].map((document) => ({
      day: document.date,
      by: changeBy(document),
    })),
    ...books.undone.map((undone) => ({ day: undone.date, by: -changeBy(undone.document) })),
  ];
  const days = [date, ...changes.map(({ day }) => day).filter((day) => day > date)];
  return (
    deposit >= 0 || days.every((end) => total(changes, ({ day, by }) => (day <= end ? by : 0)) + deposit >= 0)
  );
}

export function sparesDeposits(books: Books, { held = [] }: Posted, date: string): boolean {
  return held.every((one) => staysHeld(books, { ...one, deposit: -one.deposit }, date));
}

function sumHeld(world: World, party: number, container: number, figure: 'quantity' | 'deposit'): number {
  const { books } = world;
  const all = [
    ...books.documents.flatMap(({ held = [] }) => held),
    ...books.orders().flatMap((order) => packing(world, order.party, order.lines, 1)),
  ];
  return total(all, (one) => (one.party === party && one.container === container ? one[figure] : 0));
}

export const containerMove = command(
  5,
  {
    type: fc.constantFrom('handover', 'handover', 'handover', 'loss', 'opening'),
    isAgent: sometimes(fc.constant(false), true),
    party: sometimes(choice, 1),
    isKeg: sometimes(fc.constant(true), false),
    quantity: fc.integer({ min: -9, max: 3 }).filter((count) => count !== 0),
    deposit: fc.constantFrom(0, 50_000, 120_000, -30_000, -50_000),
    charge: fc.option(amount, { freq: 2 }),
    fund,
    backdating,
  },
  async (world, { type, isAgent, deposit, ...input }) => {
    const { books } = world;
    const date = world.day(input.backdating);
    const party = chosen(isAgent ? world.agents : world.suppliers, input.party).id;
    const container = world.containers[input.isKeg ? 'keg' : 'crate'];
    const [quantity, charge] =
      type === 'loss' ? [-Math.abs(input.quantity), input.charge ?? 0] : [input.quantity, 0];
    const own = { party, container, quantity, deposit };
    const reply = await world.shop.api.post('/container-moves', {
      ...paying(world, { value: deposit, fund: input.fund }),
      [isAgent ? 'agency_id' : 'supplier_id']: party,
      container_id: container,
      type,
      quantity,
      deposit,
      charge,
      date,
    });
    const isPossible = type !== 'loss' || -quantity <= sumHeld(world, party, container, 'quantity');
    if (!expectVerdict(reply, isPossible && staysHeld(books, own, date))) return false;

    const toUs = isAgent ? 1 : -1;
    const passesThroughStore = type === 'handover' || (type === 'loss' && !isAgent);
    books.documents.push({
      id: reply.body.data.id,
      path: '/container-moves',
      date,
      party,
      debt: charge,
      due: dueOn(world, party, date),
      income: toUs * charge,
      [input.fund]: type === 'opening' ? 0 : toUs * deposit,
      held: [
        own,
        { party: STORE, container, quantity: passesThroughStore ? -toUs * quantity : 0, deposit: 0 },
      ],
    });
    return true;
  },
);

export async function expectSameContainers(world: World): Promise<void> {
  const { shop } = world;
  const sumOf = sumHeld.bind(null, world);
  const query = { store_id: shop.store_id, per_page: 100, sort_by: 'id' };
  const balances = await ok(shop.api.get('/container-balances', query));
  const stock = await ok(shop.api.get('/container-stock', query));
  const kinds: number[] = Object.values(world.containers);

  expect({
    balances: balances
      .map((row) => [row.agency_id ?? row.supplier_id, row.container_id, row.quantity, row.deposit].join())
      .toSorted(),
    empties: stock.map(({ empties }) => empties),
  }).toEqual({
    balances: [...world.agents, ...world.suppliers]
      .flatMap(({ id }) =>
        kinds.map((kind) => [id, kind, sumOf(id, kind, 'quantity'), sumOf(id, kind, 'deposit')]),
      )
      .filter(([, , quantity, deposit]) => quantity !== 0 || deposit !== 0)
      .map((row) => row.join())
      .toSorted(),
    empties: kinds.map((kind) => sumOf(STORE, kind, 'quantity')),
  });
}
