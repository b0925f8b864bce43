import type { ColumnTypes } from '../types';

export default ({ id }: ColumnTypes): string => `
create table businesses (
  id ${id},
  version integer not null default 1,
  name text not null,
  kind text not null,
  max_stores integer,
  preset text not null,
  switches text not null default '{}',
  has_news smallint not null default 0,
  first_store_id bigint
);
insert into businesses (name, kind, preset, has_news, first_store_id)
  select name, 'distributor', 'upgraded', 1, id from stores order by id;

alter table stores add column business_id bigint references businesses;
update stores set business_id = (select id from businesses where first_store_id = stores.id);
create index stores_business on stores (business_id);
alter table businesses drop column first_store_id;
`;
