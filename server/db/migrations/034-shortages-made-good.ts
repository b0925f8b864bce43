export default (): string => `
alter table shifts add column made_good bigint not null default 0;
`;
