import { sql, type SqlBool } from 'kysely';
import { distinct } from '../../../../domain/collections';
import { addDays, type Day, dayOf, daysBetween, formatDay, today } from '../../../../domain/dates';
import { formatMilli } from '../../../../domain/quantity';
import { compiledOnce, type Slots } from '../../../db/compiled-once';
import type { Db } from '../../../db/types';
import { isOwner } from '../../../http/access';
import type { Actor } from '../../../http/context';
import type { StoreRules } from '../../../http/scope';
import { correctionsBy, tradedArrivals } from '../../../ledgers/counts';
import { loadHoldings } from '../../../ledgers/holdings';
import { expiredQuantity } from '../../../ledgers/lots';
import type { Posting } from '../../../ledgers/posting';
import { goodsOf, type UnpricedLine } from '../../../documents';
import { departure, type Finding } from './findings';

/** A sale that arrives later than this may come from a wrong clock. */
const USUAL_DELAY_DAYS = 3;

function goodsIn(lines: readonly UnpricedLine[]): number[] {
  return distinct(lines.flatMap(goodsOf).map(({ product_id }) => product_id));
}

/** The day of the sale, unless that is locked or some of its goods have arrived since. Never after today. */
export async function firstDayAllowed(
  db: Db,
  { books_locked_until }: StoreRules,
  soldOn: Day,
  lines: readonly UnpricedLine[],
): Promise<Day> {
  const arrivals = await tradedArrivals(db, goodsIn(lines), soldOn);
  const limits = [books_locked_until && addDays(books_locked_until, 1), ...arrivals.values()];
  const first = limits.reduce<Day>((latest, day) => (day && day > latest ? day : latest), soldOn);
  return first < today() ? first : today();
}

/** `sentAt` is the device's own time, which may be in the future. */
export function dateDepartures(sentAt: string, date: Day): Finding[] {
  const days = { sold: formatDay(dayOf(sentAt)), date: formatDay(date) };
  if (dayOf(sentAt) !== date) return [departure('date', 'sold_on_other_day', days)];
  return daysBetween(date, today()) > USUAL_DELAY_DAYS ? [departure('date', 'sold_long_ago', days)] : [];
}

/** Of a sale that has posted. Correcting a count is listed too, since it could make a loss look like a sale. */
export async function stockDepartures(
  db: Db,
  store: StoreRules,
  posting: Posting,
  lines: readonly UnpricedLine[],
): Promise<Finding[]> {
  const counted = new Set((await correctionsBy(db, posting)).map(({ product_id }) => product_id));
  if (store.sells_short && counted.size === 0) return [];
  return [...(await loadHoldings(db, goodsIn(lines))).values()].flatMap(({ id, name, unit, quantity }) => {
    if (counted.has(id)) return departure('stock', 'sold_before_count', { name });
    return store.sells_short || quantity >= 0
      ? []
      : departure('stock', 'sold_short', { name, unit, quantity: formatMilli(quantity) });
  });
}

const selectOnlyExpired = compiledOnce((db, { ids, soldOn }: Slots<{ ids: number[]; soldOn: Day }>) => {
  const expired = expiredQuantity('p.id', soldOn);
  return db
    .selectFrom('products as p')
    .innerJoin('stock_balances as b', 'b.product_id', 'p.id')
    .select('p.name')
    .where('p.id', 'in', ids)
    .where(sql<SqlBool>`${expired} > 0 and ${expired} > b.quantity`)
    .orderBy('p.id');
});

/** Of a sale that has posted past the good stock: what it handed over may well be the expired goods. */
export async function expiryDepartures(
  db: Db,
  soldOn: Day,
  lines: readonly UnpricedLine[],
): Promise<Finding[]> {
  const ids = goodsIn(lines);
  if (ids.length === 0) return [];
  const products = await selectOnlyExpired(db, { ids, soldOn });
  return products.map(({ name }) => departure('stock', 'only_expired_left', { name }));
}

/** Who sold, and when, is only the sender's word. It decides whose limits count, and whose drawer owes the money. */
export function sellerDepartures(
  sender: Actor,
  seller: Actor,
  soldBy: number,
  missedShift: string | undefined,
): Finding[] {
  if (soldBy !== seller.id) return [departure('seller', 'seller_has_left')];
  if (isOwner(sender)) return [];
  if (seller.id !== sender.id)
    return [departure('seller', 'sent_for_another', { sender: sender.name, seller: seller.name })];
  return missedShift ? [departure('seller', 'sold_outside_shift', { code: missedShift })] : [];
}
