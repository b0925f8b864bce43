export default (): string => `
create index documents_store_bills on documents (store_id, id) where bill_key is not null;
`;
