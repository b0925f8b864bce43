import { sql, type SqlBool } from 'kysely';
import { groupBy } from '../../../../domain/collections';
import { addDays } from '../../../../domain/dates';
import type { Db } from '../../../db/types';
import { storesBeside } from '../../../http/business-scope';
import { mayBeOneAccount } from '../funds';
import { isSameRow } from './elsewhere';
import { MAX_DAYS_APART, pairUp } from './identity';
import type { Line } from './queries';

// Stores of a business may share a bank account. Each then has a line for every transfer, and only one may book it.

const IS_BOOKED = sql<SqlBool>`exists (select 1 from bank_links where line_id = bank_lines.id)`;

/** The ids of those of one fund's lines whose transfer another store has booked. */
export async function bookedInOtherStores(db: Db, lines: readonly Line[]): Promise<Set<number>> {
  const byDate = lines.toSorted((a, b) => a.date.localeCompare(b.date));
  const [first, last] = [byDate[0], byDate.at(-1)];
  if (!first || !last) return new Set();
  const funds = await db
    .selectFrom('funds')
    .selectAll()
    .where('store_id', 'in', storesBeside(first.store_id))
    .where('kind', '=', 'banking')
    .execute();
  const own = funds.find(({ id }) => id === first.fund_id);
  const others = funds.filter(({ store_id }) => store_id !== first.store_id);
  if (!own || others.length === 0) return new Set();

  const amounts = new Set(lines.map(({ amount }) => amount));
  const around = async (fundId: number, isBooked: boolean): Promise<Line[]> => {
    const near = await db
      .selectFrom('bank_lines')
      .selectAll()
      .where('fund_id', '=', fundId)
      .where('date', '>=', addDays(first.date, -MAX_DAYS_APART))
      .where('date', '<=', addDays(last.date, MAX_DAYS_APART))
      .where((eb) => (isBooked ? IS_BOOKED : eb.not(IS_BOOKED)))
      .orderBy('id')
      .execute();
    return near.filter(({ amount }) => amounts.has(amount));
  };
  // These come last, so that of two transfers that look alike each store can book one.
  const asked = new Set(lines.map(({ id }) => id));
  const unbooked = [...(await around(own.id, false)).filter(({ id }) => !asked.has(id)), ...lines];
  const ofAmount = groupBy(unbooked, ({ amount }) => amount);

  const taken = new Set<number>();
  for (const fund of others) {
    const isTwin = mayBeOneAccount(own, fund);
    if (!isTwin && own.account_number !== null && fund.account_number !== null) continue;
    const booked = (await around(fund.id, true)).filter(
      (line) => isTwin || ofAmount.get(line.amount)?.some((one) => isSameRow(one, line)),
    );
    for (const reports of groupBy(booked, ({ source }) => source).values()) {
      const free = unbooked.filter(({ id }) => !taken.has(id));
      for (const { id } of pairUp(reports, free).values()) taken.add(id);
    }
  }
  return new Set([...taken].filter((id) => asked.has(id)));
}
