import type { ColumnTypes } from '../types';

// No foreign key: the row is written while its work may hold any lock.
export default ({ key, clustered }: ColumnTypes): string => `
create table tasks (
  id ${key} primary key,
  account_id bigint not null,
  standing text not null,
  is_stop_asked integer not null default 0,
  seen_at ${key} not null
) ${clustered};
`;
