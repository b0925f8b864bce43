export default (): string => `
-- Both are JSON. The favourites are products' ids, in the order of their tiles.
alter table stores add column favourite_ids text not null default '[]';
alter table stores add column scale_layout text;
`;
