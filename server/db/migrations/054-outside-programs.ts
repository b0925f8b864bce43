import type { ColumnTypes, TriggerEvent } from '../types';

const DOCUMENTS = 'select r.store_id, r.kind, r.id, 0 from documents r';
// Only once it is approved does each write to a transfer hold the receiver's lock too.
const INCOMING = `select r.to_store_id, 'incoming_transfer', r.id, 0 from documents r where r.kind = 'transfer' and r.status <> 'draft'`;
const SEEN_BY_SELLERS = "('order', 'receipt_voucher', 'payment_voucher')";

/** A record's row moves to the end of the log. */
function log(records: string): string {
  return `insert into changes (store_id, type, record_id, is_deleted) ${records} on conflict (type, record_id) do update set id = excluded.id, is_deleted = excluded.is_deleted, noticed_on = null;`;
}

export default (types: ColumnTypes): string => {
  const isNew = (column: string, source: string): string => types.amongChanged(column, 'new', source);

  /** The rows that the statement wrote, as they were. */
  function was(...columns: string[]): string {
    const rows = types.changedRows('old', (row) => ({
      keys: columns.map((column) => `${row}.${column}`),
      amounts: ['1'],
    }));
    return `(with old_row (${columns}, row_count) as (${rows}) select * from old_row) as was`;
  }

  function follow(table: string, event: TriggerEvent, ...changed: string[]): string {
    return types.trigger(`${table}_${event}_followed`, event, table, changed.map(log).join(' '));
  }

  /** For a table whose rows are a part of other records. */
  function followParts(
    table: string,
    source: string,
    changed: (among: (column: string) => string) => string[],
  ) {
    const triggers = (['insert', 'update', 'delete'] as const).map((event) => {
      const age = event === 'delete' ? 'old' : 'new';
      return follow(table, event, ...changed((column) => types.amongChanged(column, age, source)));
    });
    return triggers.join('\n');
  }

  // A receipt changes the transfer that it takes in.
  const written = ['id', 'received_transfer_id'].map(
    (source) => `${DOCUMENTS} where ${isNew('r.id', source)}`,
  );
  const incoming = (source: string): string => `${INCOMING} and ${isNew('r.id', source)}`;

  const handedOver = `${was('id', 'sales_id')} join parties r on r.id = was.id`;
  const hasOtherSeller = `${isNew('r.id', 'id')} and coalesce(was.sales_id, 0) <> coalesce(r.sales_id, 0)`;
  const documentsHanded = (seller: string, isLost: 0 | 1): string =>
    `select d.store_id, d.kind || '@' || ${seller}, d.id, ${isLost} from ${handedOver} join documents d on d.party_id = r.id where ${hasOtherSeller} and ${seller} is not null and d.kind in ${SEEN_BY_SELLERS}`;

  return `
alter table documents add column external_id ${types.key};
alter table documents add column delivery_address text;
create unique index documents_external on documents (store_id, external_id) where external_id is not null;

-- The counter reads these, without passing the documents.
create index changes_catalogue on changes (store_id, id) where type in ('store', 'product', 'agent', 'supplier');
${log(`${DOCUMENTS} where true order by r.id`)}
${log(`${INCOMING} order by r.id`)}

${follow('documents', 'insert', ...written, incoming('received_transfer_id'))}
${follow(
  'documents',
  'update',
  ...written,
  incoming('id'),
  incoming('received_transfer_id'),
  `select r.store_id, r.kind || '@' || p.sales_id, r.id, 1 from ${was('id', 'party_id')} join documents r on r.id = was.id join parties p on p.id = was.party_id where ${isNew('r.id', 'id')} and was.party_id <> r.party_id and p.sales_id <> coalesce((select sales_id from parties where id = r.party_id), 0) and r.kind in ${SEEN_BY_SELLERS}`,
)}
${follow(
  'documents',
  'delete',
  `select was.store_id, was.kind, was.id, 1 from ${was('id', 'store_id', 'kind')} where true`,
  `select p.store_id, was.kind || '@' || p.sales_id, was.id, 1 from ${was('id', 'kind', 'party_id')} join parties p on p.id = was.party_id where p.sales_id is not null and was.kind in ${SEEN_BY_SELLERS}`,
)}
-- A draft that is paid is being approved, which logs it.
${follow('debits', 'update', `${DOCUMENTS} where ${isNew('r.id', 'document_id')} and r.status <> 'draft'`)}
${followParts('trip_stops', 'order_id', (among) => [`${DOCUMENTS} where ${among('r.id')}`])}
${followParts('purchase_progress', 'document_id', (among) => [`${DOCUMENTS} where ${among('r.id')}`])}

${followParts('stock_balances', 'product_id', (among) => [
  `select r.store_id, 'stock', r.id, 0 from products r where ${among('r.id')}`,
  `select distinct c.store_id, 'stock', c.combo_id, 0 from combo_components c where ${among('c.product_id')}`,
])}
${types.trigger('products_delete_followed', 'delete', 'products', `delete from changes where type = 'stock' and ${types.amongChanged('record_id', 'old', 'id')};`)}

-- A type such as order@7 says that the record has left the sight of the sales person 7, or come into it.
${follow(
  'parties',
  'update',
  `select r.store_id, 'agent@' || was.sales_id, r.id, 1 from ${handedOver} where ${hasOtherSeller} and was.sales_id is not null`,
  documentsHanded('was.sales_id', 1),
  documentsHanded('r.sales_id', 0),
)}
${follow('parties', 'delete', `select s.id, 'agent@' || was.sales_id, was.id, 1 from ${was('id', 'store_id', 'sales_id')} join stores s on s.id = was.store_id where was.sales_id is not null`)}
${follow('assigned_products', 'delete', `select s.id, 'product@' || was.sales_id, was.product_id, 1 from ${was('product_id', 'store_id', 'sales_id')} join stores s on s.id = was.store_id where true`)}
`;
};
