export default (): string => `
-- On a transfer whose approval only sent the goods.
alter table documents add column receive_later smallint not null default 0;
create index documents_sent on documents (store_id, to_store_id) where receive_later = 1;
-- On the receipt of such a transfer.
alter table documents add column received_transfer_id bigint references documents;
create index documents_receiving on documents (received_transfer_id) where received_transfer_id is not null;
-- On its lines: the receiver's product.
alter table document_lines add column to_product_id bigint references products;
create index document_lines_arriving on document_lines (to_product_id) where to_product_id is not null;
`;
