export { BANK_COLUMNS, type BankDetails, bankDetailsSent } from './bank-details';
export { branchOpened, passOnBranches } from './branches';
export { storeDeleting } from './deletion';
export { storedStore, stores, visibleStores } from './queries';
export { storeRoutes } from './routes';
export { NewBusiness, BankBin, StoreDetails, StoreProfile } from './schema';
export {
  forgetInvoicePasswords,
  insertStore,
  lockBooks,
  priceBasisChanged,
  storeKindChanged,
  storeOpened,
  invoiceAccountChanging,
  invoicingChanged,
} from './service';
