export { fillBranch, leaveBusiness } from './branches';
export { type Union, uniteCatalogues } from './union';
export { sharingMismatches } from './verify';
