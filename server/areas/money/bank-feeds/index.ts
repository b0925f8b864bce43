export { FEED_TICK_MS, pollDueFeeds } from './polling';
export { stalledFunds } from './queries';
export { bankFeedModule } from './routes';
export { StalledFund } from './schema';
export { changeFeedKind, resumeFeeds } from './switching';
