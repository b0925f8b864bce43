export { checkJoin, moveStores, type Side, type Sides } from './joining';
export { visibleBusinesses } from './queries';
export { businessRoutes } from './routes';
export { BusinessKind, BusinessProfile } from './schema';
export { deleteIfEmpty, insertBusiness } from './service';
