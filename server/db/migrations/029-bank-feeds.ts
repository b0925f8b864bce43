import type { ColumnTypes } from '../types';

export default ({ id, key }: ColumnTypes): string => `
-- One SePay token. It serves the whole business of its store.
create table bank_feeds (
  id ${id},
  store_id bigint not null references stores on delete cascade,
  author_id bigint references accounts on delete set null,
  -- Encrypted. Null once the secret key was lost.
  token text,
  -- Where it stands, for the accounts whose ids are in "reading".
  reading text,
  since_id text,
  page integer not null default 1,
  swept_at ${key},
  read_at ${key},
  asked_at ${key} not null default '',
  due_at ${key} not null,
  claimed_until ${key},
  failure text,
  failing_since ${key}
);

create table bank_feed_accounts (
  id ${id},
  feed_id bigint not null references bank_feeds on delete cascade,
  account_number text not null,
  bank_name text not null,
  is_listed smallint not null default 1,
  fund_id bigint unique references funds on delete set null,
  starts_on ${key} not null,
  -- All before this day has been brought in.
  read_from ${key} not null
);
create index bank_feed_accounts_feed on bank_feed_accounts (feed_id);

-- When the next call to SePay may go.
create table sepay_turn (free_at ${key} not null);
insert into sepay_turn values ('2000-01-01T00:00:00.000Z');
`;
