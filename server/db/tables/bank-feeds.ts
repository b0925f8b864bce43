import type { Generated } from 'kysely';
import type { FeedFailure } from '../../../domain/bank-feeds';
import type { Day } from '../../../domain/dates';
import type { Flag } from '../flag';

export interface BankFeedTables {
  bank_feeds: {
    id: Generated<number>;
    store_id: number;
    author_id: number | null;
    token: string | null;
    reading: string | null;
    since_id: string | null;
    page: Generated<number>;
    swept_at: string | null;
    read_at: string | null;
    asked_at: Generated<string>;
    due_at: string;
    claimed_until: string | null;
    failure: FeedFailure | null;
    failing_since: string | null;
  };
  bank_feed_accounts: {
    id: Generated<number>;
    feed_id: number;
    account_number: string;
    bank_name: string;
    is_listed: Generated<Flag>;
    fund_id: number | null;
    starts_on: Day;
    read_from: Day;
  };
  sepay_turn: { free_at: string };
}
