import type { ColumnTypes } from '../types';

export default ({ id, key, clustered }: ColumnTypes): string => `
create table shifts (
  id ${id},
  store_id bigint not null references stores on delete cascade,
  code ${key} not null,
  -- Whose shift it is.
  created_by bigint not null references accounts,
  -- Its till. Null is every till of the store.
  fund_id bigint references funds on delete cascade,
  opening_cash bigint not null,
  opened_at ${key} not null,
  -- The newest entries when it opened.
  after_cash_entry bigint not null,
  after_sales_posting bigint not null,
  closed_at ${key},
  closed_by_name text,
  counted_cash bigint,
  expected_cash bigint,
  note text,
  -- The latest voucher of its difference.
  voucher_id bigint references documents
);
create unique index shifts_open on shifts (store_id, created_by) where closed_at is null;
create index shifts_closed on shifts (store_id, closed_at);

-- The shift in which an approval or a cancellation counts. Null is none.
create table shift_documents (
  document_id bigint not null references documents,
  is_reversal smallint not null,
  store_id bigint not null,
  shift_id bigint references shifts,
  -- It arrived after the close.
  is_late smallint not null default 0,
  primary key (document_id, is_reversal)
) ${clustered};
create index shift_documents_shift on shift_documents (shift_id);

-- Cash that entered or left a drawer but not the business, and so has no voucher.
create table drawer_moves (
  id ${id},
  store_id bigint not null,
  shift_id bigint not null references shifts on delete cascade,
  -- Above 0 is money in.
  amount bigint not null,
  reason text not null,
  created_by bigint not null references accounts,
  created_at ${key} not null
);
create index drawer_moves_shift on drawer_moves (shift_id);
`;
