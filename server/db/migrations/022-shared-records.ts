import type { ColumnTypes } from '../types';

/** Gives each row of `table` a record of its own in `shared`, which lasts as long as any store has a row of it. */
function linked(types: ColumnTypes, table: string, link: string, shared: string): string {
  const deleted = types.changedRows('old', (row) => ({ keys: [`${row}.${link}`], amounts: ['1'] }));
  const ids = `select id from (with gone (id, row_count) as (${deleted}) select id from gone) as gone`;
  const forget = `delete from ${shared} where id in (${ids}) and not exists (select 1 from ${table} where ${link} = ${shared}.id);`;
  return `
alter table ${table} add column ${link} bigint references ${shared};
update ${table} set ${link} = ${shared}.id from ${shared} where ${table}.id = ${shared}.origin;
alter table ${shared} drop column origin;
create unique index ${table}_shared on ${table} (${link}, store_id);
${types.trigger(`${table}_unlinked`, 'delete', table, forget)}`;
}

export default (types: ColumnTypes): string => `
-- A product as its business knows it. Each of the business's stores has a row of it in products.
create table items (
  id ${types.id},
  -- JSON of the shared prices. Null in a business of one store, whose row has them.
  prices text,
  origin bigint
);
insert into items (origin) select id from products order by id;
${linked(types, 'products', 'item_id', 'items')}
alter table products add column has_own_price smallint not null default 0;

-- Likewise an agent or a supplier, with a row in parties for each store.
create table contacts (id ${types.id}, kind text not null, origin bigint);
insert into contacts (kind, origin) select kind, id from parties order by id;
${linked(types, 'parties', 'contact_id', 'contacts')}
`;
