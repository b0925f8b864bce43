import type { ColumnTypes } from '../types';

export default ({ key }: ColumnTypes): string => `
alter table documents add column has_bill smallint not null default 0;
alter table documents add column bill_series ${key};
alter table documents add column bill_no ${key};
alter table documents add column bill_key ${key};
alter table documents add column bill_date ${key};
alter table documents add column bill_seller text;
alter table documents add column bill_tax_code text;
alter table documents add column bill_claimed_on ${key};
create index documents_bills on documents (bill_key, store_id) where bill_key is not null;
alter table parties add column gives_invoices smallint;

alter table documents add column charged_receipt_id bigint references documents;
alter table documents add column share_by text;
create index documents_charged_receipt on documents (charged_receipt_id) where charged_receipt_id is not null;
`;
