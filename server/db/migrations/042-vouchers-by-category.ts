export default (): string => `
create index vouchers_category on vouchers (category_id) where category_id is not null;
`;
