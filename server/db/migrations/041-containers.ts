import type { ColumnTypes } from '../types';

function formerNames({ changedRows, trigger }: ColumnTypes): string {
  const rows = changedRows('old', (row) => ({ keys: [`${row}.id`, `${row}.name`], amounts: ['1'] }));
  const was = `(with old_row (id, name, row_count) as (${rows}) select * from old_row) as was`;
  const keep = `insert into former_names (source, record_id, field, value) select 'containers', was.id, 'name', was.name from ${was} join containers on containers.id = was.id where was.name <> containers.name;`;
  const forget = `delete from former_names where source = 'containers' and record_id in (select id from ${was});`;
  return `
${trigger('containers_renamed', 'update', 'containers', keep)}
${trigger('containers_forgotten', 'delete', 'containers', forget)}
`;
}

const tables = ({ id, serial, key, clustered }: ColumnTypes): string => `
create table containers (
  id ${id},
  store_id bigint not null references stores on delete cascade,
  name text not null,
  name_key ${key} not null,
  name_sort ${key} not null,
  search_text text not null,
  -- The usual deposit on one.
  deposit bigint not null default 0,
  version integer not null default 1,
  unique (store_id, name_key)
);

-- That of the base unit.
alter table products add column container_id bigint references containers;
alter table product_units add column container_id bigint references containers;
alter table document_lines add column container_id bigint references containers;
-- On a return of an order's line: the containers that it takes off that line.
alter table document_lines add column container_count bigint;
create index products_container on products (container_id) where container_id is not null;
create index product_units_container on product_units (container_id) where container_id is not null;
create index document_lines_container on document_lines (container_id) where container_id is not null;
-- On an order, JSON: the empties that come back with it.
alter table documents add column empties_json text;

create table container_moves (
  document_id bigint primary key references documents,
  store_id bigint not null,
  type ${key} not null,
  container_id bigint not null references containers,
  -- On a transfer: the receiving store's.
  to_container_id bigint references containers,
  quantity bigint not null,
  deposit bigint not null
) ${clustered};

create table container_entries (
  id ${serial},
  store_id bigint not null,
  document_id bigint not null references documents,
  date ${key} not null,
  is_reversal smallint not null,
  -- 0 is the store's own empties.
  party_id bigint not null,
  container_id bigint not null references containers,
  quantity bigint not null,
  deposit bigint not null
);
create index container_entries_document on container_entries (document_id);
create index container_entries_party on container_entries (party_id, container_id, date);
create index container_entries_store on container_entries (store_id, date);

create table container_balances (
  id ${serial},
  store_id bigint not null,
  party_id bigint not null,
  container_id bigint not null references containers,
  quantity bigint not null,
  deposit bigint not null,
  unique (party_id, container_id)
);
create index container_balances_store on container_balances (store_id);
`;

export default (types: ColumnTypes): string => tables(types) + formerNames(types);
