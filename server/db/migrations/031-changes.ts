import type { ColumnTypes, TriggerEvent } from '../types';

const EVENTS: TriggerEvent[] = ['insert', 'update', 'delete'];

const PRODUCTS = "select r.store_id, 'product', r.id, 0 from products r";
const PARTIES = 'select r.store_id, r.kind, r.id, 0 from parties r';
const STORES = "select r.id, 'store', r.id, 0 from stores r";

/** Whether `column` holds the `source` of a row that the statement wrote. */
type Among = (column: string, source: string) => string;

/** A record's row moves to the end of the log. */
function log(records: string): string {
  return `insert into changes (store_id, type, record_id, is_deleted) ${records} on conflict (type, record_id) do update set id = excluded.id, is_deleted = excluded.is_deleted;`;
}

/** Triggers, so that no writer can forget. */
function follow(
  types: ColumnTypes,
  table: string,
  events: TriggerEvent[],
  changed: (among: Among) => string[],
): string {
  const triggers = events.map((event) => {
    const among: Among = (column, source) =>
      types.amongChanged(column, event === 'delete' ? 'old' : 'new', source);
    return types.trigger(`${table}_${event}_logged`, event, table, changed(among).map(log).join(' '));
  });
  return triggers.join('\n');
}

function deleted(kinds: string): (among: Among) => string[] {
  return (among) => [
    `select c.store_id, c.type, c.record_id, 1 from changes c join stores s on s.id = c.store_id where c.type in (${kinds}) and ${among('c.record_id', 'id')}`,
  ];
}

const products = (column: string, source: string) => (among: Among) => [
  `${PRODUCTS} where ${among(column, source)}`,
];
const stores = (column: string, source: string) => (among: Among) => [
  `${STORES} where ${among(column, source)}`,
];

export default (types: ColumnTypes): string => `
-- The last change of each record. Writers hold their business's lock, so a store's ids are in commit order.
create table changes (
  id ${types.id},
  store_id bigint not null references stores on delete cascade,
  type ${types.key} not null,
  record_id bigint not null,
  is_deleted smallint not null,
  -- When the clean-up first saw the deletion.
  noticed_on ${types.key}
);
create unique index changes_record on changes (type, record_id);
create index changes_store on changes (store_id, id);
create index changes_deleted on changes (noticed_on) where is_deleted = 1;
${[STORES, PRODUCTS, PARTIES].map((records) => log(`${records} where true order by r.id`)).join('\n')}

${follow(types, 'products', ['insert'], products('r.id', 'id'))}
${follow(types, 'products', ['update'], (among) => [
  ...products('r.id', 'id')(among),
  `select distinct c.store_id, 'product', c.combo_id, 0 from combo_components c join products r on r.id = c.combo_id where ${among('c.product_id', 'id')}`,
])}
${follow(types, 'products', ['delete'], deleted("'product'"))}
${follow(types, 'product_units', EVENTS, products('r.id', 'product_id'))}
${follow(types, 'combo_components', EVENTS, products('r.id', 'combo_id'))}
${follow(types, 'assigned_products', EVENTS, products('r.id', 'product_id'))}
${follow(types, 'assigned_unit_prices', EVENTS, products('r.id', 'product_id'))}
${follow(types, 'price_list_rows', EVENTS, products('r.item_id', 'item_id'))}
${follow(types, 'promotion_items', EVENTS, products('r.item_id', 'item_id'))}

${follow(types, 'parties', ['insert', 'update'], (among) => [`${PARTIES} where ${among('r.id', 'id')}`])}
${follow(types, 'parties', ['delete'], deleted("'agent', 'supplier'"))}
${follow(types, 'debt_balances', ['insert', 'update'], (among) => [
  `${PARTIES} where ${among('r.id', 'party_id')} and r.is_default = 0`,
])}

${follow(types, 'stores', ['insert', 'update'], stores('r.id', 'id'))}
${follow(types, 'funds', EVENTS, stores('r.id', 'store_id'))}
${follow(types, 'price_lists', EVENTS, stores('r.business_id', 'business_id'))}
${follow(types, 'promotions', EVENTS, stores('r.business_id', 'business_id'))}
${follow(types, 'units', ['insert'], stores('r.id', 'store_id'))}
${follow(types, 'units', ['update'], (among) => [
  ...stores('r.id', 'store_id')(among),
  `${PRODUCTS} where ${among('r.store_id', 'store_id')} and (${among('r.unit_id', 'id')} or exists (select 1 from product_units a where a.product_id = r.id and ${among('a.unit_id', 'id')}))`,
])}
`;
