import { sql, type SqlBool } from 'kysely';
import { VOUCHER_TYPES } from '../../../../domain/documents';
import { newestEntry } from '../../../db/long-write';
import type { Db, Row } from '../../../db/types';
import type { Context } from '../../../http/context';
import type { Document } from '../../../documents';

// A sale writes nothing about shifts. What an account posted is gathered into its shift when that is needed, and
// whatever belongs elsewhere has been placed before then.

const COUNTED_KINDS: readonly Document['kind'][] = ['order', 'return', ...VOUCHER_TYPES, 'fund_move'];

type Place = Pick<Row<'shift_documents'>, 'store_id' | 'shift_id'> &
  Partial<Pick<Row<'shift_documents'>, 'is_reversal' | 'is_late'>>;

/** What has a place keeps it. */
export async function place(db: Db, documentIds: readonly number[], where: Place): Promise<void> {
  await db
    .insertInto('shift_documents')
    .values(documentIds.map((document_id) => ({ document_id, is_reversal: 0, ...where })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** The marks of a shift that opens now. Entries are numbered in order, whatever their dates or the clock say. */
export function newestEntries(db: Db) {
  return {
    after_cash_entry: newestEntry(db, 'cash_entries'),
    after_sales_posting: newestEntry(db, 'sales_postings'),
  };
}

/** Gives an open shift what its account has approved since it opened. */
export async function gather(db: Db, shift: Row<'shifts'>): Promise<void> {
  const since = (table: string, mark: number) =>
    sql`select document_id from ${sql.table(table)} where id > ${mark} and is_reversal = 0`;
  const posted = db
    .selectFrom('documents as d')
    .select(['d.id', 'd.store_id', sql.lit(0).as('is_reversal'), sql.lit(shift.id).as('shift_id')])
    .where(
      sql<SqlBool>`d.id in (${since('cash_entries', shift.after_cash_entry)} union ${since('sales_postings', shift.after_sales_posting)})`,
    )
    // The sum keeps SQLite from reading the store's whole history.
    .where(sql`d.store_id + 0`, '=', shift.store_id)
    .where('d.approved_by', '=', shift.created_by)
    .where('d.kind', 'in', COUNTED_KINDS);
  await db
    .insertInto('shift_documents')
    .columns(['document_id', 'store_id', 'is_reversal', 'shift_id'])
    .expression(posted)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** A cancellation counts in its document's shift while that is open, and otherwise in that of whoever cancels. */
export async function placeCancellation({ db, actor }: Context, document: Document): Promise<void> {
  const { id, store_id, kind, approved_by } = document;
  if (!COUNTED_KINDS.includes(kind)) return;
  const open = await db
    .selectFrom('shifts')
    .selectAll()
    .where('store_id', '=', store_id)
    .where('closed_at', 'is', null)
    .execute();
  if (open.length === 0) return;

  const approvers = open.find(({ created_by }) => created_by === approved_by);
  if (approvers) await gather(db, approvers);
  const own = await db
    .selectFrom('shift_documents')
    .select('shift_id')
    .where((eb) => eb.and({ document_id: id, is_reversal: 0 }))
    .executeTakeFirst();
  const shift =
    open.find((one) => one.id === own?.shift_id) ?? open.find(({ created_by }) => created_by === actor.id);
  if (shift) await place(db, [id], { store_id, shift_id: shift.id, is_reversal: 1 });
}
