export { checkDate, checkNotBefore } from './dates';
export {
  approveDocument,
  type Approving,
  checkIsDraft,
  type Composition,
  type DocumentType,
  insertDraft,
  lockDocument,
  type Posted,
  saveDraft,
} from './life-cycle';
export {
  checkQuantities,
  checkTotal,
  goodsOf,
  type Line,
  loadLines,
  loadLinesOf,
  newLine,
  priceLines,
  replaceLines,
  type StoredLine,
  type UnpricedLine,
  withQuantity,
} from './lines';
export { cancelRoute, destroyRoute } from './routes';
export {
  AMOUNTS_OUTPUT,
  Approval,
  DOCUMENT_OUTPUT,
  DRAFT_INPUT,
  LINE_INPUT,
  LINE_OUTPUT,
  PartyRef,
  Payment,
  PRICED_LINE_OUTPUT,
} from './schema';
export { type Document, insertApproved, updateDocument } from './storage';
export {
  AMOUNT_SORTING,
  AMOUNT_SUMS,
  DOCUMENT_FILTERS,
  DOCUMENT_SORTING,
  documentFacts,
  lineFacts,
  matchesDocument,
  partiesOf,
  partyOf,
  selectAnyDocuments,
  selectDocuments,
  STANDS,
  type StoredDocument,
} from './view';
