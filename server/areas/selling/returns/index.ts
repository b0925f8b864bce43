export { refuseIfExchanged } from './exchanges';
export { findSold, type SoldLine } from './sold';
export { linesOfOrder } from './lines';
export { approveReturn, saveReturn } from './service';
export { loadSoldUnits, requireUnit } from './units';
export { returnKind } from './routes';
export { unearnedIfReturned } from './unearned';
