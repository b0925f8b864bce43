export { requireAccount } from './accounts';
export { squeezed } from './notes';
export { matchCode } from './early';
export { countOpenLines } from './queries';
export { recordFeed } from './record';
export { bankLineModule } from './routes';
export { matchWaiting } from './waiting';
