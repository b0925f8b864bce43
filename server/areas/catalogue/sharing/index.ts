export { fillBranch, leaveBusiness } from './branches';
export { cataloguesUniting, uniteCatalogues } from './union';
export { sharingMismatches } from './verify';
export { SHARED_LISTS } from './copying';
