import type { Schemas } from '../../../providers/apiTypes';

export const FEED_PATH = '/settings/bank-feed';

export type Feed = Schemas['BankFeed'];
export type FeedAccount = Feed['accounts'][number];
