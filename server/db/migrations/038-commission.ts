import type { ColumnTypes } from '../types';

const term = ({ id, key }: ColumnTypes): string => `
  id ${id},
  store_id bigint not null references stores on delete cascade,
  sales_id bigint not null references accounts on delete cascade,
  starts_on ${key} not null,
  version integer not null default 1`;

export default (types: ColumnTypes, { key, clustered } = types): string => `
create table commission_rates (${term(types)},
  ends_on ${key},
  basis ${key} not null,
  category_id bigint references categories,
  brand_id bigint references brands,
  -- In thousandths.
  percent bigint not null
);
create index commission_rates_person on commission_rates (sales_id, store_id, starts_on);

create table sales_targets (${term(types)},
  amount bigint not null,
  unique (sales_id, store_id, starts_on)
);

-- What an agent's receipt paid, as it was posted, of each debit that it did not name.
create table receipt_shares (
  document_id bigint not null references documents,
  debit_id bigint not null references documents on delete cascade,
  store_id bigint not null,
  amount bigint not null,
  primary key (document_id, debit_id)
) ${clustered};
create index receipt_shares_debit on receipt_shares (debit_id);
`;
