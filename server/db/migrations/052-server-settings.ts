import type { ColumnTypes } from '../types';

export default ({ key, clustered }: ColumnTypes): string => `
create table server_settings (
  name ${key} not null primary key,
  value text not null,
  secret text
) ${clustered};
`;
