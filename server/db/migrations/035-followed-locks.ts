export default (): string => `
alter table stores add column is_locked_with_origin smallint not null default 0;
`;
