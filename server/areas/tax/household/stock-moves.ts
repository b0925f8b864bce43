import { sql, type SqlBool } from 'kysely';
import { groupBy } from '../../../../domain/collections';
import { addDays, addMonths, type Day, firstOfMonth } from '../../../../domain/dates';
import type { Dong } from '../../../../domain/money';
import type { Period } from '../../../../domain/tax-standing';
import { type Condition, filterBy, lookUp, sumOf } from '../../../db/expressions';
import { chunked, type SelectedBy } from '../../../db/rows';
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

/** A cancelled purchase takes back all that it cost, even where the moving average had less left to give. */
const BOOK_VALUE = sql<Dong>`(case when e.movement in ('purchase', 'landed_cost') then e.value - e.gain else e.value end)`;

/** Goods that went to a customer, or came back from one. Other internal use may be the owner's own. */
const IS_SOLD = sql<number>`(case when e.movement in ('sale', 'return') then 1
  when e.movement = 'internal' and e.document_id in (select exchange_id from warranty_steps) then 1 else 0 end)`;

const ITEMS_AT_ONCE = 25;
/** In a wider catalogue each item has less history. */
const MOST_BATCHES = 100;

interface Detail {
  itemId?: number;
  /** Each day of the period comes apart, rather than each month. */
  byDay: boolean;
  /** The entries `e` that keep their document. */
  named: Condition;
}

/**
 * All that moved up to the end of the period's last month, whose average it needs, in the order of the book. A sum
 * is dated before, in or after the period as its entries are.
 */
function selectMoves(db: Db, taxpayer: Taxpayer, { start, end }: Period, detail: Detail, itemIds: number[]) {
  const month = sql`(substr(e.date, 1, 8) || '01')`;
  const inPeriod = detail.byDay
    ? sql`e.date`
    : sql`(case when ${month} < ${start} then ${start} else ${month} end)`;
  const date = sql<Day>`(case when e.date < ${start} then ${month}
    when e.date > ${end} then ${addDays(end, 1)} else ${inPeriod} end)`;
  const entries = db
    .selectFrom('stock_entries as e')
    .innerJoin('products as p', 'p.id', 'e.product_id')
    .select(['e.id', 'p.item_id', 'e.movement', 'e.is_reversal', 'e.quantity', 'e.value as posted'])
    .select([date.as('date'), IS_RECEIPT.as('is_receipt'), IS_SOLD.as('is_sold'), BOOK_VALUE.as('value')])
    .select(sql<number | null>`(case when ${detail.named} then e.document_id end)`.as('document_id'))
    .where('p.store_id', 'in', taxpayer.storeIds)
    .where('p.item_id', 'in', itemIds)
    .where('e.date', '<', addMonths(firstOfMonth(end), 1))
    .where((eb) => eb.not(isWithin(taxpayer)));
  const keys = [
    'item_id',
    'date',
    'movement',
    'is_reversal',
    'is_receipt',
    'is_sold',
    'document_id',
  ] as const;
  return db
    .selectFrom(entries.as('moved'))
    .select([
      ...keys,
      sumOf('quantity').as('quantity'),
      sumOf('value').as('value'),
      sumOf('posted').as('posted'),
    ])
    .select(lookUp('documents', 'code', 'moved.document_id').as('code'))
    .groupBy(keys)
    .orderBy('date')
    .orderBy(sql`min(moved.id)`);
}

export type StockMove = SelectedBy<typeof selectMoves>;

/** The goods by name, each with its moves. A few are read at a time, so that a long book holds up no sale. */
export async function* stockMovesOf(db: Db, taxpayer: Taxpayer, period: Period, detail: Detail) {
  const goods = await db
    .selectFrom('products as p')
    .select(['item_id', 'name', 'code', lookUp<string>('units', 'name', 'p.unit_id').as('unit')])
    .where('store_id', '=', taxpayer.storeIds[0] ?? 0)
    .where(detail.itemId === undefined ? filterBy('kind', 'goods') : filterBy('item_id', detail.itemId))
    .orderBy('name_sort')
    .orderBy('id')
    .execute();
  for (const some of chunked(goods, Math.max(ITEMS_AT_ONCE, Math.ceil(goods.length / MOST_BATCHES)))) {
    const itemIds = some.map(({ item_id }) => item_id);
    const moves = groupBy(
      await selectMoves(db, taxpayer, period, detail, itemIds).execute(),
      (move) => move.item_id,
    );
    yield* some.map((product) => ({ product, moves: moves.get(product.item_id) ?? [] }));
  }
}

/** The moving average's own corrections, for which a monthly average has no use. */
export function isBookMove({ is_receipt, quantity }: StockMove): boolean {
  return is_receipt === 1 || quantity !== 0;
}
