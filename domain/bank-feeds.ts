/** Why SePay was not read. */
export const FEED_FAILURES = [
  'off',
  'no_token',
  'token_refused',
  'busy',
  'no_answer',
  'unreadable',
  'not_recorded',
] as const;
export type FeedFailure = (typeof FEED_FAILURES)[number];

/** Why a connected account's transfers wait at SePay. They come in once that is put right. */
export const FEED_HOLDS = [
  'not_at_sepay',
  'other_number',
  'fund_is_inactive',
  'store_is_closed',
  'no_author',
] as const;
export type FeedHold = (typeof FEED_HOLDS)[number];

/** How far back an account's first day may lie. Older transfers come from a statement. */
export const FEED_MAX_DAYS_BACK = 90;
