export { branchOpened } from './branches';
export { storedStore, stores, visibleStores } from './queries';
export { storeRoutes } from './routes';
export { NewBusiness, StoreDetails, StoreProfile } from './schema';
export {
  clearProviderPasswords,
  insertStore,
  storeKindChanged,
  storeOpened,
  invoiceAccountChanging,
} from './service';
