export { type ResolvedLine, resolveLines } from './for-lines';
export { withProductIds } from './line-codes';
export {
  hasStockStatus,
  isAmong,
  isEntry,
  ENDING_RATE,
  matchesProduct,
  PRODUCT_FILTERS,
  PRODUCT_SORTING,
  VAT_IS_DUE,
} from './list';
export { productRoutes } from './routes';
export { type CompleteProduct, nextProductCode, saveProducts } from './storage';
export { Product } from './schema';
export { barcodeFaults, barcodesOf, scannedUnit } from './codes';
export { deleteProducts, updateProduct } from './service';
export { copyProduct } from './copy';
export { unitConverted } from './conversion';
export { loadAltUnits, loadAssignedUnitPrices } from './parts';
export { allUnits, PREFERRED_UNITS, unitNamed } from './unit-names';
export { PRODUCT_IDENTITY, STOCK_COLUMNS } from './sheet';
export { presentWithCost } from './unit-cost';
export { baseUnitFault, followRenamedUnit, unitsChanged } from './unit-changes';
export { kindChangeFault } from './usage';
export {
  assignedPrice,
  loadProducts,
  presentProducts,
  products,
  selectProducts,
  STOCK_QUANTITY,
  STOCK_VALUE,
} from './view';
export {
  draftedGoods,
  hasSupplied,
  lastPurchases,
  type LastTrade,
  lastSales,
  lastSoldLine,
  NO_GIFT,
} from './trade-history';
export { LastSale } from './picker';
export { UNIT_FIELDS, withUnits, loadUnits } from './counted-units';
export { type RateChange, ratesChanged } from './follow-up';
export { type ItemRow, itemsOf, loadItemRows, parsePrices, renameInPrices } from './item-rows';
export { mirrorProducts, PRODUCT_SHARING, productMismatches } from './mirror';
export { PRODUCT_PREFIX, type ProductEdit, shareProducts, startSharedPrices } from './sharing';
export { passOnLabels } from './former-labels';
