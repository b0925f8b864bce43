export {
  categories,
  containers,
  PLAIN_LISTS,
  supplierGroups,
  units,
  voucherCategories,
  warrantyPeriods,
  unitRenaming,
} from './lists';
export { masterListRoutes } from './routes';
export { addStartingLists, countsInProfit } from './starting-lists';
export { type Crossing, crossing, type Mismatch, mismatches, shareCounter, type Sharing } from './twins';
