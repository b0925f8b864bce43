export default (): string => `
alter table line_components add column container_id bigint references containers;
alter table line_components add column container_factor bigint;
alter table line_components add column container_count bigint;
create index line_components_container on line_components (container_id) where container_id is not null;
`;
