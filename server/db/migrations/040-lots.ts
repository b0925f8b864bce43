import type { ColumnTypes } from '../types';

export default ({ id, serial, key }: ColumnTypes): string => `
alter table products add column tracks_lots smallint not null default 0;
create index products_with_lots on products (store_id) where tracks_lots = 1;
alter table stores add column expiry_warning_days integer not null default 30;
alter table document_lines add column lot text;
alter table document_lines add column expires_on ${key};
alter table document_lines add column counted_lots text;

-- The unnamed lot has no row: it is the stock less these.
create table lots (
  id ${id},
  store_id bigint not null,
  product_id bigint not null references products on delete cascade,
  lot ${key},
  name_key ${key} not null,
  expires_on ${key},
  search_text text not null,
  quantity bigint not null check (quantity >= 0)
);
create unique index lots_name on lots (product_id, name_key, coalesce(expires_on, ''));
create index lots_in_stock on lots (product_id, expires_on) where quantity > 0;

create table lot_entries (
  id ${serial},
  store_id bigint not null,
  document_id bigint not null references documents,
  date ${key} not null,
  is_reversal smallint not null,
  line_id bigint not null,
  product_id bigint not null,
  lot_id bigint not null references lots,
  movement text not null,
  quantity bigint not null
);
create index lot_entries_document on lot_entries (document_id);
create index lot_entries_line on lot_entries (line_id);
create index lot_entries_lot on lot_entries (lot_id);
create index lot_entries_product on lot_entries (product_id, date);
`;
