import type { ColumnTypes } from '../types';

export default ({ id, key, clustered }: ColumnTypes): string => `
-- Each transfer that a bank has reported, once.
create table bank_lines (
  id ${id},
  store_id bigint not null references stores on delete cascade,
  fund_id bigint not null references funds,
  date ${key} not null,
  time text,
  -- Above 0 is money in. It includes the fee.
  amount bigint not null,
  fee bigint not null,
  note text not null,
  -- The note's letters, which a monthly charge repeats.
  note_pattern ${key} not null,
  search_text text not null,
  reference text,
  payer_name text,
  payer_account ${key},
  -- After it. Where its row had none, worked out from the statement's other balances.
  balance bigint,
  has_own_balance smallint not null,
  -- The layout of the last statement that had it. Null while only a feed has.
  source text,
  -- A feed's ids for it, and for its fee where that came apart.
  feed_id ${key},
  fee_feed_id ${key},
  status ${key} not null default 'open',
  reason text,
  created_at ${key} not null
);
create index bank_lines_list on bank_lines (store_id, date);
create index bank_lines_fund on bank_lines (fund_id, date);
create index bank_lines_unmatched on bank_lines (store_id, fund_id, status) where status <> 'matched';
create index bank_lines_payer on bank_lines (store_id, payer_account) where payer_account is not null;
create index bank_lines_pattern on bank_lines (store_id, note_pattern);
create unique index bank_lines_feed on bank_lines (fund_id, feed_id) where feed_id is not null;

-- The vouchers that book a line. A move between two accounts has a line in each.
create table bank_links (
  document_id bigint not null references documents,
  fund_id bigint not null,
  line_id bigint not null references bank_lines,
  store_id bigint not null,
  -- What the voucher did to the fund.
  amount bigint not null,
  -- Whether the match wrote the voucher, and so undoing it cancels that.
  is_posted smallint not null,
  primary key (document_id, fund_id)
) ${clustered};
create index bank_links_line on bank_links (line_id);

-- The columns that a user chose for an account's statements.
create table statement_layouts (
  fund_id bigint primary key references funds on delete cascade,
  signature text not null,
  mapping text not null
) ${clustered};
`;
