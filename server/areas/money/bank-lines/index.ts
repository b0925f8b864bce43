export { requireAccount } from './accounts';
export { matchApproved } from './approved';
export { matchAgain } from './automatic';
export { squeezed } from './notes';
export { matchCode } from './early';
export { countOpenLines } from './queries';
export { type BankTransfer, recordFeed } from './record';
export { bankLineModule } from './routes';
