import type { ColumnTypes } from '../types';

export default ({ key }: ColumnTypes): string => `
alter table stores add column household_until ${key};
`;
