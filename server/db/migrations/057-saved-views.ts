import type { ColumnTypes } from '../types';

// An invoice's number follows the six characters of its series.
export default ({ id }: ColumnTypes): string => `
create table saved_views (
  id ${id},
  account_id bigint not null references accounts on delete cascade,
  list text not null,
  name text not null,
  query text not null
);
create index saved_views_account on saved_views (account_id);

create index trips_code on trips (code);
create index shifts_code on shifts (code);
create index warranty_tickets_code on warranty_tickets (code);
create index invoices_bare_number on invoices (substr(invoice_no, 7)) where invoice_no is not null;
`;
