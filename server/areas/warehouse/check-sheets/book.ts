import { type Expression, type RawBuilder, sql, type SqlBool } from 'kysely';
import { byId, groupBy } from '../../../../domain/collections';
import { type Day, startOfDay, today } from '../../../../domain/dates';
import type { LotPart } from '../../../../domain/lots';
import type { Milli } from '../../../../domain/quantity';
import type { Condition } from '../../../db/expressions';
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
 * Whether a stock entry `e` came after the count of a line `l`. A sheet dated before the day of the count goes by the end of its own date. Opening stock
 * was there before the count, whatever its date, if it is entered after the count or corrects an earlier one.
 * A counter sale goes by when it was made, however late it arrived or is dated, and its correction of another
 * count goes by that count's date.
 */
function isAfter({ day, entry, instant }: Moment, sheetDate: Expression<unknown>): Condition {
  const from = sql`(case when ${sheetDate} < ${day} then ${sheetDate} else ${day} end)`;
  const until = sql`(case when ${sheetDate} < ${day} then ${sheetDate} || ${DAY_END} else ${instant} end)`;
  return sql<SqlBool>`e.product_id = l.product_id and e.date >= ${from}
      and (e.date > ${from} or (e.date = ${day} and e.id > ${entry}))
      and not (e.is_reversal = 0 and exists (
        select 1 from counter_sales where order_id = coalesce(e.cause_id, e.document_id) and sold_at < ${until}
          and (e.cause_id is null
            or (e.quantity > 0 and (select date from documents where id = e.document_id) <= ${from}))))
      and (e.movement <> 'opening_stock' or (e.id <= ${entry} and not exists (
        select 1 from stock_entries earlier where earlier.product_id = l.product_id
          and earlier.movement = 'opening_stock' and earlier.date <= ${from})))`;
}

function bookAt(moment: Moment, sheetDate: Expression<unknown>): RawBuilder<Milli> {
  return sql`(coalesce((select quantity from stock_balances where product_id = l.product_id), 0)
    - (select coalesce(sum(e.quantity), 0) from stock_entries e where ${isAfter(moment, sheetDate)}))`;
}

const COUNTED: Moment = {
  day: sql.ref('l.counted_on'),
  entry: sql.ref('l.counted_after_entry'),
  instant: sql.ref('l.counted_at'),
};

export function bookOfCount(sheetDate: Expression<unknown>): RawBuilder<Milli> {
  return bookAt(COUNTED, sheetDate);
}

/** By line that was counted by lot or at 0, what each named lot had at its moment. */
export async function loadLotBooks(
  db: Db,
  sheetId: number,
  sheetDate: Day | null,
): Promise<Map<number, LotPart[]>> {
  const book = sql<Milli>`t.quantity - (select coalesce(sum(moved.quantity), 0) from lot_entries moved
    where moved.lot_id = t.id and (moved.document_id, moved.is_reversal) in (
      select e.document_id, e.is_reversal from stock_entries e where ${isAfter(COUNTED, sql.val(sheetDate ?? today()))}))`;
  const rows = await db
    .selectFrom('document_lines as l')
    .innerJoin('lots as t', 't.product_id', 'l.product_id')
    .select(['l.id', 't.lot', 't.expires_on', book.as('quantity')])
    .where('l.document_id', '=', sheetId)
    .where(sql<SqlBool>`(l.counted_lots is not null or (l.book_quantity is not null and l.quantity = 0))`)
    .execute();
  return groupBy(
    rows.filter((row) => row.quantity !== 0),
    (row) => row.id,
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
