import type { ColumnTypes } from '../types';

export default ({ key, clustered }: ColumnTypes): string => `
alter table bill_files add column replaces ${key};

create table bill_rates (
  document_id bigint not null references documents on delete cascade,
  vat integer not null,
  net bigint not null,
  tax bigint not null,
  primary key (document_id, vat)
) ${clustered};
`;
