export default (): string => `
alter table trip_stops add column is_further_transfer smallint not null default 0;

-- The ids on labels that a deleted store printed, and the rows that now stand for them.
create table former_products (id bigint primary key, heir_id bigint not null references products on delete cascade);
create index former_products_heir on former_products (heir_id);
create table former_units (id bigint primary key, heir_id bigint not null references units on delete cascade);
create index former_units_heir on former_units (heir_id);
`;
