import type { ColumnTypes } from '../types';

export default ({ key }: ColumnTypes): string => `
alter table commission_rates add column entered_on ${key} not null default '';

-- Of an advance: the day on which it came to pay a later order.
alter table receipt_shares add column used_on ${key};
create index receipt_shares_used on receipt_shares (store_id, used_on) where used_on is not null;
`;
