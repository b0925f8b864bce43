import type { ColumnTypes } from '../types';

// A key that Sokho ended by itself stays, without its hash, so that its owner can see why.
export default ({ id, key, clustered }: ColumnTypes): string => `
create table api_keys (
  id ${id},
  account_id bigint not null references accounts on delete cascade,
  home_id bigint references stores on delete set null,
  name text not null,
  name_sort ${key} not null,
  search_text text not null,
  permissions text not null,
  token_hash ${key} unique,
  token_hint text not null,
  created_at ${key} not null,
  last_used_at ${key},
  ended_by text
);
create index api_keys_account on api_keys (account_id);

create table api_key_stores (
  key_id bigint not null references api_keys on delete cascade,
  store_id bigint not null references stores on delete cascade,
  primary key (key_id, store_id)
) ${clustered};

alter table audit_trail add column api_key_name text;
`;
