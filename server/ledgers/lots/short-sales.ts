import { sql } from 'kysely';
import { sumBy } from '../../../domain/arithmetic';
import type { Milli } from '../../../domain/quantity';
import type { Db } from '../../db/types';
import type { Posting } from '../posting';
import { type Shelf, unnamed } from './shelf';
import { IS_LINES_OWN } from './storage';

// Goods sold before their lot was entered were that lot's. So a cover names the line of the sale that it is for,
// while it stays an entry of the arrival, which takes it back if it is cancelled.

interface Shortage {
  line_id: number;
  isSale: boolean;
  quantity: Milli;
}

const PAGE = 200;

/** What a line `gone` took, net of its returns, that no lot accounts for. */
const WITHOUT_LOT = sql<Milli>`(select coalesce(sum(
    (select coalesce(sum(e.quantity), 0) from lot_entries e
      where e.line_id = l.id and e.product_id = gone.product_id and ${IS_LINES_OWN})
    - (select coalesce(sum(e.quantity), 0) from stock_entries e
      where e.document_id = l.document_id and e.line_id = l.id and e.product_id + 0 = gone.product_id)), 0)
  from document_lines l where l.id = gone.line_id or l.source_line_id = gone.line_id)`;

/** The newest first. What a count had already seen left no deficit. */
function departures(db: Db, { document_id }: Posting, productId: number, offset: number) {
  const page = db
    .selectFrom('stock_entries as s')
    .innerJoin('documents as d', 'd.id', 's.document_id')
    .select(['s.id', 's.line_id', 's.product_id', 's.movement'])
    .where((eb) => eb.and({ 's.product_id': productId, 's.is_reversal': 0, 'd.status': 'approved' }))
    .where('s.quantity', '<', 0)
    .where('d.id', '<>', document_id)
    .where(
      sql<boolean>`not exists (select 1 from stock_entries fix
        where fix.cause_id = d.id and fix.product_id + 0 = s.product_id and fix.quantity > 0)`,
    )
    .orderBy('s.id', 'desc')
    .limit(PAGE)
    .offset(offset);
  return db
    .selectFrom(page.as('gone'))
    .select(['line_id', 'movement', sql<Milli>`cast(${WITHOUT_LOT} as bigint)`.as('quantity')])
    .orderBy('id', 'desc')
    .execute();
}

/** The oldest first. Arrivals cover those first, so a deficit is always that of the newest departures. */
async function shortagesOf(db: Db, posting: Posting, shelf: Shelf, deficit: Milli): Promise<Shortage[]> {
  const shortages: Shortage[] = [];
  let left = deficit;
  for (let offset = 0; left > 0; offset += PAGE) {
    const rows = await departures(db, posting, shelf.holding.id, offset);
    for (const { line_id, movement, quantity: saved } of rows) {
      const uncovered = sumBy(shelf.changes, (one) =>
        one.cause.line_id === line_id ? Math.max(one.quantity, 0) : 0,
      );
      const quantity = Math.min(saved + uncovered, left);
      if (quantity <= 0) continue;
      shortages.unshift({ line_id, isSale: movement === 'sale', quantity });
      left -= quantity;
    }
    if (rows.length < PAGE) break;
  }
  return shortages;
}

/** Shares what a posting's lots have covered over the sales that went short. */
export async function traceCovers(db: Db, posting: Posting, shelf: Shelf): Promise<void> {
  const covers = shelf.changes.filter(({ cause, quantity }) => cause.movement === 'cover' && quantity < 0);
  if (covers.length === 0) return;
  const deficit = -sumBy(covers, (cover) => cover.quantity) - Math.min(unnamed(shelf), 0);
  const shortages = await shortagesOf(db, posting, shelf, deficit);
  for (const cover of covers) {
    let left = -cover.quantity;
    for (const shortage of shortages) {
      const quantity = Math.min(left, shortage.quantity);
      left -= quantity;
      shortage.quantity -= quantity;
      if (quantity === 0 || !shortage.isSale) continue;
      cover.quantity += quantity;
      shelf.changes.push({
        ...cover,
        cause: { ...cover.cause, line_id: shortage.line_id },
        quantity: -quantity,
      });
    }
  }
}
