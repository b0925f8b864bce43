import type { ColumnTypes } from '../types';

export default ({ clustered }: ColumnTypes): string => `
-- On a stock-in.
alter table documents add column purchase_order_id bigint references documents;
create index documents_fulfilling on documents (purchase_order_id) where purchase_order_id is not null;

-- Worked out afresh from an order's stock-ins whenever they change, so that what is on order needs no history.
create table purchase_progress (
  line_id bigint primary key references document_lines,
  store_id bigint not null,
  document_id bigint not null references documents,
  product_id bigint not null references products,
  received_quantity bigint not null,
  remaining_quantity bigint not null,
  closed_quantity bigint
) ${clustered};
create index purchase_progress_document on purchase_progress (document_id);
create index purchase_progress_product on purchase_progress (product_id);
create index purchase_progress_open on purchase_progress (store_id, product_id) where remaining_quantity > 0;
`;
