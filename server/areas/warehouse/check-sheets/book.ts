import { type Expression, type RawBuilder, sql } from 'kysely';
import { byId } from '../../../../domain/collections';
import { type Day, startOfDay, today } from '../../../../domain/dates';
import type { Milli } from '../../../../domain/quantity';
import type { Db } from '../../../db/types';

// What the books say of the moment of a draft's count. It is worked out afresh until approval, since a
// document dated before the count may be entered after it.

interface Moment {
  day: Expression<unknown>;
  /** The newest stock entry at that moment. */
  entry: Expression<unknown>;
  instant: Expression<unknown>;
}

/** After a day, this gives the instant at which it ends: Vietnam's midnight is on the day before in UTC. */
const DAY_END = sql.lit(startOfDay('2000-01-02').toISOString().slice('2000-01-01'.length));

function present(): Moment {
  return { day: sql.val(today()), entry: sql`(select max(id) from stock_entries)`, instant: sql`null` };
}

/**
 * For a line `l`. A sheet dated before the day of the count goes by the end of its own date. Opening stock
 * was there before the count, whatever its date, if it is entered after the count or corrects an earlier one.
 * A counter sale goes by when it was made, however late it arrived or is dated, and its correction of another
 * count goes by that count's date.
 */
function bookAt({ day, entry, instant }: Moment, sheetDate: Expression<unknown>): RawBuilder<Milli> {
  const from = sql`(case when ${sheetDate} < ${day} then ${sheetDate} else ${day} end)`;
  const until = sql`(case when ${sheetDate} < ${day} then ${sheetDate} || ${DAY_END} else ${instant} end)`;
  return sql`(coalesce((select quantity from stock_balances where product_id = l.product_id), 0) - (
    select coalesce(sum(e.quantity), 0) from stock_entries e
    where e.product_id = l.product_id and e.date >= ${from}
      and (e.date > ${from} or (e.date = ${day} and e.id > ${entry}))
      and not (e.is_reversal = 0 and exists (
        select 1 from counter_sales where order_id = coalesce(e.cause_id, e.document_id) and sold_at < ${until}
          and (e.cause_id is null
            or (e.quantity > 0 and (select date from documents where id = e.document_id) <= ${from}))))
      and (e.movement <> 'opening_stock' or (e.id <= ${entry} and not exists (
        select 1 from stock_entries earlier where earlier.product_id = l.product_id
          and earlier.movement = 'opening_stock' and earlier.date <= ${from})))))`;
}

export function bookOfCount(sheetDate: Expression<unknown>): RawBuilder<Milli> {
  return bookAt(
    {
      day: sql.ref('l.counted_on'),
      entry: sql.ref('l.counted_after_entry'),
      instant: sql.ref('l.counted_at'),
    },
    sheetDate,
  );
}

export interface Books {
  /** For the saved count. Null on a line without one. */
  counted: Milli | null;
  /** For a count made now. */
  present: Milli;
}

/** By product, for a draft's saved lines. */
export async function loadBooks(db: Db, sheetId: number, sheetDate: Day | null): Promise<Map<number, Books>> {
  const date = sql.val(sheetDate ?? today());
  const rows = await db
    .selectFrom('document_lines as l')
    .select([
      'l.product_id as id',
      sql<Milli | null>`case when l.book_quantity is not null then ${bookOfCount(date)} end`.as('counted'),
      bookAt(present(), date).as('present'),
    ])
    .where('l.document_id', '=', sheetId)
    .execute();
  return byId(rows);
}
