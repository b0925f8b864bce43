import type { Generated } from 'kysely';
import type { Day } from '../../../domain/dates';
import type { Dong } from '../../../domain/money';
import type { Flag } from '../flag';

interface TripsTable {
  id: Generated<number>;
  store_id: number;
  code: string;
  date: Day;
  driver: string;
  driver_sort: string;
  driver_id: number | null;
  vehicle: string | null;
  search_text: string;
  version: Generated<number>;
  created_by: number;
  created_at: string;
  closed_at: string | null;
  closed_by_name: string | null;
}

interface TripStopsTable {
  id: Generated<number>;
  store_id: number;
  trip_id: number;
  order_id: number;
  position: number;
  recorded_at: string | null;
  failed: Generated<Flag>;
  is_freed: Generated<Flag>;
  /** In cash. */
  collected: Generated<Dong>;
  transferred: Generated<Dong>;
  is_further_transfer: Generated<Flag>;
  /** JSON: `[{order_detail_id, quantity, unit, restock}]`. */
  returned: Generated<string>;
  /** JSON: `[{container_id, quantity}]`. */
  empties: Generated<string>;
  note: string | null;
  booked: Generated<Dong>;
  receipt_id: number | null;
  transfer_receipt_id: number | null;
  return_id: number | null;
}

export interface TripTables {
  trips: TripsTable;
  trip_stops: TripStopsTable;
}
