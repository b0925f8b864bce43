export { labels } from './labels';
export { messages } from './messages';
