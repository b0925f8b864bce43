import type { ColumnTypes } from '../types';

export default ({ id, key, clustered }: ColumnTypes): string => {
  const dated = `id ${id},
  business_id bigint not null references businesses on delete cascade,
  version integer not null default 1,
  name text not null,
  name_sort ${key} not null,
  search_text text not null,
  starts_on ${key},
  ends_on ${key},
  prices_include_vat smallint not null`;
  return `
create table price_lists (${dated}, percent_off integer);
create index price_lists_business on price_lists (business_id);

create table price_list_rows (
  list_id bigint not null references price_lists on delete cascade,
  item_id bigint not null references items on delete cascade,
  unit_key ${key} not null,
  min_quantity bigint not null,
  price bigint not null,
  primary key (list_id, item_id, unit_key, min_quantity)
) ${clustered};
create index price_list_rows_item on price_list_rows (item_id);

create table promotions (
  ${dated},
  kind ${key} not null,
  status smallint not null default 1,
  -- JSON. The id of what has been deleted stays, so that a limit never turns into none.
  audience text not null,
  per_quantity bigint,
  gift_item_id bigint references items on delete set null,
  gift_quantity bigint,
  min_quantity bigint,
  percent integer,
  min_amount bigint,
  amount bigint
);
create index promotions_business on promotions (business_id);
create index promotions_gift on promotions (gift_item_id);

create table promotion_items (
  promotion_id bigint not null references promotions on delete cascade,
  item_id bigint not null references items on delete cascade,
  primary key (promotion_id, item_id)
) ${clustered};
create index promotion_items_item on promotion_items (item_id);

-- A gift's promotion as it was on approval: how much of each product earns how much of the gift.
create table gift_terms (
  order_id bigint not null references documents on delete cascade,
  promotion_id bigint not null,
  product_id bigint not null,
  is_gift smallint not null,
  quantity bigint not null,
  primary key (order_id, promotion_id, product_id, is_gift)
) ${clustered};

alter table parties add column price_list_id bigint references price_lists on delete set null;
create index parties_price_list on parties (price_list_id) where price_list_id is not null;
alter table stores add column price_list_id bigint references price_lists on delete set null;

alter table document_lines add column price_source text;
alter table document_lines add column rule_price bigint;
alter table document_lines add column rule_name text;
alter table document_lines add column seller_id bigint;
alter table document_lines add column price_list_id bigint;
alter table document_lines add column price_promotion_id bigint;
alter table document_lines add column promotion_id bigint;
create index document_lines_gift on document_lines (promotion_id) where promotion_id is not null;
create index document_lines_promoted on document_lines (price_promotion_id) where price_promotion_id is not null;

alter table documents add column discount_promotion_id bigint;
alter table documents add column declined_promotions text;
alter table documents add column waives_gifts smallint not null default 0;
create index documents_promoted on documents (discount_promotion_id) where discount_promotion_id is not null;

alter table roles add column max_discount integer;
update roles set permissions = permissions || ' underprice-create' where permissions like '%order-update%';
`;
};
