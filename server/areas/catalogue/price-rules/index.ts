export { hasPriceRules, loadPriceRules, type RulesInForce, type Sale } from './in-force';
export { OfferedPrice, offeredPrices } from './of-product';
export { audienceOf } from './promotion-queries';
export { priceRuleModules } from './routes';
export { restater } from './grid';
export { loadRowsOf, placeOf, type RowChange } from './list-rows';
export {
  changeListRows,
  createPriceList,
  deletePriceLists,
  loadListHead,
  lockList,
  updatePriceList,
} from './lists';
