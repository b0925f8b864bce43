import type { ColumnTypes } from '../types';

// The triggers that log a sale's records. What few rows need has a trigger of its own, so that the others skip it.

const log = (records: string): string =>
  `insert into changes (store_id, type, record_id, is_deleted) ${records} on conflict (type, record_id) do update set id = excluded.id, is_deleted = excluded.is_deleted, noticed_on = null;`;

const OWN = log('values (new.store_id, new.kind, new.id, 0)');

/** Only once it is approved does each write to a transfer hold the receiver's lock too. */
const incoming = (id: string): string =>
  log(
    `select to_store_id, 'incoming_transfer', id, 0 from documents where id = ${id} and kind = 'transfer' and status <> 'draft'`,
  );

// A receipt changes the transfer that it takes in.
const IS_RECEIPT = 'new.received_transfer_id is not null';
const RECEIVED = `${log('select store_id, kind, id, 0 from documents where id = new.received_transfer_id')} ${incoming('new.received_transfer_id')}`;

const LOST_TO_SELLER = log(
  `select new.store_id, new.kind || '@' || p.sales_id, new.id, 1 from parties p where p.id = old.party_id and p.sales_id <> coalesce((select sales_id from parties where id = new.party_id), 0) and new.kind in ('order', 'receipt_voucher', 'payment_voucher')`,
);

const DEBTOR = log('select store_id, kind, id, 0 from parties where id = new.party_id and is_default = 0');
const COMBOS = 'from combo_components where product_id = new.product_id';

const addOwed = (row: string, change: string): string =>
  `update debt_balances set owed_on_orders = owed_on_orders + (${change}) where party_id = ${row}.party_id and (select kind from documents where id = ${row}.document_id) = 'order';`;

type Trigger = Parameters<ColumnTypes['rowTrigger']>;

const ON_BOTH: Trigger[] = [
  ['documents_insert_followed', 'insert on documents', OWN],
  ['documents_update_followed', 'update on documents', OWN],
  ['receipts_insert_followed', 'insert on documents', RECEIVED, IS_RECEIPT],
  ['receipts_update_followed', 'update on documents', RECEIVED, IS_RECEIPT],
  ['transfers_update_followed', 'update on documents', incoming('new.id'), "new.kind = 'transfer'"],
  [
    'documents_party_followed',
    'update of party_id on documents',
    LOST_TO_SELLER,
    'old.party_id <> new.party_id',
  ],
  ['debt_balances_insert_logged', 'insert on debt_balances', DEBTOR],
  ['debt_balances_update_logged', 'update of debt, payments on debt_balances', DEBTOR],
  ['debits_insert_owed', 'insert on debits', addOwed('new', 'new.owed'), 'new.owed <> 0'],
  [
    'debits_update_owed',
    'update of owed on debits',
    addOwed('new', 'new.owed - old.owed'),
    'new.owed <> old.owed',
  ],
  ['debits_delete_owed', 'delete on debits', addOwed('old', '-old.owed'), 'old.owed <> 0'],
];

/** PostgreSQL logs all the balances of a statement at once, which is cheaper still. */
const ON_SQLITE: Trigger[] = [
  [
    'stock_balances_update_followed',
    'update on stock_balances',
    log("values (new.store_id, 'stock', new.product_id, 0)"),
  ],
  [
    'combo_stock_followed',
    'update on stock_balances',
    log(`select distinct store_id, 'stock', combo_id, 0 ${COMBOS}`),
    `exists (select 1 ${COMBOS})`,
  ],
];

export default ({ rowTrigger, triggersEachRow }: ColumnTypes): string => `
-- The orders list totals it. It is in the row that each debt entry writes anyway.
alter table debt_balances add column owed_on_orders bigint not null default 0;
${[...ON_BOTH, ...(triggersEachRow ? ON_SQLITE : [])].map((trigger) => rowTrigger(...trigger)).join('\n')}
update debt_balances set owed_on_orders = (select coalesce(sum(o.owed), 0) from debits o join documents d on d.id = o.document_id
  where o.party_id = debt_balances.party_id and o.owed > 0 and d.kind = 'order');

-- With all that the sums by age read, so that they never go to the table.
drop index debits_owed;
create index debits_owed on debits (party_id, date, entry_id, due_date, owed, takes_loose_money) where owed > 0;
`;
