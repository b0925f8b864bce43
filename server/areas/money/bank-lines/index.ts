export { matchAgain } from './automatic';
export { countOpenLines } from './queries';
export { type BankTransfer, recordFeed } from './record';
export { bankLineModule } from './routes';
