import { formatInstant, today } from '../../../../domain/dates';
import { OTHER_PREFIXES } from '../../../../domain/documents';
import type { Dong } from '../../../../domain/money';
import { nextCode } from '../../../db/counters';
import { now } from '../../../db/instants';
import { demand } from '../../../http/access';
import { type Facts, recordChange } from '../../../http/audit';
import type { Context } from '../../../http/context';
import { lockStore, lockStoreOf, type StoreRules } from '../../../http/scope';
import { conflict, invalid } from '../../../messages/refusals';
import { postInCategory, requireFund } from '../../money';
import { settle, settleCorrection } from './difference';
import { gather, newestEntries, place } from './membership';
import { ownOpenShift, shifts, type StoredShift } from './queries';
import type { DrawerMove, ShiftClosing, ShiftCorrection, ShiftOpening } from './schema';

export async function openShift(context: Context, input: ShiftOpening): Promise<StoredShift> {
  const { db, actor } = context;
  const { fund_id, opening_cash } = input;
  const store = await lockStore(context, input.store_id);
  if (fund_id != null) await requireFund(db, store.id, { fund_id, payment_method: 'cash' });
  const open = await ownOpenShift(context, store.id);
  if (open) throw conflict('shift_already_open', { code: open.code, time: formatInstant(open.opened_at) });
  const { id } = await db
    .insertInto('shifts')
    .values({
      store_id: store.id,
      code: await nextCode(db, store.id, OTHER_PREFIXES.shift),
      created_by: actor.id,
      fund_id,
      opening_cash,
      opened_at: now(),
      ...newestEntries(db),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  return shifts.created(context, id);
}

async function lockOpenShift(
  context: Context,
  id: number,
): Promise<{ store: StoreRules; shift: StoredShift }> {
  const store = await lockStoreOf(context, 'shifts', id);
  const shift = await shifts.load(context, id);
  if (shift.created_by !== context.actor.id) demand(context.actor, 'abilities-update');
  if (shift.status === 'closed') throw conflict('shift_is_closed', { code: shift.code });
  return { store, shift };
}

function noteOnTrail(context: Context, { id, store_id, code }: StoredShift, after: Facts): Promise<void> {
  return recordChange(context, {
    entity: 'shift',
    id,
    storeId: store_id,
    label: code,
    action: 'changed',
    after,
  });
}

/** `amount` is above 0 for cash that goes into the drawer. */
export async function moveCash(
  context: Context,
  id: number,
  amount: Dong,
  { reason, voucher_category_id }: DrawerMove,
): Promise<StoredShift> {
  const { db, actor } = context;
  const { store, shift } = await lockOpenShift(context, id);
  const inShift = { store_id: store.id, shift_id: id };
  if (voucher_category_id == null) {
    const move = { ...inShift, amount, reason, created_by: actor.id, created_at: now() };
    await db.insertInto('drawer_moves').values(move).execute();
  } else {
    const category = await db
      .selectFrom('voucher_categories')
      .select('name')
      .where((eb) => eb.and({ id: voucher_category_id, store_id: store.id }))
      .executeTakeFirst();
    if (!category) throw invalid('voucher_category_id', 'unknown_choice');
    const till = await requireFund(db, store.id, { fund_id: shift.fund_id, payment_method: 'cash' });
    const terms = { fund_id: till.id, date: today(), name: shift.cashier, note: reason };
    const voucher = await postInCategory(context, store, category.name, amount, terms);
    if (voucher.is_opening) throw invalid('voucher_category_id', 'opening_cash_in_shift');
    await place(db, [voucher.id], inShift);
  }
  await noteOnTrail(context, shift, { [amount > 0 ? 'cash_in' : 'cash_out']: Math.abs(amount), reason });
  return shift;
}

export async function closeShift(context: Context, id: number, closing: ShiftClosing): Promise<StoredShift> {
  const { db, actor } = context;
  const { store, shift } = await lockOpenShift(context, id);
  await gather(db, shift);
  await db
    .updateTable('shifts')
    .set({ ...closing, closed_at: now(), closed_by_name: actor.name })
    .where('id', '=', id)
    .execute();
  await settle(context, store, id);
  return shifts.changed(context, shift);
}

/** Mends a figure that was mistyped. */
export async function correctShift(
  context: Context,
  id: number,
  input: ShiftCorrection,
): Promise<StoredShift> {
  const store = await lockStoreOf(context, 'shifts', id);
  const shift = await shifts.load(context, id);
  if (shift.status === 'open') throw conflict('shift_is_open', { code: shift.code });
  const { opening_cash = shift.opening_cash, counted_cash = shift.counted_cash, reason } = input;
  await context.db.updateTable('shifts').set({ opening_cash, counted_cash }).where('id', '=', id).execute();
  await settleCorrection(context, store, id);
  await noteOnTrail(context, shift, { reason });
  return shifts.changed(context, shift);
}
