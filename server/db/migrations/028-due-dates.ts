import type { ColumnTypes } from '../types';

export default ({ key }: ColumnTypes): string => `
alter table parties add column payment_days integer;
alter table businesses add column refuses_overdue smallint not null default 0;

alter table documents add column due_date ${key};
alter table documents add column first_due_date ${key};
update documents set due_date = date
where status <> 'draft' and (kind in ('order', 'stock_in') or (kind = 'debt_adjustment' and total > 0));
alter table debits add column due_date ${key} not null default '';
update debits set due_date = date;

alter table documents add column awaits_invoice smallint not null default 0;
update documents set awaits_invoice = 1
where status = 'approved' and (kind = 'return' or adjustment_kind = 'price')
  and exists (select 1 from invoices where order_id = documents.corrected_order_id and status = 'issued')
  and not exists (select 1 from invoices where document_id = documents.id and status = 'issued');
create index documents_awaiting_invoice on documents (store_id, kind) where awaits_invoice = 1 and status = 'approved';
`;
