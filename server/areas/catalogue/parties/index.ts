export { saveParties } from './bulk';
export {
  activeOptions,
  DEBT,
  DebtElsewhere,
  debtElsewhere,
  OLDEST_DEBT,
  parties,
  type Party,
  PARTY_FIELD,
  PARTY_SORTING,
  partyOptions,
  PAYMENTS,
  requireParty,
  selectParties,
  TRADED,
  type TradingParty,
} from './queries';
export { OLDEST_DUE_DATE, overdueHere, overdueOf, owedWhere } from './overdue';
export { PARTY_INPUT, PARTY_OUTPUT, REQUIRED_TO_CREATE } from './schema';
export { matchesParty } from './search';
export {
  addDefaultParties,
  deleteParties,
  derivedColumns,
  isCodeTaken,
  type PartyPlace,
  type PartyRules,
  saveParty,
  storeTradingWith,
} from './service';
export {
  contactsOf,
  mirrorParties,
  partyCrossing,
  partyMismatches,
  shareParties,
  SUPPLIER_PREFIX,
} from './sharing';
export { BY_CONTACT } from './merging';
