import { sql, type SqlBool } from 'kysely';
import { dayOf } from '../../../../domain/dates';
import { formatCode, OTHER_PREFIXES } from '../../../../domain/documents';
import { filterBy } from '../../../db/expressions';
import { can, isAllowed } from '../../../http/access';
import { inScope } from '../../../http/scope';
import { selectShifts, selectTickets, selectTrips, SHIFT_READERS } from '../../selling';
import { type Asked, type Finder, MOST_HITS } from './hits';

// What has a number and is no row of `documents`.

function codeFor(prefix: string, { typed }: Asked): string | undefined {
  return typed && prefix.startsWith(typed.prefix) ? formatCode(prefix, typed.number) : undefined;
}

export const findInvoices: Finder = async ({ db, actor }, { typed, store_id }) => {
  if (!typed || !isAllowed(actor, { permission: 'order-list' })) return [];
  // A series may be written after the digit of its form, as in 1C26TAA.
  const series = typed.prefix.replace(/^\d(?=.{6}$)/, '');
  const rows = await db
    .selectFrom('invoices')
    .select(['id', 'store_id', 'invoice_no', 'buyer_name', 'order_code', 'date', 'total'])
    .where(sql<SqlBool>`invoice_no is not null and substr(invoice_no, 7) = ${String(typed.number)}`)
    .where(filterBy(sql`substr(invoice_no, 1, 6)`, series || undefined))
    // Not a bare column, or SQLite walks the store's invoices to spare itself the sort.
    .where(sql<SqlBool>`case when ${inScope(actor, 'store_id', store_id)} then true end`)
    .orderBy('date', 'desc')
    .orderBy('id', 'desc')
    .limit(MOST_HITS)
    .execute();
  return rows.map((row) => ({
    ...row,
    type: 'invoice',
    name: row.invoice_no ?? '',
    details: [row.buyer_name, row.order_code],
  }));
};

export const findTrips: Finder = async (context, asked) => {
  const code = codeFor(OTHER_PREFIXES.trip, asked);
  if (!code || !can(context.actor, 'trip-list')) return [];
  const trips = selectTrips(context, asked.store_id).where('t.code', '=', code);
  const rows = await trips.orderBy('t.store_id').limit(MOST_HITS).execute();
  return rows.map(({ id, store_id, date, driver }) => ({
    type: 'trip',
    id,
    store_id,
    date,
    name: code,
    details: [driver],
  }));
};

export const findShifts: Finder = async (context, asked) => {
  const code = codeFor(OTHER_PREFIXES.shift, asked);
  if (!code || !isAllowed(context.actor, SHIFT_READERS)) return [];
  const shifts = selectShifts(context, asked.store_id).where('s.code', '=', code);
  const rows = await shifts.orderBy('s.store_id').limit(MOST_HITS).execute();
  return rows.map(({ id, store_id, opened_at, cashier }) => ({
    type: 'shift',
    id,
    store_id,
    date: dayOf(opened_at),
    name: code,
    details: [cashier],
  }));
};

export const findTickets: Finder = async (context, asked) => {
  const code = codeFor(OTHER_PREFIXES.warranty_ticket, asked);
  if (!code || !can(context.actor, 'inventory-list')) return [];
  const tickets = selectTickets(context, asked.store_id).where('t.code', '=', code);
  const rows = await tickets.orderBy('t.store_id').limit(MOST_HITS).execute();
  return rows.map(({ id, store_id, date, agency_name, inventory_name }) => ({
    type: 'warranty_ticket',
    id,
    store_id,
    date,
    name: code,
    details: [agency_name, inventory_name],
  }));
};
