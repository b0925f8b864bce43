import { nameColumns } from '../names';
import type { ColumnTypes } from '../types';

const driver = nameColumns('Tài xế');

export default ({ id, key }: ColumnTypes): string => `
create table trips (
  id ${id},
  store_id bigint not null references stores on delete cascade,
  code ${key} not null,
  date ${key} not null,
  driver text not null,
  driver_sort ${key} not null,
  driver_id bigint references accounts on delete set null,
  vehicle text,
  search_text text not null,
  version integer not null default 1,
  created_by bigint not null references accounts,
  created_at ${key} not null,
  closed_at ${key},
  closed_by_name text
);
create index trips_list on trips (store_id, date);
create index trips_open on trips (store_id) where closed_at is null;

-- On an open trip, what the driver has recorded. On a closed one, what was posted.
create table trip_stops (
  id ${id},
  store_id bigint not null,
  trip_id bigint not null references trips on delete cascade,
  order_id bigint not null references documents,
  position integer not null,
  recorded_at ${key},
  failed smallint not null default 0,
  -- It failed and its trip is closed, so another may take the order.
  is_freed smallint not null default 0,
  collected bigint not null default 0,
  payment_method ${key} not null default 'cash',
  returned text not null default '[]',
  empties text not null default '[]',
  note text,
  -- The part of a transfer that a bank line had booked before the close.
  booked bigint not null default 0,
  receipt_id bigint references documents,
  return_id bigint references documents
);
create index trip_stops_trip on trip_stops (trip_id);
create index trip_stops_order on trip_stops (order_id);
create unique index trip_stops_holding on trip_stops (order_id) where is_freed = 0;
create index trip_stops_freed on trip_stops (store_id) where is_freed = 1;

-- A new installation gets its roles at set-up.
insert into roles (name, name_sort, search_text, permissions)
select '${driver.name}', '${driver.name_sort}', '${driver.search_text}', 'driving-update'
where exists (select 1 from roles) and not exists (select 1 from roles where search_text = '${driver.search_text}');
`;
