export { mayBeOneAccount } from './accounts';
export { type ChosenFund, findFund, type FundChoice, requireFund } from './choice';
export {
  FUND_FILTERS,
  fundBalanceOn,
  fundColumns,
  fundKind,
  funds,
  fundsInOrder,
  fundSorting,
  inFunds,
} from './queries';
export { fundModule } from './routes';
export { FUND_OUTPUT, FundOption } from './schema';
