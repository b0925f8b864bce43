import type { ColumnTypes } from '../types';

export default ({ id, key, bytes, clustered }: ColumnTypes): string => `
-- What a seller's invoice states for the line, where quantity times a whole price may give another figure.
alter table document_lines add column stated_amount bigint;
alter table document_lines add column stated_tax bigint;

create table bill_files (
  id ${id},
  store_id bigint not null references stores,
  document_id bigint not null unique references documents on delete cascade,
  name text not null,
  seller_tax_code ${key} not null,
  total bigint not null,
  content ${bytes} not null
);
create index bill_files_seller on bill_files (store_id, seller_tax_code);

create table bill_matches (
  store_id bigint not null references stores on delete cascade,
  seller_tax_code ${key} not null,
  line_key ${key} not null,
  product_id bigint not null references products on delete cascade,
  unit text not null,
  primary key (store_id, seller_tax_code, line_key)
) ${clustered};
create index bill_matches_product on bill_matches (product_id);
`;
