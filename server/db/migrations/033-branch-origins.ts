export default (): string => `
alter table stores add column branch_of bigint references stores;
create index stores_branch_of on stores (branch_of);
`;
