import { sql } from 'kysely';
import { z } from 'zod';
import type { Day } from '../../../../domain/dates';
import { LONG_SHIFT_MS, SHIFT_STATUSES } from '../../../../domain/shifts';
import { ALWAYS, countOf, duringDays, filterBy, lookUp } from '../../../db/expressions';
import { ago } from '../../../db/instants';
import type { SelectedBy } from '../../../db/rows';
import { can } from '../../../http/access';
import { pick } from '../../../http/audit';
import type { Context } from '../../../http/context';
import { defineEntity } from '../../../http/entity';
import { aggregate, asStored, DateFilters, defineList, IdFilter, rangeOf } from '../../../http/list';
import { chosenStore, inScope } from '../../../http/scope';
import { found } from '../../../messages/refusals';
import { eventsOf, summaryOf } from './figures';
import { type Shift, ShiftRow } from './schema';

export const DIFFERENCE = sql<number | null>`(s.counted_cash - s.expected_cash)`;
const STATUS = sql<ShiftView['status']>`case when s.closed_at is null then 'open' else 'closed' end`;

type ShiftView = z.input<typeof Shift>;

/** Whoever may not see the cash ledger sees only their own. */
export function selectShifts({ db, actor }: Context, storeId?: number) {
  return db
    .selectFrom('shifts as s')
    .selectAll('s')
    .select([
      's.created_by as account_id',
      STATUS.as('status'),
      DIFFERENCE.as('difference'),
      lookUp<string>('accounts', 'name', 's.created_by').as('cashier'),
      lookUp('funds', 'name', 's.fund_id').as('fund_name'),
      lookUp('documents', 'code', 's.voucher_id').as('voucher_code'),
      lookUp('documents', 'status', 's.voucher_id').as('voucher_status'),
    ])
    .where(inScope(actor, 's.store_id', storeId))
    .where(can(actor, 'abilities-list') ? ALWAYS : filterBy('s.created_by', actor.id));
}

export type StoredShift = SelectedBy<typeof selectShifts>;

export const shifts = defineEntity<StoredShift>({
  name: 'shift',
  load: async (context, id) => found(await selectShifts(context).where('s.id', '=', id).executeTakeFirst()),
  label: (shift) => shift.code,
  facts: (shift) => ({
    ...pick(shift, ['cashier', 'opening_cash', 'expected_cash', 'counted_cash', 'difference', 'note']),
    status: `shift_${shift.status}`,
    till: shift.fund_name,
    voucher: shift.voucher_code,
  }),
});

/** An open shift has no figures, for anyone, so that its count is blind. */
export async function shown({ db }: Context, shift: StoredShift): Promise<ShiftView> {
  if (shift.status === 'open') return { ...shift, summary: null, events: [] };
  return { ...shift, summary: await summaryOf(db, shift.id), events: await eventsOf(db, shift.id) };
}

export async function loadShift(context: Context, id: number): Promise<ShiftView> {
  return shown(context, await shifts.load(context, id));
}

export function ownOpenShift(context: Context, storeId?: number): Promise<StoredShift | undefined> {
  return selectShifts(context, chosenStore(context.actor, storeId))
    .where('s.created_by', '=', context.actor.id)
    .where('s.closed_at', 'is', null)
    .executeTakeFirst();
}

export function longOpenShifts(context: Context, storeId?: number): Promise<StoredShift[]> {
  return selectShifts(context, storeId)
    .where('s.closed_at', 'is', null)
    .where('s.opened_at', '<', ago(LONG_SHIFT_MS))
    .orderBy('s.id')
    .execute();
}

export async function countOpenShifts(context: Context, storeId?: number, end?: Day): Promise<number> {
  const open = selectShifts(context, storeId)
    .where('s.closed_at', 'is', null)
    .where(duringDays('s.opened_at', { end }));
  return (await aggregate(open, { count: countOf() })).count;
}

export const shiftList = defineList({
  filters: { ...DateFilters, status: z.enum(SHIFT_STATUSES).optional(), account_id: IdFilter },
  item: ShiftRow,
  select: (context, filters) =>
    selectShifts(context, filters.store_id)
      .where(filterBy(STATUS, filters.status))
      .where(filterBy('s.created_by', filters.account_id))
      .where(duringDays('s.opened_at', rangeOf(filters))),
  sortable: {
    id: 's.id',
    code: 's.code',
    status: STATUS,
    cashier: lookUp('accounts', 'name_sort', 's.created_by'),
    opened_at: 's.opened_at',
    closed_at: 's.closed_at',
    opening_cash: 's.opening_cash',
    expected_cash: 's.expected_cash',
    counted_cash: 's.counted_cash',
    difference: DIFFERENCE,
  },
  present: asStored,
});
