import type { ColumnTypes } from '../types';

export default ({ id, key, clustered }: ColumnTypes): string => `
alter table stores add column sells_short smallint not null default 1;
alter table sales_postings add column is_cover smallint not null default 0;
-- On a check sheet: the instant at which the count was saved.
alter table document_lines add column counted_at ${key};
create index parties_built_in on parties (store_id, kind) where is_default = 1;

-- As before, but a stock may be below 0. SQLite cannot change a check.
create table signed_stock_balances (
  product_id bigint primary key references products on delete cascade,
  store_id bigint not null,
  quantity bigint not null,
  value bigint not null,
  last_inbound_date ${key},
  check ((quantity >= 0 and value >= 0) or (quantity < 0 and value <= 0))
) ${clustered};
insert into signed_stock_balances select product_id, store_id, quantity, value, last_inbound_date from stock_balances;
drop table stock_balances;
alter table signed_stock_balances rename to stock_balances;
create index stock_balances_short on stock_balances (store_id) where quantity < 0;

-- Each sale that a counter has sent, once and for ever.
create table counter_sales (
  id ${id},
  store_id bigint not null references stores on delete cascade,
  client_id ${key} not null,
  payment_code ${key} not null,
  -- Null for an offline sale that is held or was dismissed.
  order_id bigint references documents,
  sold_at ${key} not null,
  -- Who made the sale, whoever sent it.
  created_by bigint not null references accounts,
  created_at ${key} not null,
  status ${key} not null,
  -- The order's, or else what was paid.
  total bigint not null,
  -- JSON: what departed from the rules, or why it is held.
  findings text,
  -- JSON: a held sale as it was sent.
  request text,
  -- Why it was dismissed.
  reason text,
  unique (client_id, store_id)
);
create unique index counter_sales_order on counter_sales (order_id);
create index counter_sales_code on counter_sales (payment_code);
create index counter_sales_listed on counter_sales (store_id, status) where status <> 'posted';

-- The same for draft orders. A row outlives its draft.
create table queued_drafts (
  client_id ${key} not null,
  store_id bigint not null references stores on delete cascade,
  order_id bigint references documents on delete set null,
  primary key (client_id, store_id)
) ${clustered};
create index queued_drafts_order on queued_drafts (order_id);
`;
