import { sql, type SqlBool } from 'kysely';
import { groupBy } from '../../../../domain/collections';
import { addDays, addMonths, type Day, firstOfMonth } from '../../../../domain/dates';
import type { Period } from '../../../../domain/tax-standing';
import { type Condition, filterBy, lookUp, sumOf } from '../../../db/expressions';
import type { Db } from '../../../db/types';
import type { Taxpayer } from '../taxpayers';

/** What keeps its own value. All else is an issue or its return, but for a count's surplus and goods sent to us. */
const IS_RECEIPT = sql<number>`(case
  when e.movement in ('purchase', 'opening_stock', 'landed_cost') then 1
  when e.movement in ('count', 'transfer') and (e.quantity > 0) = (e.is_reversal = 0) then 1
  else 0 end)`;

/** Goods sent between a taxpayer's own stores never leave its book. */
function isWithin({ storeIds }: Taxpayer): Condition {
  const own = sql`(${sql.join(storeIds)})`;
  const sender = lookUp('documents', 'store_id', 'sent.received_transfer_id');
  return sql<SqlBool>`(e.movement = 'transfer' and exists (select 1 from documents as sent
    where sent.id = e.document_id and sent.store_id in ${own} and coalesce(sent.to_store_id, ${sender}) in ${own}))`;
}

interface Detail {
  itemId?: number;
  /** Each day of the period comes apart, rather than each month. */
  byDay: boolean;
  /** The entries `e` that keep their document. */
  named: Condition;
}

/**
 * By item, all that moved up to the end of the period's last month, whose average it needs, in the order of the
 * book. A sum is dated before, in or after the period as its entries are.
 */
export async function stockMovesOf(db: Db, taxpayer: Taxpayer, { start, end }: Period, detail: Detail) {
  const month = sql`(substr(e.date, 1, 8) || '01')`;
  const inPeriod = detail.byDay
    ? sql`e.date`
    : sql`(case when ${month} < ${start} then ${start} else ${month} end)`;
  const date = sql<Day>`(case when e.date < ${start} then ${month}
    when e.date > ${end} then ${addDays(end, 1)} else ${inPeriod} end)`;
  const entries = db
    .selectFrom('stock_entries as e')
    .innerJoin('products as p', 'p.id', 'e.product_id')
    .select(['e.id', 'p.item_id', 'e.movement', 'e.is_reversal', 'e.quantity', 'e.value'])
    .select([date.as('date'), IS_RECEIPT.as('is_receipt')])
    .select(sql<number | null>`(case when ${detail.named} then e.document_id end)`.as('document_id'))
    .where('p.store_id', 'in', taxpayer.storeIds)
    .where(filterBy('p.item_id', detail.itemId))
    .where('e.date', '<', addMonths(firstOfMonth(end), 1))
    .where((eb) => eb.not(isWithin(taxpayer)));
  const keys = ['item_id', 'date', 'movement', 'is_reversal', 'is_receipt', 'document_id'] as const;
  const moves = await db
    .selectFrom(entries.as('moved'))
    .select([...keys, sumOf('quantity').as('quantity'), sumOf('value').as('value')])
    .select(lookUp('documents', 'code', 'moved.document_id').as('code'))
    .groupBy(keys)
    .orderBy('date')
    .orderBy(sql`min(moved.id)`)
    .execute();
  return groupBy(moves, (move) => move.item_id);
}

export type StockMove = NonNullable<ReturnType<Awaited<ReturnType<typeof stockMovesOf>>['get']>>[number];

/** The moving average's own corrections, for which a monthly average has no use. */
export function isBookMove({ is_receipt, quantity }: StockMove): boolean {
  return is_receipt === 1 || quantity !== 0;
}
