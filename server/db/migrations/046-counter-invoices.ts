import type { ColumnTypes } from '../types';

const STARTING_ACCOUNTANT = [
  'product-list order-list supplier-list customer-list inventory-list',
  'abilities-list abilities-create abilities-update abilities-delete debt-list debt-create debt-update debt-delete',
  'sales-list cost-list taxes-list taxes-update',
].join(' ');

export default ({ key, clustered }: ColumnTypes): string => `
alter table stores add column invoices_counter smallint not null default 0;

-- Counter sales that are to be invoiced in the background. A row goes once its invoice has a number.
create table invoice_queue (
  order_id bigint primary key references documents,
  store_id bigint not null references stores on delete cascade,
  try_at ${key} not null,
  -- Until try_at the store's other sales wait too: this one is being sent, or met a failure that they would meet.
  holds_store smallint not null default 0,
  -- JSON: the message of the last failure.
  failure text
) ${clustered};
create index invoice_queue_due on invoice_queue (store_id, try_at);

update roles set permissions = permissions || ' invoicing-create locking-update'
where store_id is null and name = 'Kế toán' and permissions = '${STARTING_ACCOUNTANT}';
`;
