import { searchText, sortKey, uniqueKey } from '../../../domain/text';
import type { ColumnTypes } from '../types';

const NAME_COLUMNS = 'name, name_key, name_sort, search_text';
const named = (name: string): string =>
  [name, uniqueKey(name), sortKey(name), searchText(name)].map((text) => `'${text}'`).join(', ');

const OF_STORES = 'bank_bin, bank_name, bank_branch, bank_account_number, bank_account_name, bank_qr_id';

const funds = ({ id, key }: ColumnTypes): string => `
create table funds (
  id ${id},
  store_id bigint not null references stores on delete cascade,
  name text not null,
  name_key ${key} not null,
  name_sort ${key} not null,
  search_text text not null,
  version integer not null default 1,
  kind ${key} not null check (kind in ('cash', 'banking')),
  is_default smallint not null default 0,
  status smallint not null default 1,
  bank_bin text,
  bank_name ${key},
  bank_branch text,
  account_number ${key},
  account_name text,
  -- A picture of the account's QR code, for a bank that VietQR does not list.
  qr_id bigint,
  unique (store_id, name_key)
);
create unique index funds_default on funds (store_id, kind) where is_default = 1;

insert into funds (store_id, kind, is_default, ${NAME_COLUMNS})
  select id, 'cash', 1, ${named('Tiền mặt')} from stores order by id;
insert into funds (store_id, kind, is_default, ${NAME_COLUMNS}, bank_bin, bank_name, bank_branch, account_number, account_name, qr_id)
  select id, 'banking', 1, ${named('Ngân hàng')}, ${OF_STORES} from stores order by id;
${OF_STORES.split(', ')
  .map((column) => `alter table stores drop column ${column};`)
  .join('\n')}
`;

function formerNames({ changedRows, trigger }: ColumnTypes): string {
  const rows = changedRows('old', (row) => ({ keys: [`${row}.id`, `${row}.name`], amounts: ['1'] }));
  const was = `(with old_row (id, name, row_count) as (${rows}) select * from old_row) as was`;
  const keep = `insert into former_names (source, record_id, field, value) select 'funds', was.id, 'name', was.name from ${was} join funds on funds.id = was.id where was.name <> funds.name;`;
  const forget = `delete from former_names where source = 'funds' and record_id in (select id from ${was});`;
  return `
${trigger('funds_renamed', 'update', 'funds', keep)}
${trigger('funds_forgotten', 'delete', 'funds', forget)}
`;
}

const fundOf = (table: string, kindIs = '='): string =>
  `(select id from funds where store_id = ${table}.store_id and kind ${kindIs} ${table}.payment_method)`;

const ledger = ({ key, clustered }: ColumnTypes): string => `
-- For a move, the fund that the money leaves and the one that it enters.
alter table vouchers add column fund_id bigint references funds;
alter table vouchers add column to_fund_id bigint references funds;
update vouchers set fund_id = ${fundOf('vouchers')};
update vouchers set to_fund_id = ${fundOf('vouchers', '<>')}
  where document_id in (select document_id from cash_entries where flow = 'moved_out');
alter table vouchers drop column payment_method;

alter table cash_entries add column fund_id bigint;
update cash_entries set fund_id = ${fundOf('cash_entries')};
alter table cash_entries drop column payment_method;

-- The sums are carried over and not worked out again, so that verify still finds one that was wrong.
create table old_balances as select store_id, ${fundOf('cash_balances')} as fund_id, balance from cash_balances;
drop table cash_balances;
create table cash_balances (
  fund_id bigint primary key references funds,
  store_id bigint not null,
  balance bigint not null
) ${clustered};
insert into cash_balances select fund_id, store_id, balance from old_balances;
drop table old_balances;

create table old_days as select store_id, date, ${fundOf('cash_days')} as fund_id, flow, amount from cash_days;
drop table cash_days;
create table cash_days (
  store_id bigint not null,
  date ${key} not null,
  fund_id bigint not null,
  flow ${key} not null,
  amount bigint not null,
  primary key (store_id, date, fund_id, flow)
) ${clustered};
insert into cash_days select * from old_days;
drop table old_days;
`;

export default (types: ColumnTypes): string => funds(types) + formerNames(types) + ledger(types);
