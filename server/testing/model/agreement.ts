import { expect } from 'vitest';
import { sumBy } from '../../../domain/arithmetic';
import { during, ok } from '../api';
import { report } from '../documents';
import { expectSameContainers } from './containers';
import { expectSameDues } from './dues';
import { FUNDS } from './inputs';
import type { World } from './world';

const PARTS = ['opening', 'in', 'out', 'closing'];

const isSound = ([quantity, value]: number[]) => (quantity === 0 ? value === 0 : quantity * value >= 0);

/** Both stores' stock now, and over a range that has entries before, in and after it. */
async function expectSameStock({ shop, both, books, goods, branchGoods, day }: World): Promise<void> {
  const products = [...goods, ...branchGoods].toSorted((a, b) => a - b);
  const [start, end] = [day(6), day(1)];
  const stock = (await report(both, '/inventory')).rows.map((row) => [
    Math.round(row.stock_quantity * 1_000),
    row.stock_value,
  ]);
  const { rows, cost } = await report(both, '/inventory/in-out-balance', during(start, end));
  const balances = rows.map((row) =>
    PARTS.flatMap((part) => [Math.round(row[`${part}_quantity`] * 1_000), row[`${part}_value`]]),
  );

  const neverShort = balances.filter((_, index) => !books.soldShort.has(products[index]));
  const closings = neverShort.map((figures) => figures.slice(6));
  expect([...stock, ...closings].filter((figures) => !isSound(figures))).toEqual([]);
  expect(closings.filter(([quantity]) => quantity < 0)).toEqual([]);
  for (const figures of balances)
    expect([0, 1].map((unit) => figures[unit] + figures[2 + unit] - figures[4 + unit])).toEqual(
      figures.slice(6),
    );
  expect({ stock, balances, cost }).toEqual({
    stock: products.map((id) => [books.held(id).quantity, books.held(id).value]),
    balances: products.map((id) => books.inOutBalance(id, start, end)),
    cost: (await shop.sales(during(start, end))).total_expenses,
  });
}

async function expectSameMoney({ shop, both, books, agents, suppliers }: World): Promise<void> {
  const list = (path: string, query?: object) =>
    ok(shop.api.get(path, { per_page: 1_000, sort_by: 'id', sort_direction: 'asc', ...query }));
  const { revenue, total_expenses, stock_gain, profit, on_road_value } = await ok(both.get('/month-end'));

  expect({
    debts: [...(await list('/agency')), ...(await list('/supplier'))].map((party) => party.debt),
    orders: (await list('/orders', { status: 'approved' })).map(({ total, paid }) => ({ total, paid })),
    funds: (await list('/funds', { store_id: shop.store_id })).map(({ balance }) => balance),
    summary: { revenue, total_expenses, stock_gain, profit, on_road_value },
  }).toEqual({
    debts: [...agents, ...suppliers].map(({ id }) => books.debtOf(id)),
    orders: books
      .orders()
      .toSorted((a, b) => a.id - b.id)
      .map((order) => ({ total: order.debt, paid: books.paidOn(order, order.party === shop.walkIn.id) })),
    funds: FUNDS.map((fund) => books.sum(fund)),
    summary: {
      revenue: books.sum('net'),
      total_expenses: books.costOfSales(),
      stock_gain: books.stockGain(),
      on_road_value: books.valueOnRoad(),
      profit: books.sum('net') - books.costOfSales() + books.stockGain() + books.sum('income'),
    },
  });
}

/** The lots of the first two goods add up to their stock, and only selling short leaves one below 0. */
async function expectSoundLots({ both, books, goods, branchGoods }: World): Promise<void> {
  const lots = await ok(both.get('/inventory/lots', { per_page: 1_000 }));
  const tracked = [goods, branchGoods].flatMap((some) => some.slice(0, 2));
  expect(
    tracked.map((id) => sumBy(lots, (lot) => (lot.product_id === id ? Math.round(lot.quantity * 1_000) : 0))),
  ).toEqual(tracked.map((id) => books.held(id).quantity));
  expect(lots.filter((lot) => lot.quantity < 0 && (lot.lot || !books.soldShort.has(lot.product_id)))).toEqual(
    [],
  );
}

const TALLIED = [
  '/orders',
  '/orders?status=approved',
  '/receipt?receipt_type=1',
  '/abilities',
  '/warranty_refund',
  '/audit-trail',
];

const checksOf = new WeakMap<World, number>();

/** A date range makes a list count its rows instead of reading its tally. Verifying the books recounts every tally, so the lists take turns. */
async function expectSameTallies(world: World): Promise<void> {
  const { both } = world;
  const turn = checksOf.get(world) ?? 0;
  checksOf.set(world, turn + 1);
  const [address, filters] = TALLIED[turn % TALLIED.length].split('?');
  const query = { ...Object.fromEntries(new URLSearchParams(filters)), per_page: 2, page: 2 };
  const tallied = await both.get(address, query);
  expect(tallied).toMatchObject({ status: 200 });
  expect(tallied.body).toEqual((await both.get(address, { ...query, 'date[startDate]': '2000-01-01' })).body);

  const { data, paid, remaining } = (await both.get('/orders', { per_page: 1_000 })).body;
  expect([paid, remaining]).toEqual(
    ['paid', 'remaining'].map((figure) => sumBy(data, (order) => order[figure])),
  );
}

export async function expectAgreement(world: World): Promise<void> {
  await expectSameStock(world);
  await expectSoundLots(world);
  await expectSameMoney(world);
  await expectSameDues(world);
  await expectSameContainers(world);
  await expectSameTallies(world);
  expect(await ok(world.both.get('/books/verify'))).toEqual({ ok: true, problems: [] });
}
