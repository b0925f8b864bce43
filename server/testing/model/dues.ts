import fc from 'fast-check';
import { expect } from 'vitest';
import { ok } from '../api';
import { report } from '../documents';
import { total } from './amounts';
import type { Posted } from './books';
import { choice, chosen, command, sometimes } from './inputs';
import { expectVerdict, type World } from './world';

const DAY_MS = 86_400_000;
const later = (day: string, days: number) =>
  new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);

export function dueOn({ agents, suppliers }: World, party: number, date: string): string {
  return later(date, [...agents, ...suppliers].find(({ id }) => id === party).payment_days ?? 0);
}

/** What is owed on each of a party's debits, with the days since it fell due. */
function owedBy({ books, shop, today }: World, party: number): { owed: number; late: number }[] {
  const isApart = ({ path }: Posted) => party === shop.walkIn.id && path === '/orders';
  const newestFirst = books.documents
    .filter((document) => document.party === party && document.debt > 0)
    .toSorted((a, b) => a.date.localeCompare(b.date))
    .toReversed();
  let left = Math.max(
    books.debtOf(party) - total(newestFirst.filter(isApart), (order) => books.openOn(order)),
    0,
  );
  return newestFirst.map((debit) => {
    const owed = Math.min(books.openOn(debit), isApart(debit) ? Infinity : left);
    if (!isApart(debit)) left -= owed;
    return { owed, late: (Date.parse(today) - Date.parse(debit.due ?? debit.date)) / DAY_MS };
  });
}

function owedLate(world: World, party: number, from: number, to = Infinity): number {
  return total(owedBy(world, party), ({ owed, late }) => (late >= from && late <= to ? owed : 0));
}

export function isRefusedCredit(world: World, agent: number): boolean {
  return world.refusesOverdue && agent !== world.shop.walkIn.id && owedLate(world, agent, 1) > 0;
}

export async function expectSameDues(world: World): Promise<void> {
  const { shop, agents, suppliers } = world;
  const rowsOf = async (path: string) => (await report(shop.api, path, { store_id: shop.store_id })).rows;
  const rows = [...(await rowsOf('/agency/debt-report')), ...(await rowsOf('/supplier/debt-report'))];
  expect(rows).toMatchObject(
    [...agents, ...suppliers].map(({ id }) => ({
      id,
      not_yet_due: owedLate(world, id, -Infinity, 0),
      overdue: owedLate(world, id, 1),
      overdue_1_30: owedLate(world, id, 1, 30),
      overdue_31_60: owedLate(world, id, 31, 60),
      overdue_61_90: owedLate(world, id, 61, 90),
      overdue_over_90: owedLate(world, id, 91),
    })),
  );
}

export const paymentTerms = command(
  1,
  { days: fc.constantFrom(null, 0, 30, 90), refuses: sometimes(fc.constant(true), false) },
  async (world, { days, refuses }) => {
    const { api, store_id } = world.shop;
    const agent = world.agents.at(-1);
    Object.assign(agent, await ok(api.post('/agency/upsert', { id: agent.id, payment_days: days })));
    const { business_id } = await ok(api.get(`/stores/${store_id}`));
    await ok(api.put(`/businesses/${business_id}`, { refuses_overdue: refuses }));
    world.refusesOverdue = refuses;
    return true;
  },
);

export const dueDateMove = command(
  2,
  { document: choice, days: fc.constantFrom(-1, 0, 25, 100) },
  async ({ shop, books }, input) => {
    const debits = books.documents.filter(
      ({ path, debt }) => debt > 0 && ['/orders', '/receipt'].includes(path),
    );
    const debit = chosen(debits, input.document);
    if (!debit) return false;
    const due_date = later(debit.date, input.days);
    const reply = await shop.api.post(`/debt/due-date/${debit.id}`, { due_date, reason: 'Khách xin khất' });
    if (!expectVerdict(reply, input.days >= 0)) return false;
    debit.due = due_date;
    return true;
  },
);
