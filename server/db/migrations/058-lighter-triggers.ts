import type { ColumnTypes } from '../types';

// SQLite runs a trigger for each row, so those that a change of thousands of rows fires do as little as they can.

function replaced(name: string, event: string, condition: string, statements: string[]): string {
  return `drop trigger if exists ${name};
create trigger ${name} after ${event} when ${condition} begin ${statements.join('; ')}; end;`;
}

function keepFormer(table: string, fields: string[]): string {
  const textOf = (age: string, field: string): string => `coalesce(cast(${age}.${field} as text), '')`;
  return replaced(
    `${table}_renamed`,
    `update of ${fields} on ${table}`,
    fields.map((field) => `old.${field} is not new.${field}`).join(' or '),
    fields.map(
      (field) =>
        `insert into former_names (source, record_id, field, value) select '${table}', old.id, '${field}', ${textOf('old', field)} where ${textOf('old', field)} <> ${textOf('new', field)}`,
    ),
  );
}

const INSERT = 'insert into changes (store_id, type, record_id, is_deleted)';
const log = (records: string): string =>
  `${INSERT} ${records} on conflict (type, record_id) do update set id = excluded.id, is_deleted = excluded.is_deleted, noticed_on = null`;

const logOwn = (type: string): string[] => [
  `delete from changes where type = ${type} and record_id = new.id`,
  `${INSERT} values (new.store_id, ${type}, new.id, 0)`,
];

const HANDED_OVER = 'old.sales_id is not new.sales_id';

const documentsOf = (age: string, isDeleted: number): string =>
  log(
    `select store_id, kind || '@' || ${age}.sales_id, id, ${isDeleted} from documents where party_id = new.id and ${age}.sales_id is not null and kind in ('order', 'receipt_voucher', 'payment_voucher')`,
  );

const TRIGGERS = [
  keepFormer('products', ['code', 'category_id', 'sub_category_id', 'brand_id']),
  keepFormer('parties', ['name', 'name_sort', 'address', 'phone', 'tax', 'search_text']),
  replaced(
    'combos_update_logged',
    'update on products',
    'exists (select 1 from combo_components where product_id = new.id)',
    [
      log(
        "select c.store_id, 'product', c.combo_id, 0 from combo_components c join products r on r.id = c.combo_id where c.product_id = new.id",
      ),
    ],
  ),
  replaced('products_update_logged', 'update on products', 'true', logOwn("'product'")),
  replaced('parties_update_logged', 'update on parties', 'true', logOwn('new.kind')),
  replaced(
    'parties_documents_followed',
    'update of sales_id on parties',
    `${HANDED_OVER} and exists (select 1 from documents where party_id = new.id)`,
    [documentsOf('old', 1), documentsOf('new', 0)],
  ),
  replaced(
    'parties_update_followed',
    'update of sales_id on parties',
    `${HANDED_OVER} and old.sales_id is not null`,
    [log("values (new.store_id, 'agent@' || old.sales_id, new.id, 1)")],
  ),
];

export default ({ triggersEachRow }: ColumnTypes): string => (triggersEachRow ? TRIGGERS.join('\n') : '');
