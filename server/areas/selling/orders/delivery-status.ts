import { type Expression, type RawBuilder, sql, type SqlBool } from 'kysely';
import { addDays, type Day, today } from '../../../../domain/dates';
import { type DeliveryStatus, WAITING_DAYS } from '../../../../domain/trips';
import type { Condition } from '../../../db/expressions';

export function waitingSince(): Day {
  return addDays(today(), -WAITING_DAYS);
}

export const HAS_FAILED: Condition = sql<SqlBool>`exists (select 1 from trip_stops where order_id = d.id and is_freed = 1)`;

/** Of the order `d` with its agent `p`. Null for one that needs no trip, or no longer. */
export function deliveryStatus(
  since: Day | Expression<Day> = waitingSince(),
): RawBuilder<DeliveryStatus | null> {
  return sql`(case when d.status = 'approved' then coalesce(
    (select case when t.closed_at is null then 'on_road' else 'delivered' end
      from trip_stops s join trips t on t.id = s.trip_id where s.order_id = d.id and s.is_freed = 0),
    case when (${HAS_FAILED}
        or (d.listed_on >= ${since} and (p.is_default = 0 or d.delivery_address is not null)
          and not exists (select 1 from counter_sales where order_id = d.id)))
      and d.total > coalesce((select sum(r.total) from documents r
        where r.corrected_order_id = d.id and r.kind = 'return' and r.status = 'approved'), -1)
    then 'awaiting_trip' end) end)`;
}

/** The first condition names few orders, so that the second is not worked out for all. */
export function hasDeliveryStatus(status: DeliveryStatus, since: Day = waitingSince()): Condition {
  const among = {
    awaiting_trip: sql`select id from documents
      where store_id in (select id from stores) and kind = 'order' and listed_on >= ${since}
      union all select order_id from trip_stops where is_freed = 1`,
    on_road: sql`select order_id from trip_stops where trip_id in (select id from trips where closed_at is null)`,
    delivered: sql`select order_id from trip_stops`,
  }[status];
  return sql<SqlBool>`(d.id in (${among}) and ${deliveryStatus(since)} = ${status})`;
}
