import { sql } from 'kysely';
import { addDays, type Day, dayOf, today } from '../../../../domain/dates';
import { SHIFT_DIFFERENCE_CATEGORY } from '../../../../domain/shifts';
import { lookUp } from '../../../db/expressions';
import type { Db } from '../../../db/types';
import { recordChange } from '../../../http/audit';
import type { Context } from '../../../http/context';
import type { StoreRules } from '../../../http/scope';
import { compare, type Difference, type Scope } from '../../../books';
import { cancelDocument } from '../../../documents';
import { findFund, postInCategory, voucherType } from '../../money';
import { EXPECTED_CASH } from './figures';
import { place } from './membership';

function selectClosed(db: Db) {
  return db
    .selectFrom('shifts as s')
    .leftJoin('documents as v', 'v.id', 's.voucher_id')
    .select(['s.id', 's.store_id', 's.code', 's.fund_id', 's.voucher_id', 's.closed_at'])
    .select(['s.expected_cash', 's.made_good', 'v.status as voucher_status', 'v.date as voucher_date'])
    .select([
      EXPECTED_CASH.as('expected'),
      sql<number>`s.counted_cash - ${EXPECTED_CASH}`.as('difference'),
      sql<number>`coalesce(case v.kind when 'receipt_voucher' then v.total else -v.total end, 0)`.as(
        'posted',
      ),
      lookUp<string>('accounts', 'name', 's.created_by').as('cashier'),
    ])
    .where('s.closed_at', 'is not', null);
}

function latestOf(...days: (Day | null | undefined)[]): Day {
  const latest = days.reduce<Day>((last, day) => (day && day > last ? day : last), '');
  return latest < today() ? latest : today();
}

/**
 * Works a closed shift's expected cash out again. If that changes its difference, the standing voucher is cancelled
 * and one of the new difference, less what the cashier has repaid, is posted on the first open day from the close
 * and `notBefore`.
 */
export async function settle(
  context: Context,
  store: StoreRules,
  id: number,
  notBefore?: Day | null,
): Promise<void> {
  const { db } = context;
  const shift = await selectClosed(db).where('s.id', '=', id).executeTakeFirstOrThrow();
  const { code, closed_at, fund_id, posted } = shift;
  let { voucher_id, made_good } = shift;
  if (shift.difference + made_good !== posted) {
    if (shift.voucher_status === 'cancelled' && posted < 0) made_good -= posted;
    const difference = shift.difference + made_good;
    const firstOpen = store.books_locked_until && addDays(store.books_locked_until, 1);
    const date = latestOf(closed_at && dayOf(closed_at), shift.voucher_date, firstOpen, notBefore);
    if (voucher_id !== null && shift.voucher_status === 'approved')
      await cancelDocument(context, voucherType, voucher_id, {
        reason: `Tính lại chênh lệch ca ${code}`,
        date,
      });
    voucher_id = null;
    if (difference !== 0) {
      const till = await findFund(db, store.id, { fund_id, payment_method: 'cash' }, 'fund_id');
      const note = `${difference > 0 ? 'Thừa' : 'Thiếu'} tiền ca ${code}`;
      const terms = { fund_id: till.id, date, name: shift.cashier, note };
      voucher_id = (await postInCategory(context, store, SHIFT_DIFFERENCE_CATEGORY, difference, terms)).id;
      // It moves no drawer, and nor does its cancellation.
      for (const is_reversal of [0, 1] as const)
        await place(db, [voucher_id], { store_id: store.id, shift_id: null, is_reversal });
    }
  }
  await db
    .updateTable('shifts')
    .set({ expected_cash: shift.expected, voucher_id, made_good })
    .where('id', '=', id)
    .execute();
}

/** The same for a caller who may not read that shift, with the sale that caused it on the trail. */
export async function settleAfterSale(
  context: Context,
  store: StoreRules,
  id: number,
  sale: { code: string; date: Day | null },
): Promise<void> {
  const { code, posted, made_good, expected_cash, expected, difference } = await selectClosed(context.db)
    .where('s.id', '=', id)
    .executeTakeFirstOrThrow();
  await settle(context, store, id, sale.date);
  await recordChange(context, {
    entity: 'shift',
    id,
    storeId: store.id,
    label: code,
    action: 'changed',
    before: { expected_cash, difference: posted - made_good },
    after: { order: sale.code, expected_cash: expected, difference },
  });
}

/** Settles a shift whose figures were mistyped. A voucher that was cancelled meanwhile was the slip, not a repayment. */
export async function settleCorrection(context: Context, store: StoreRules, id: number): Promise<void> {
  const { db } = context;
  const { voucher_status } = await selectClosed(db).where('s.id', '=', id).executeTakeFirstOrThrow();
  if (voucher_status === 'cancelled')
    await db.updateTable('shifts').set({ voucher_id: null }).where('id', '=', id).execute();
  await settle(context, store, id);
}

/** A closed shift's expected cash is the sum of what counts in it, and its voucher is of the difference not repaid. */
export async function checkShifts(db: Db, scope: Scope): Promise<Difference[]> {
  const closed = await selectClosed(db).where(scope('s.store_id')).orderBy('s.id').execute();
  return closed.flatMap(({ store_id, code, expected_cash, expected, posted, difference, made_good }) =>
    compare(
      { store_id, subject: code },
      { 'shifts.expected_cash': expected_cash, 'shifts.voucher_id (total)': posted },
      { 'shifts.expected_cash': expected, 'shifts.voucher_id (total)': difference + made_good },
    ),
  );
}
